"""Fills the {slots} of catalogue lines. Values are inserted once and never read again as a template."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

_SLOT = re.compile(r"\{\{\w+\}\}|\{(\w+)\}")
_SLOT_WITH_ARTICLE = re.compile(r"\{(\{\w+\})\}|(?:\b([Aa])n? )?\{(\w+)\}")
_CODE = re.compile(r"(```.*?```|`[^`\n]+`)", re.S)
_CUE_OR_CODE = re.compile(rf"{_CODE.pattern}|<<(.+?)>>", re.S)
CHOICE = re.compile(r"\[([^\[\]|]*(?:\|[^\[\]|]*)+)\]")
_STARTS_SENTENCE = re.compile(r"(?:^|[.!?]\s+)$")
_VOWEL_SOUND = re.compile(r"(?!uni|use|uk|eu|one|ute)[aeiou]|hour|honest|8|11\b|18\b", re.I)


def slots_in(line: str) -> set[str]:
    return set(_SLOT.findall(line)) - {""}


def faults_of_slots(lines: Iterable[str], required: Collection[str], optional: Collection[str] = ()) -> Iterator[str]:
    for line in lines:
        used = slots_in(line)
        for slot in sorted(used - {*required, *optional}):
            allowed = ", ".join(sorted({*required, *optional})) or "none"
            yield f'"{line[:60]}" may not use {{{slot}}}. Its slots are: {allowed}.'
        for slot in sorted(set(required) - used):
            yield f'"{line[:60]}" must use {{{slot}}}.'


def choices_in(line: str) -> list[str]:
    return [match[0] for match in CHOICE.finditer(line)]


def choose(line: str, pick: Callable[[list[str]], str]) -> str:
    """Settles each [one way|another way] of the line."""
    return CHOICE.sub(lambda match: pick(match[1].split("|")), line) if "[" in line else line


def cue_in(line: str) -> str | None:
    """The words marked <<like this>>, which carry what the line implies."""
    return next((match[2] for match in _CUE_OR_CODE.finditer(line) if match[2]), None)


def outside_code(line: str, change: Callable[[str], str]) -> str:
    """Changes the prose of a line, and leaves what stands between backticks as it is."""
    return "".join(part if place % 2 else change(part) for place, part in enumerate(_CODE.split(line)))


def fill(line: str, lookup: Callable[[str], str]) -> str:
    """Fills the slots, with a or an to match and a capital where a sentence starts. {{word}} stands for {word}."""
    if "<<" in line:
        line = _CUE_OR_CODE.sub(lambda match: match[1] or match[2], line)
    if "{" not in line:
        return line

    def replace(match: re.Match[str]) -> str:
        escaped, article, slot = match.groups()
        if escaped:
            return escaped
        value = lookup(slot)
        if article:
            return f"{article}{'n' if _VOWEL_SOUND.match(value) else ''} {value}"
        if _STARTS_SENTENCE.search(line, 0, match.start()):
            return value[:1].upper() + value[1:]
        return value

    return _SLOT_WITH_ARTICLE.sub(replace, line)


def mid_sentence(clause: str, lookup: Callable[[str], str]) -> str:
    """Fills a clause that will stand inside a sentence, so that a slot at its start gets no capital."""
    return fill(f" {clause}", lookup)[1:]
