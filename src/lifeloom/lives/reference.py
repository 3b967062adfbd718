"""The figures in assets/reference/life/."""

import json
from functools import cache
from typing import Any

from lifeloom.core.bundled import bundled


@cache
def figures(name: str) -> dict[str, Any]:
    text = bundled("assets", "reference", "life", f"{name}.json").read_text(encoding="utf-8")
    found: dict[str, Any] = json.loads(text)["figures"]
    return found
