"""Tasks, keys and scoring."""
