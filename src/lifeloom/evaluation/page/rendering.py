"""Fills the page's template. It holds no script and loads nothing."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from lifeloom.core.html import render_html
from lifeloom.evaluation.comparison import Finished

# Okabe and Ito's palette, which the colour-blind can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333")


def render_page(comparison: Mapping[str, Any], runs: Sequence[Finished]) -> str:
    misses = {run.name: run.misses for run in runs}
    entries = [
        entry | {column: _finest(entry, column) for column in ("distance_days", "history_tokens")}
        for entry in comparison["runs"]
    ]
    return render_html(
        Path(__file__).parent / "comparison.html",
        {**comparison, "runs": entries, "misses": misses, "colours": _COLOURS, "letters": ascii_uppercase},
        filters={"figure": figure_text, "p": p_text, "count": "{:,}".format, "tokens": _token_band},
    )


def _finest(entry: Mapping[str, Any], column: str) -> dict[str, Any]:
    """The bands, with the long ones in place of the open band that they divide."""
    closed = {band: figure for band, figure in entry[column].items() if not band.endswith("+")}
    return {**closed, **entry[f"long_{column}"]}


def figure_text(value: float | None, form: str = ".3f") -> str:
    return "–" if value is None else format(value, form)


def p_text(p: float | None) -> str:
    return "<0.001" if p is not None and p < 0.001 else figure_text(p)


def _token_band(band: str) -> str:
    low, _, high = band.rstrip("+").partition("-")
    return f"{int(low) // 1000:,}–{(int(high) + 1) // 1000:,}K" if high else f"{int(low) // 1000:,}K+"
