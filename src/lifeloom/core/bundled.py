"""Finds the folders that ship with the package: inside it when installed, at the repository root otherwise."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent.parent


def bundled(*parts: str) -> Path:
    """A path under assets/, pipelines/, schemas/ or dbt_like_sql/."""
    return _ROOT.joinpath(*parts)
