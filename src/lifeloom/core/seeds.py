"""Seeds and ids are hashes of what they stand for, so no draw depends on order, process or platform."""

import hashlib
import random


def digest(*parts: str | int) -> str:
    return hashlib.sha256("\x1f".join(map(str, parts)).encode()).hexdigest()


def seed_of(*parts: str | int) -> int:
    return int(digest(*parts)[:32], 16)


def rng_for(*parts: str | int) -> random.Random:
    """The generator for (release seed, stage, entity id, ...)."""
    return random.Random(seed_of(*parts))


def make_id(prefix: str, *parts: str | int) -> str:
    return f"{prefix}_{digest(prefix, *parts)[:16]}"
