"""Describes every table in schemas/ as Markdown: python scripts/data_dictionary.py > docs/data-dictionary.md"""

from collections.abc import Iterable, Iterator

from lifeloom.core.contracts import Column, Contract
from lifeloom.release.kinds import KINDS, Kind, kind_named

TITLES = {"benchmark": "Benchmark releases", "recsys": "Recommender releases"}
INTRODUCTION = """\
# Data dictionary

Generated from `schemas/` by `python scripts/data_dictionary.py > docs/data-dictionary.md`.

Each table is Parquet under `data/<table>/` in a release. Timestamps are UTC, `strings` is a list of strings, and `?`
marks a column that may be null. Only *public* columns reach an assistant under test.
`lifeloom sql RELEASE "show tables"` also lists the SQL views over these tables."""


def names(items: Iterable[str]) -> str:
    return ", ".join(f"`{item}`" for item in items)


def escaped(text: str) -> str:
    return text.replace("|", r"\|").replace("<", "&lt;").replace(">", "&gt;")


def rules_of(column: Column) -> Iterator[str]:
    if column.public:
        yield "public"
    if column.values:
        yield f"one of {names(column.values)}"
    match column.range:
        case (float(low), float(high)):
            yield f"{low:g} to {high:g}"
        case (float(low), None):
            yield f"at least {low:g}"
        case (None, float(high)):
            yield f"at most {high:g}"
    if column.references:
        yield f"refers to `{column.references}`"


def table_section(contract: Contract, kind: Kind) -> Iterator[str]:
    yield f"\n### `{contract.name}`\n\n{escaped(contract.grain)}\n"
    yield f"Key: {names(contract.key)}." + (" Not part of `content_id`." if contract.name in kind.logs else "")
    yield "\n| Column | Type | Meaning | Rules |\n| --- | --- | --- | --- |"
    for name, column in contract.columns.items():
        type_ = column.type + "?" * column.nullable
        yield f"| `{name}` | {type_} | {escaped(column.about)} | {'; '.join(rules_of(column))} |"


def page() -> Iterator[str]:
    yield INTRODUCTION
    for kind in map(kind_named, KINDS):
        yield f"\n## {TITLES[kind.name]}"
        for contract in kind.contracts.values():
            yield from table_section(contract, kind)


if __name__ == "__main__":
    print("\n".join(page()))
