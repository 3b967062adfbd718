"""live-catalogue.json: the catalogue entries behind a release's rows, from which `live` gives its users their lines."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from lifeloom.catalogue.loading import Catalogue, CatalogueFile, NamedText, as_written, bundled_files
from lifeloom.core.documents import parse_json, parse_model, read_document
from lifeloom.release.parts import scan_parts

LIVE_CATALOGUE = "live-catalogue.json"
FIRST_FORMAT_WITH_IT = 2
MAX_SIZE = 64_000_000

# The sections that `live` reads besides situations, and what the `attribute` of a fact has before an entry's id.
_FACT_PREFIXES = {"attributes": "", "constraints": "constraint.", "preferences": "preference.", "secrets": "secret."}


def write_live_catalogue(
    own_files: Sequence[NamedText], events: Sequence[Path], facts: Sequence[Path], folder: Path
) -> None:
    """A step of a build, once the catalogue has been checked. `events` and `facts` are the parts of those tables."""
    files = [as_written(name, text) for name, text in (*bundled_files(), *own_files)]
    (folder / LIVE_CATALOGUE).write_bytes(_entries_used(files, scan_parts(events), scan_parts(facts)))


def narrowed_live_catalogue(path: Path, events: pl.LazyFrame, facts: pl.LazyFrame) -> bytes:
    """The file with only the entries that these rows use, so that it tells nothing of any other row."""
    return _entries_used([_read(path)[0]], events, facts)


def read_live_catalogue(path: Path) -> Catalogue:
    content, catalogue = _read(path)[1], Catalogue()
    for section in ("situations", *_FACT_PREFIXES):
        getattr(catalogue, section).update((entry.id, entry) for entry in getattr(content, section))
    return catalogue


def _read(path: Path) -> tuple[dict[str, Any], CatalogueFile]:
    """The content as written, and as parsed."""
    written = parse_json(read_document(path, MAX_SIZE), str(path))
    return written, parse_model(CatalogueFile, written, str(path))


def _entries_used(files: Sequence[dict[str, Any]], events: pl.LazyFrame, facts: pl.LazyFrame) -> bytes:
    """One catalogue file. The entries stay as written, and in their order, on which a run's draws depend."""

    def entries(section: str) -> Iterable[dict[str, Any]]:
        return (entry for file in files for entry in file.get(section, ()))

    kinds, attributes = _distinct(events, "kind"), _distinct(facts, "attribute")
    content = {"format_version": 1, "situations": [entry for entry in entries("situations") if entry["id"] in kinds]}
    for section, prefix in _FACT_PREFIXES.items():
        content[section] = [entry for entry in entries(section) if prefix + entry["id"] in attributes]
    return json.dumps(content, separators=(",", ":"), default=sorted).encode() + b"\n"  # YAML may hold a set


def _distinct(rows: pl.LazyFrame, column: str) -> set[str]:
    return set(rows.select(column).unique().collect(engine="streaming")[column])
