"""The gate against answering without the history, or without understanding it."""
