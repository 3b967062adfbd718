"""Receipts, alerts, notices and messages: the entries of affairs that arrive as records."""
