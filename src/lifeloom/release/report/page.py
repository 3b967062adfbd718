"""Fills the report's template from a release."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lifeloom.release.checks import Validation
from lifeloom.release.reader import Release


def render_report(release: Release, validation: Validation) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("report.html").render(
        manifest=release.manifest,
        contracts=release.kind.contracts,
        checks=validation.checks,
        marginals=release.table("marginals").to_dicts() if "marginals" in release.tables else [],
    )
