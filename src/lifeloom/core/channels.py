"""Tells talk from records wherever a turn is shown as plain text."""

CHAT = "chat"  # the channel of talk; any other names a kind of record


def labelled(text: str, channel: str) -> str:
    """A record has the user's role, though they did not write it, so it is marked: "[record: group chat] ..."."""
    return text if channel == CHAT else f"[record: {channel.replace('_', ' ')}] {text}"
