"""The readers' figures, as the card, the report and the command line show them."""

from collections.abc import Mapping
from typing import Any

from lifeloom.tasks.shortcuts.reader_names import MEMORISER, READERS

Details = Mapping[str, Mapping[str, Any]]  # of each gate, by the name of its check

READER_COLUMNS = ("Family", "Chance", "Limit", *(reader.capitalize() for reader in READERS))
READER_LEGEND = (
    "Scores are on answerable tasks. Those in brackets rest on too few to test; "
    "† marks a reader that was told where to look."
)


def reader_rows(gates: Details) -> list[tuple[str, ...]]:
    """One for each family that was read. A release of format 1 has none."""
    rows = []
    for name, details in gates.items():
        if readers := details.get("readers"):
            first = next(iter(readers.values()))
            cells = (_cell(readers.get(reader, {})) for reader in READERS)
            rows.append((name.removeprefix("shortcuts_"), f"{first['chance']:.2f}", f"{first['limit']:.2f}", *cells))
    return rows


def memoriser_line(gates: Details) -> str:
    details = gates.get(f"shortcuts_{MEMORISER}")
    if details is None:
        return ""
    if not details["tasks"]:
        return "The memoriser is untested: it needs dev people to learn from, and test people to answer."
    return (
        f"The memoriser, taught by the dev split, scores {details['score']:.2f} on {details['tasks']:,} test tasks: "
        f"{details['over_chance']:+.2f} over chance."
    )


def _cell(figure: Mapping[str, Any]) -> str:
    if "score" not in figure:
        return str(figure.get("status", ""))
    score = f"{figure['score']:.2f}{'†' if figure['informed'] else ''}"
    return {"passed": score, "failed": f"{score} failed"}.get(figure["status"], f"({score})")
