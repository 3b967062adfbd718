"""Reads settings as people type them: `Dev share: 20%`, `personas: 1,000`, `start: 15 March 2024`."""

import re
from contextlib import suppress
from datetime import date, datetime
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from lifeloom.core.errors import InputError
from lifeloom.core.plain_faults import KEY_STEP, choices_of

_MOST_ROUNDS = 8  # a respelt key may hide a further one below it
_IN_THOUSANDS = r"[1-9]\d{0,2}(?:[\s,.'’_]\d{3}){1,6}"
_MULTIPLES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "b": 10**9, "billion": 10**9}
_DATE_FORMS = (
    *("%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%B-%Y", "%d-%b-%Y", "%B-%d-%Y", "%b-%d-%Y"),
    *("%Y-%m", "%m-%Y", "%B-%Y", "%b-%Y", "%Y"),
)


def tidy(text: str, model: type[BaseModel]) -> str:
    """Undoes what copying from a page adds to YAML, and the thousands point that YAML would read as a decimal one."""
    text = re.sub(r"(?m)^```\w*$", "", text)
    text = re.sub(r"(?m)^[ \xa0]*\w+:[ \xa0]*", lambda start: start[0].replace("\xa0", " "), text)
    counts = "|".join(name for name, field in model.model_fields.items() if field.annotation in (int, int | None))
    with_points = rf"(?m)^(?!seed)((?:{counts}): +[1-9]\d{{0,2}})((?:\.\d{{3}})+)(?!\w|\.\d| +\w)"
    return re.sub(with_points, _without_points, text)


def _without_points(count: re.Match[str]) -> str:
    return count[1] + count[2].replace(".", "")


def respell(settings: dict[str, Any], model: type[BaseModel]) -> None:
    """Rewrites each key or value that the model refuses and that has one plain meaning. What it accepts is left."""
    for _ in range(_MOST_ROUNDS):
        try:
            with suppress(InputError):  # it is raised again when the settings are read for good
                model.model_validate(settings)
            return
        except ValidationError as error:
            if not sum(_mend(settings, fault) for fault in error.errors()):
                return


def plain_name(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def _mend(settings: dict[str, Any], fault: ErrorDetails) -> bool:
    if not fault["loc"]:
        return False
    in_key = fault["loc"][-1] == KEY_STEP
    *path, name = fault["loc"][:-1] if in_key else fault["loc"]
    holder: Any = settings
    try:
        for step in path:
            holder = holder[step]
        value = holder[name]
    except (LookupError, TypeError):  # the model has reshaped this part, or it is missing
        return False
    if isinstance(holder, str):
        return False
    if in_key or fault["type"] == "extra_forbidden":
        if not isinstance(name, str) or plain_name(name) in holder or isinstance(holder, list):
            return False
        holder[plain_name(name)] = holder.pop(name)
    elif value is None:
        if isinstance(holder, list) or fault["type"] not in ("dict_type", "model_type", "tuple_type"):
            return False
        del holder[name]  # a heading with nothing under it
    elif (meant := _meant(value, fault)) is not None:
        holder[name] = meant
    else:
        return False
    return True


def _meant(value: Any, fault: ErrorDetails) -> Any:
    if isinstance(value, bool | dict | list):
        return None
    text = str(value).strip()
    match fault["type"]:
        case "tuple_type":
            return [value]
        case "literal_error" if plain_name(text) in choices_of(fault):
            return plain_name(text)
        case "int_parsing" | "float_parsing":
            return _number(text, is_whole=fault["type"] == "int_parsing")
    return None


def _number(text: str, is_whole: bool) -> str | float | None:
    if re.fullmatch(r"[1-9]\d{0,2}(?:[\s,'’]\d{3})+", text):
        could_be_decimal = not is_whole and re.fullmatch(r"\d+,\d+", text)
        return None if could_be_decimal else re.sub(r"\D", "", text)
    if not is_whole and (written := re.fullmatch(r"(\d+(?:[.,]\d+)?)\s*(%?)", text)):
        return float(written[1].replace(",", ".")) / (100 if written[2] else 1)
    return None


def read_count(text: str) -> int:
    """A large number, in small letters: 128000, 128,000, 128k, 1.5m, 2 million or 1e6."""
    text = text.strip()
    if re.fullmatch(rf"\d{{1,20}}|{_IN_THOUSANDS}", text):
        return int(re.sub(r"\D", "", text))
    if written := re.fullmatch(rf"(\d{{1,9}}(?:[.,]\d{{1,6}})?)\s*(?:({'|'.join(_MULTIPLES)})|e\+?(\d\d?))", text):
        number, multiple, power = written.groups()
        if re.fullmatch(_IN_THOUSANDS, number) and (multiple in ("k", "thousand") or "," in number):
            raise ValueError(f'"{text}" could have a decimal mark or one for thousands. Write out its digits')
        return round(float(number.replace(",", ".")) * (_MULTIPLES[multiple] if multiple else int(10 ** int(power))))
    raise ValueError("this is not a count. Write it as 128000, 128k or 1.5M")


def read_date(value: Any) -> Any:
    """A date in any usual spelling; a year or a month stands for its first day. Other values pass unchanged."""
    if not isinstance(value, str | int):
        return value
    written = str(value).strip()
    text = re.sub(r"[\s,./-]+", "-", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", written))
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)
    days: list[date] = []
    for form in _DATE_FORMS:
        with suppress(ValueError):
            days.append(datetime.strptime(text, form).date())
    if len(set(days)) > 1 and "." not in written:  # with points, the day comes first
        raise ValueError(f'"{written}" could have the day or the month first. Write {days[0]} or {days[1]}')
    return days[0] if days else value
