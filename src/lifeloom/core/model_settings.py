"""The `model` part of a recipe."""

from lifeloom.core.documents import Model


class ModelSettings(Model):
    name: str | None = None
    base_url: str | None = None
