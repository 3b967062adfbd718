"""A recipe: every setting of a build."""

from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import Field

from lifeloom.core.documents import Model
from lifeloom.core.model_settings import ModelSettings
from lifeloom.core.profile_settings import ProfileSettings


class Recipe(Model):
    format_version: Literal[1] = 1
    name: str = "standard"
    version: str = "1.0.0"
    seed: int = Field(0, ge=0)

    personas: int = Field(200, ge=1)
    countries: tuple[str, ...] = ()
    dev_share: float = Field(0.2, ge=0, le=1)
    profiles: ProfileSettings | None = None
    targets: Path | None = None
    checkins: Path | None = None

    start: date = date(2023, 1, 1)
    months: tuple[int, int] = (24, 24)
    sessions: int = Field(40, ge=1)
    scenarios: int | None = Field(None, ge=1)
    catalogue: tuple[Path, ...] = ()
    domain_weights: dict[str, float] = {}

    writer: Literal["offline", "model"] = "offline"
    max_attempts: int = Field(4, ge=1, le=20)
    model: ModelSettings = ModelSettings()

    retire: dict[str, str] = {}

    out: Path | None = None
    work_dir: Path = Path(".lifeloom")
    workers: int | None = Field(None, ge=1)
    scheduler: str | None = None
