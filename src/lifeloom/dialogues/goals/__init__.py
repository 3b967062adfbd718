"""Sessions in which the user has the assistant do a piece of work."""
