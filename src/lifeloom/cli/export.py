"""`lifeloom export`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lifeloom.cli.options import JsonOption, ReleaseArgument
from lifeloom.cli.output import print_json, print_table, printable
from lifeloom.core.errors import InputError, suggest

if TYPE_CHECKING:
    from lifeloom.release.reader import Release

_FORMATS = ("hf", "locomo", "longmemeval", "personamem")

WithholdOption = Annotated[
    bool, typer.Option("--withhold-keys", help="Leave out the seed and all that is hidden about test personas.")
]
LicenceOption = Annotated[
    str | None, typer.Option("--license", metavar="ID", help="The card's licence. Default for a benchmark: apache-2.0.")
]


def export(
    release: ReleaseArgument,
    format: Annotated[str, typer.Option(help="hf, locomo, longmemeval or personamem.", show_default=False)],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.", show_default=False)],
    withhold_keys: WithholdOption = False,
    licence: LicenceOption = None,
    split: Annotated[str, typer.Option(help="The personas to export: all, dev or test. Not for hf.")] = "all",
    mark_answer_sessions: Annotated[
        bool,
        typer.Option(
            "--mark-answer-sessions",
            help='longmemeval: put "answer" in the ids of evidence sessions, for its retrieval scorer.',
        ),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Write a release as a Hugging Face dataset, or in another benchmark's format."""
    from lifeloom.exports.exporting import export_hf, export_peer
    from lifeloom.release.reader import open_release

    if format not in _FORMATS:
        raise InputError(f'--format: "{format}" is unknown. {suggest(format, _FORMATS)}')
    if withhold_keys and format != "hf":
        raise InputError(f"--withhold-keys: {format} has no question without its key. Use --format hf, or --split dev.")
    for flag, is_given, applies in (
        ("--license", licence is not None, format == "hf"),
        ("--split", split != "all", format != "hf"),
        ("--mark-answer-sessions", mark_answer_sessions, format == "longmemeval"),
    ):
        if is_given and not applies:
            raise InputError(f"{flag}: does not apply to --format {format}. Leave it out.")
    opened = open_release(release)
    if format == "hf":
        summary = export_hf(opened, out, withhold_keys=withhold_keys, licence=licence)
    else:
        summary = export_peer(opened, out, format, split=split, mark_answer_sessions=mark_answer_sessions)
    if withhold_keys:
        warn_of_errata(opened)
    if as_json:
        print_json(summary)
    else:
        _print_summary(summary, out)


def warn_of_errata(release: "Release") -> None:
    if release.manifest.recipe.get("retire"):
        print("The card lists the reasons for retiring tasks. Check that none gives a key away.", file=sys.stderr)


def _print_summary(summary: dict[str, Any], out: Path) -> None:
    if summary["format"] == "hf":
        splits = sorted({split for counts in summary["rows"].values() for split in counts})
        rows = (
            [config, *(f"{counts[split]:,}" if split in counts else "" for split in splits)]
            for config, counts in summary["rows"].items()
        )
        print_table(["config", *splits], rows, right=range(1, len(splits) + 1))
        print(printable(f"\nExported to {out}{', without test keys' if summary['keys_withheld'] else ''}."))
        return
    print(printable(f"Exported {sum(summary['exported'].values()):,} tasks to {out}."))
    for reason, families in summary["left_out"].items():
        print(printable(f"Left out {sum(families.values()):,}: {reason} ({', '.join(families)})."))
