"""Reads YAML into Pydantic models, with errors that name the place."""

from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from lifeloom.core.errors import InputError

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Model(BaseModel):
    """Inert, immutable data that refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid")


M = TypeVar("M", bound=BaseModel)


def parse_yaml(text: str, place: str) -> Any:
    try:
        return yaml.load(text, Loader=_Loader)
    except yaml.YAMLError as error:
        raise InputError(f"{place}: not valid YAML. {error}") from None


def parse_model(model: type[M], data: Any, place: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = [f"{place}, {'.'.join(map(str, e['loc']))}: {e['msg']}." for e in error.errors()]
        raise InputError("\n".join(faults[:10])) from None
