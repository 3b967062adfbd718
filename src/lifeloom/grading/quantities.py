"""Finds the numbers in a reply, each with its sign and its unit or currency."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal

from lifeloom.grading.candidates import PLACEHOLDER, Candidate, clauses
from lifeloom.grading.dates import date_spans
from lifeloom.grading.replies import Reply, Span
from lifeloom.grading.units import currency_before, is_money, unit_after, unit_key
from lifeloom.grading.words import content_stems, folded, new_words, stem
from lifeloom.scoring.normalising import with_digits

_SMALL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen"
    "|eighteen|nineteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
)
_SPELT = rf"(?:{_SMALL}|hundred|thousand|million)\b"
_NUMBER = re.compile(
    r"(?P<grouped>(?<![\d.,])\d{1,3}(?:(?:,\d\d){0,5}(?:,\d{3}){1,5}(?:\.\d{1,9})?|(?:[ ']\d{3}){1,5}(?:[.,]\d{1,9})?)"
    r"(?!\d))|(?P<continental>(?<![\d.,])\d{1,3}(?:(?:\.\d{3}){2,5}(?:,\d{1,9})?|\.\d{3},\d{1,9})(?!\d))"
    r"|(?P<digits>(?<!\d)(?:\d{1,18}(?:\.\d{1,9}|,\d{1,2}(?![\d,]))?|(?<![\w.])\.\d{1,9})(?!\d))"
    rf"|\b(?P<spelt>(?:a (?=hundred|thousand|million))?{_SPELT}(?:(?:[ -]|(?<=hundred) and "
    rf"|(?<=thousand) and ){_SPELT}){{0,12}})"
    rf"(?P<decimals> point(?: (?:{_SMALL})\b){{1,4}})?"
    r"|\b(?P<times>once|twice|thrice)\b",
    re.I,
)
_POINT_FOR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # as in "Rp 12.500"; no sum has three decimals
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_SCALE = re.compile(r"k\b| (?:thousand|million|billion|lakh|crore)\b", re.I)
_SCALES = {"k": 10**3, "thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7, "billion": 10**9}
_MINUS = re.compile(r"(?:(?<![\w)%])(?<!\d )[-–]|\b(?<!\d )(?:minus|negative) )$", re.I)
_BOUND_BEFORE = re.compile(
    r"(?:\b(?:over|under|above|below|at least|at most|(?<!ed )(?<!adds )(?<!add )(?<!you )(?<!are )up to"
    r"|(?:more|less|fewer) than|nearly|almost)|[<>≤≥]=?) ?$",
    re.I,
)
_BOUND_AFTER = re.compile(r"\+(?! ?\d)| or (?:more|less|fewer|above|below)\b|-(?:odd|something)\b", re.I)
_RANGE = re.compile(r" ?[-–] ?| to ")
_CHANGE = re.compile(
    r"\b(?:went|gone|rose|risen|fell|fallen|dropped|changed|moved|increased|decreased|up|down)\b.* from $"
)
_PRONOUN_BEFORE = re.compile(
    r"\b(?:the|that|this|no|which|each|every|any|another|other|last|first|latest|at|those|these) $", re.I
)
_DEFINITE_BEFORE = re.compile(r"(?<!just )(?<!only )\b(?:the|those|these|other|your|our) $", re.I)
_OPERATOR_BEFORE = re.compile(r"(?:[+×*/]|\d -|\bplus|\bminus|\bday|\banother|\ba further) ?\(?$")
_OPERATOR_AFTER = re.compile(r"\)? ?(?:\([^()]{0,40}\) )?(?:[+×*=]|- \W?[\d.,]+(?: \w+)? [-+=]|plus\b|minus\b)")
_LEFT_OUT = re.compile(
    r"(?: \w+)? (?:near[- ]miss|close call|false alarm|other|more\b|further|extra|additional"
    r"|of (?:those|them|these|which)|remaining|left\b|ago\b|before\b|earlier"
    r"|in (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))|[\w ]{0,30}, but \w+ of (?:those|them|these) "
)
_SUMMED_AFTER = re.compile(
    r"(?: \w+)? (?:apart|between|separat\w+ the|in total|in all|altogether|all told|gap|passed|elapsed)\b"
)
_SUMMED_BEFORE = re.compile(r"\b(?:gap|difference|total|count|tally|balance)\b[^,;\d]{0,40}$", re.I)
_NARROWED = re.compile(  # "it came up four times, but only two were real"
    rf"\b(?:only|just) (?P<number>\d+|{_SMALL}|once|twice)\b(?:(?! not\b)[^.,;\n])*"
    r"\b(?:real|genuine|actual|count|qualif|your own|yours)",
    re.I,
)
_BRACKETS = re.compile(r"\([^()\n]*\)")
_RIVAL = re.compile(rf"\((?:(?:or|maybe|perhaps|possibly) )+(?:[\d.,]+|{_SMALL})(?: days?| times?)?\??\)", re.I)
_COUNTED = re.compile(r"(?: (?:separate|real|different|distinct|genuine|actual))? (?:times?|occasions?)\b|x\b")


@dataclass(frozen=True, kw_only=True)
class Quantity:
    """Equal if the amounts are, so that "67" and "67 mg/dL" in one reply are one answer."""

    amount: Decimal | None  # None for a range or a bound
    units: frozenset[str] = field(default=frozenset(), compare=False)  # all that its unit's name may mean


def quantity_named(text: str) -> Quantity | None:
    """The quantity that a key consists of. A unit that is not known must be one word in small letters, after digits."""
    found = list(_quantities(text, None))
    if len(found) != 1 or found[0][0].start or found[0][1].amount is None:
        return None
    span, quantity = found[0]
    rest = text[span.end :]
    if rest and not quantity.units and text[0].isdigit() and re.fullmatch(r" [a-z]+", rest):
        return replace(quantity, units=frozenset({unit_key(rest)}))
    return None if rest else quantity


def has_fitting_unit(given: Quantity, key: Quantity, question: str) -> bool:
    """A unit may be left out. Where the key has none, the reply's must be the question's, or else days."""
    return not given.units or bool(given.units & (key.units or _units_asked(question) or {"day"}))


def _units_asked(question: str) -> frozenset[str]:
    places = (match.end() for match in re.finditer(r"\b(?:many|much|in|of)(?= )", question))
    return frozenset().union(*(unit_after(question, place, frozenset())[0] for place in places))


def quantities_in(reply: Reply, key: Quantity, question: str) -> list[Candidate]:
    """Steps of a sum are asides, and so are numbers in brackets where another stands outside them, but for "(or 7)"."""
    found = list(_candidates(reply, key, question))
    brackets = [Span(*match.span()) for match in _BRACKETS.finditer(reply.text) if not _RIVAL.fullmatch(match[0])]
    outside = [candidate for candidate in found if not any(map(candidate.span.overlaps, brackets))]
    if all(candidate.is_aside for candidate in outside):
        return found
    return [candidate if candidate in outside else replace(candidate, is_aside=True) for candidate in found]


def _candidates(reply: Reply, key: Quantity, question: str) -> Iterator[Candidate]:
    """Dates, list numbers and the question's own numbers are passed over."""
    text, dates, wanted = reply.text, date_spans(reply.text), key.units or _units_asked(question)
    echoes = {_with_next_word(question, span) for span, _ in _quantities(question, wanted)}
    narrowed = None if wanted else _NARROWED.search(text)
    for span, quantity in _quantities(text, wanted) if reply.sentences else ():
        sentence = reply.sentences[reply.sentence_at(span.start)]
        if not sentence.start <= span.start < sentence.end or any(span.overlaps(other) for other in dates):
            continue
        before, after, said = (
            text[sentence.start : span.start],
            text[span.end : sentence.end],
            text[span.start : span.end].lower(),
        )
        if narrowed and span.start == narrowed.start("number"):
            yield Candidate(span=span, value=quantity, is_apt=True)
            continue
        is_echo = _with_next_word(text, span) in echoes and after.startswith((" ", "-"))
        is_wordy = bool(re.search(r"\w", before + after))
        if is_echo or _is_a_year(said, before, after) or (is_wordy and _is_no_count(said, before, after)):
            continue
        noun = re.match(r" ([a-z]{3,})\b", after)
        if key.units and not quantity.units and noun and unit_key(noun[1]) in key.units:
            span, quantity = Span(span.start, span.end + noun.end()), replace(quantity, units=key.units)
        elif key.units and not quantity.units and noun and noun[1].endswith("s") and new_words(noun[1], question):
            quantity = replace(quantity, units=frozenset({unit_key(noun[1])}))
        fits = has_fitting_unit(quantity, key, question)
        is_step = _OPERATOR_BEFORE.search(before) or _OPERATOR_AFTER.match(after) or _LEFT_OUT.match(after)
        is_off_unit = bool(quantity.units) and not quantity.units & wanted
        is_counted = not wanted and (
            said in _TIMES or _COUNTED.match(after) or (noun and stem(folded(noun[1])) in content_stems(question))
        )
        is_summed = _SUMMED_AFTER.match(after) or _SUMMED_BEFORE.search(before)
        is_apt = is_summed or is_counted or (key.units and _echoes(before, question))
        yield Candidate(
            span=span,
            value=quantity if fits else Quantity(amount=None, units=quantity.units),
            is_aside=bool(is_step) or is_off_unit or quantity.amount is None,
            is_apt=bool(is_apt) and not narrowed,
        )


