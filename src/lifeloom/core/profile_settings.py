"""The `profiles` part of a recipe."""

from pathlib import Path

from lifeloom.core.documents import Model


class ProfileSettings(Model):
    path: Path
