"""The content that lives and conversations are made from."""
