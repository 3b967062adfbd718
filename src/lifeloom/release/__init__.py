"""Writing, opening, validating and auditing releases."""
