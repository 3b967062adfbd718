"""Layered people, their environment, events and facts."""
