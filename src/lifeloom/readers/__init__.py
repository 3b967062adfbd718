"""Tolerant readers of users' files."""
