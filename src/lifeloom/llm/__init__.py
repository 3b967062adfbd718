"""The model client and its cache."""
