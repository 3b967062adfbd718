"""Runs assistants on a release's tasks and against simulated users."""
