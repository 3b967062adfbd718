"""`lifeloom compare`."""

import sys
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from lifeloom.cli.model_options import print_judges
from lifeloom.cli.options import JsonOption
from lifeloom.cli.output import print_json, print_table, printable
from lifeloom.core.errors import InputError


def compare(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help='Folders that "lifeloom eval" wrote.')],
    out: Annotated[Path, typer.Option(help="The HTML page to write.")] = Path("leaderboard.html"),
    as_json: JsonOption = False,
) -> None:
    """Rank runs on one release, with paired tests, and write a page about them."""
    from lifeloom.evaluation import comparison
    from lifeloom.evaluation.page.rendering import render_page

    if out.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"--out {out}: is not a page. Give a file name that ends in .html.")
    finished = comparison.read_runs(runs)
    compared = comparison.compare(finished)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(render_page(compared, finished), encoding="utf-8", errors="replace")
    (print_json if as_json else _print_leaderboard)(compared)
    print(printable(f"Wrote {out}."), file=sys.stderr)


def _print_leaderboard(compared: Mapping[str, Any]) -> None:
    from lifeloom.evaluation.page.rendering import p_text

    runs, rows = compared["runs"], []
    for run in runs:
        low, high = run["overall"]["ci"]
        failed = sum(cause["tasks"] for cause in run["diagnostics"]["failures"].values())
        overall = [f"{run['overall']['score']:.3f}", f"{low:.3f} to {high:.3f}"]
        levels = [f"{figure['score']:.3f}" for figure in run["levels"].values()]
        rows.append([str(run["rank"] or "ceiling"), run["name"], *overall, *levels, f"{failed:,}"])
    header = ["rank", "assistant", "overall", "95% interval", *runs[0]["levels"], "errors"]
    print_table(header, rows, right=range(2, len(header)))

    neighbours, rows = set(pairwise(run["name"] for run in runs)), []
    for pair in compared["differences"]:
        if (pair["run"], pair["against"]) in neighbours:
            interval = "{:+.3f} to {:+.3f}".format(*pair["ci"]) if pair["ci"] else "needs two personas"
            rows.append([pair["run"], pair["against"], f"{pair['difference']:+.3f}", interval, p_text(pair["p_holm"])])
    if rows:
        print()
        print_table(["assistant", "against", "paired difference", "95% interval", "Holm's p"], rows, right=(2, 3, 4))
    print(f"\nOn {compared['tasks']:,} tasks, clustered by {compared['personas']:,} personas.")
    for note in compared["notes"]:
        print(printable(note))
    for run in runs:
        if run["judges"]:
            print(printable(f"For {run['name']}:"))
            print_judges(run["judges"])
