"""Session plans, writers and the critic gate."""
