"""Kinds of affair, the frames that word them, and the layouts of records."""