def _echoes(before: str, question: str) -> bool:
    """Whether the clause before a number has a word of the question, other than a name."""
    clause = clauses(before.lower() + PLACEHOLDER)[-1]
    return bool(content_stems(clause) & content_stems(re.sub(r"\b[A-Z]\w+", "", question)))


def _with_next_word(text: str, span: Span) -> tuple[str, ...]:
    return tuple(map(folded, re.findall(r"\w+", text[span.start : span.end + 30])[:2]))


def _is_a_year(said: str, before: str, after: str) -> bool:
    is_placed = re.search(
        r"\b(?:in|of|since|during|and|year|early|late|spring|summer|autumn|winter) $|\($", before, re.I
    )
    return bool(re.fullmatch(r"(?:19|20)\d\d", said) and (is_placed or re.match(r" (?:is|was|being)|:", after)))


def _is_no_count(said: str, before: str, after: str) -> bool:
    """Whether "one" is a pronoun, "once" an item of a list, or "the two" the things asked about."""
    if said == "once":
        return not re.search(r"\b(?:just|only|exactly) $", before, re.I) and bool(re.match(r" \w", after))
    if said == "one":
        return not (
            _COUNTED.match(after)
            or (
                re.search(r"(?:\b(?:just|only|exactly|is|was)|:) $", before, re.I)
                and not re.match(r" (?:of|date|chat|conv|more|other|that|where)", after)
            )
            or (not before and after[:1] in ".,")
        )
    return said == "two" and bool(_DEFINITE_BEFORE.search(before))


