"""Fills the {slots} of catalogue lines. Values are inserted once and never read again as a template."""

import re
from collections.abc import Callable

_SLOT = re.compile(r"\{(\w+)\}")
_SLOT_WITH_ARTICLE = re.compile(r"(?:\b([Aa])n? )?\{(\w+)\}")
_CUE = re.compile(r"<<(.+?)>>")
_STARTS_SENTENCE = re.compile(r"(?:^|[.!?]\s+)$")
_VOWEL_SOUND = re.compile(r"(?!uni|use|uk|eu|one|ute)[aeiou]|hour|honest|8|11\b|18\b", re.I)


def slots_in(line: str) -> set[str]:
    return set(_SLOT.findall(line))


def cue_in(line: str) -> str | None:
    """The words marked <<like this>>, which carry what the line implies."""
    match = _CUE.search(line)
    return match.group(1) if match else None


def fill(line: str, lookup: Callable[[str], str]) -> str:
    """Fills the slots, with a or an to match and a capital where a sentence starts."""
    line = line.replace("<<", "").replace(">>", "")

    if "{" not in line:
        return line

    def replace(match: re.Match[str]) -> str:
        value = lookup(match.group(2))
        if match.group(1):
            return f"{match.group(1)}{'n' if _VOWEL_SOUND.match(value) else ''} {value}"
        if _STARTS_SENTENCE.search(line, 0, match.start()):
            return value[:1].upper() + value[1:]
        return value

    return _SLOT_WITH_ARTICLE.sub(replace, line)
