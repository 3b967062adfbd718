"""Runs the shortcut gate and prints its readers by family: python scripts/shortcut_readers.py RELEASE"""

import sys
from pathlib import Path

from lifeloom.cli.output import print_table
from lifeloom.release import warehouse
from lifeloom.release.reader import open_release
from lifeloom.tasks.shortcuts.gate import shortcut_gate
from lifeloom.tasks.shortcuts.summary import READER_COLUMNS, READER_LEGEND, memoriser_line, reader_rows


def print_readers(connection):
    """For any DuckDB connection that has a benchmark's tables."""
    gates = {result["name"]: result["details"] for result in shortcut_gate(connection)}
    print_table(READER_COLUMNS, reader_rows(gates))
    print(READER_LEGEND, memoriser_line(gates), sep="\n")


if __name__ == "__main__":
    release = open_release(Path(sys.argv[1]))
    warehouse.ask(release.kind, {table: release.parts(table) for table in release.tables}, print_readers, threads=2)