def _quantities(text: str, expected: frozenset[str] | None) -> Iterator[tuple[Span, Quantity]]:
    found: list[tuple[Span, Quantity]] = []
    for match in _NUMBER.finditer(text):
        amount, end = _amount(match), match.end()
        if is_money(expected) and _POINT_FOR_THOUSANDS.fullmatch(match[0]) and not _SCALE.match(text, end):
            amount = Decimal(match[0].replace(".", ""))
        if amount is not None and not match["spelt"] and (scale := _SCALE.match(text, end)):
            amount, end = amount * _SCALES[scale[0].strip().lower()], scale.end()
        start = match.start()
        is_negative = text[start - 1 : start] == "-" and bool(currency_before(text, start - 1)[0])
        currency, start = currency_before(text, start - is_negative)
        units, end = unit_after(text, end, expected)
        is_in_a_word = text[start - 1 : start].isalpha() or re.match(r"(?!x\b)[^\W\d]", text[end : end + 2])
        if is_in_a_word or (found and start < found[-1][0].end):
            continue
        if minus := _MINUS.search(text, max(0, start - 12), start):
            start, is_negative = minus.start(), True
        if _BOUND_BEFORE.search(text, max(0, start - 16), start) or _BOUND_AFTER.match(text, end):
            amount = None
        units = (currency & units or currency | units) if currency and units else currency or units
        span, quantity = Span(start, end), Quantity(amount=-amount if amount and is_negative else amount, units=units)
        if found and _is_a_range(text, found[-1][0], span):
            span, quantity = Span(found.pop()[0].start, end), Quantity(amount=None, units=units)
        found.append((span, quantity))
    return iter(found)


def _is_a_range(text: str, low: Span, high: Span) -> bool:
    between, before = text[low.end : high.start], text[max(0, low.start - 60) : low.start].lower()
    if between == " and ":
        return before.endswith("between ")
    is_a_sum = bool(re.match(r" ?[-+=]", text[high.end :]))
    is_punctuation = between == " - " and (is_a_sum or not text[low.end - 1].isdigit())
    return bool(_RANGE.fullmatch(between)) and not is_punctuation and not _CHANGE.search(before)


def _amount(match: re.Match[str]) -> Decimal | None:
    if match["times"]:
        return Decimal(_TIMES[match["times"].lower()])
    if match["spelt"]:
        numbers = with_digits(re.findall("[a-z]+", match["spelt"].lower().removeprefix("a ")))
        decimals = "".join(with_digits((match["decimals"] or "").lower().split()[1:]))
        return Decimal(f"{numbers[0]}.{decimals}") if len(numbers) == 1 else None
    if match["continental"]:
        return Decimal(match[0].replace(".", "").replace(",", "."))
    digits = re.sub("[ ']", "", match[0])
    return Decimal(digits.replace(",", "" if match["grouped"] and digits == match[0] else "."))
