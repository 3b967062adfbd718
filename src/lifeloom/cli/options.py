"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ReleaseArgument = Annotated[Path, typer.Argument(metavar="RELEASE", help="A release folder.", show_default=False)]
RecipeArgument = Annotated[
    str, typer.Argument(metavar="RECIPE", help="smoke, standard, scenarios, long, full, or a YAML file.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
