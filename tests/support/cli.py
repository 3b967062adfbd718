"""Runs the command line in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

from lifeloom.cli.main import main


@dataclass
class Ran:
    status: int
    out: str
    err: str


def lifeloom(*arguments) -> Ran:
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            return Ran(stop.code or 0, out.getvalue(), err.getvalue())
