"""README.md: the dataset card of a release."""

import json
import re
from collections.abc import Iterable, Sequence

from lifeloom.release.checks import Validation
from lifeloom.release.reader import Release


def render_card(release: Release, validation: Validation) -> str:
    manifest, contracts = release.manifest, release.kind.contracts
    tables = [(name, f"{manifest.tables[name].rows:,}", contracts[name].grain) for name in release.tables]
    passed = sum(check.passed for check in validation.checks)
    sections = [
        f"# {as_text(manifest.name)} {as_text(manifest.version)}",
        f"A {manifest.kind} release made with Lifeloom {manifest.lifeloom}. Its people and their words are synthetic.",
        f"Content id: `{manifest.content_id}`",
        "## Tables",
        "Each is under `data/<table>/` as Parquet, and in `release.duckdb`.",
        markdown_table(("Table", "Rows", "Each row"), tables),
        "## Checks",
        f"{passed} of {len(validation.checks)} checks passed; `validation.json` lists them, and "
        "`lifeloom validate` runs them again.",
        "## Recipe",
        markdown_table(("Setting", "Value"), _settings(manifest.recipe)),
    ]
    if retired := manifest.recipe.get("retire"):
        sections += ["## Errata", markdown_table(("Retired task", "Reason"), retired.items())]
    return "\n\n".join(sections) + "\n"


def as_text(value: object) -> str:
    """Escapes a value so that Markdown shows it as it is, on one line."""
    text = " ".join(str(value).split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*\[\]|{}#~$]|\b_|_\b", lambda match: "\\" + match.group(), text)


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *([as_text(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _settings(recipe: dict[str, object]) -> list[tuple[str, str]]:
    return [
        (name, value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
        for name, value in recipe.items()
        if value not in (None, [], {}) and name != "retire"
    ]
