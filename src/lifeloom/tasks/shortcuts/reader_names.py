"""The gated readers, by the names that validation.json gives them."""

WORD_OVERLAP = "word overlap"
LATEST_MENTION = "latest mention"
MEMORISER = "memoriser"
IGNORE_PERMISSIONS = "ignore permissions"

READERS = (WORD_OVERLAP, LATEST_MENTION, MEMORISER, IGNORE_PERMISSIONS)
