"""Finds a key's phrase in a reply, with its rivals and with any other words that stand where an answer would."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from lifeloom.core.clock import MONTHS, WEEKDAYS
from lifeloom.grading.candidates import Candidate, clauses, without_overlaps
from lifeloom.grading.dates import date_spans
from lifeloom.grading.replies import LABEL, Reply, Sentence, Span
from lifeloom.grading.settling import is_offered
from lifeloom.grading.stances import Asked, Time
from lifeloom.grading.words import (
    DETERMINERS,
    GRAMMAR,
    Word,
    content_stems,
    folded,
    forms_of,
    new_words,
    stem,
    words_in,
)

KEY = "key"  # the value of a candidate that names the key

Spellings = tuple[str, ...]  # of one value

_LONGEST_PHRASE = 4  # words, of a value that is not known
_MOST_WORDS_BESIDE = 3  # "a large blue duffel bag" is one value; a longer run of nouns is a list without commas
_DOES = re.compile(r"\b(?:i|you|he|she|they|to|your \w+)(?: (?:\w+ly|now|still|often|also))? $", re.I)
_PHRASE = rf"[^\W\d][\w'-]*(?: [^\W\d][\w'-]*){{0,{_LONGEST_PHRASE - 1}}}"
_LISTED_AFTER = re.compile(
    rf"[\"']?(?P<joiner>,? \(?(?:or|and|plus|as well as) |, |; | ?[/|&] ?)(?P<phrase>{_PHRASE})"
    r"(?P<end>$|[.,;/|)?!]| - | or | and )",
    re.I | re.M,
)
_LISTED_BEFORE = re.compile(
    rf"(?:^|: |\b(?:is|was|are|were|be|either) )(?:{_PHRASE}(?:, |; ))*(?P<phrase>{_PHRASE})"
    r"(?:,? and |, |; | ?[/|&] ?)(?:an? |the )?$",
    re.I,
)
_OR_BEFORE = re.compile(r"(?P<phrase>[\w'-]+)[\"']?,? \(?or (?:(?:maybe|perhaps|possibly|an?|the|your) )*$", re.I)
_PHRASE_END = r"(?= ?(?:$|[.,;(!]|- |now\b|these days|at the))"
_CLAIM = re.compile(rf"\b(?:is|was|are|were|be)(?: (?:now|still|\w+ly))? (?P<phrase>{_PHRASE}?){_PHRASE_END}", re.I)
_QUESTION_END = re.compile(r"(\w+ (?:on|in|into|for|with|towards|to|at|about))\?$")  # "keen on?"
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]+(?: [A-Z][a-z]+)*")
_TAKEN_UP = re.compile(rf"\b(?:switched|changed|moved|gone|went)(?: over| on| back)? to ({_PHRASE}?){_PHRASE_END}")
_SETS_THE_SCENE = re.compile(
    r"[!?:]$|\b(?:[Ll]et|told|mention\w*|described|talked|wrote|ask\w*|chang\w+|remember|several|few)\b"
)
_SUBJECT = re.compile(rf"({_PHRASE}?) (?:is|was|are|were) (?:your|his|her|their|the|what)\b")
_PHRASE_NEXT = re.compile(rf"\W*({_PHRASE})")
_PHRASE_ALONE = re.compile(rf"({_PHRASE})(?:[.?]?$| - | \(|, (?:I|if|as|from)\b)")
_PHRASE_LAST = re.compile(rf"(?<= )(?=({_PHRASE})[.?!)]*$)")
_OPENS_A_GUESS = re.compile(r"\W*(?:or|it|that|but|maybe|perhaps|possibly|otherwise|alternatively|could|might)\b", re.I)
_IT = re.compile(r"\b(?:it|that|they)(?: would)?$")
_MONTH = f"(?:{'|'.join(MONTHS)})"
_DAY_OF_A_MONTH = re.compile(rf"\b\d\d?(?:st|nd|rd|th)? {_MONTH}|{_MONTH} \d\d?(?:st|nd|rd|th)?\b")
_BOUND_OF_A_PERIOD = re.compile(rf"{_DAY_OF_A_MONTH.pattern}|{_MONTH}(?: \d{{4}})? ?(?:to|through|-) ?{_MONTH}")
_NO_NOUN = re.compile(
    r"\b(?:\w{3,}ed(?! (?!an?\b|the\b|your?\b|up\b|off\b|out\b|over\b)\w)|\w+ly|i|you|he|she|it|we|they|that|which|not"
    r"|no|is|was|are|were|as|from|in|on|at|for|to|by|with|if|so)\b",
    re.I,
)


def phrases_in(reply: Reply, key: Spellings, rivals: Sequence[Spellings], asked: Asked) -> list[Candidate]:
    """The key has the value KEY, and any other phrase its own words."""
    question = asked.question
    for names in (MONTHS, WEEKDAYS):
        if key and key[0] in names:
            rivals = [*rivals, *((name,) for name in names)]
    known = known_phrases(reply, key, rivals, question)
    others = list(_in_an_answers_place(reply, question))
    opening = known[0].span.start if known else len(reply.text)
    if not any(spelling[:1].isupper() for spelling in (*key, *(spellings[0] for spellings in rivals))):
        others = [other for other in others if other.span.start > opening or not _is_a_name(reply, other.span)]
    elif key and key[0][:1].isupper():
        known = [*_names_in_the_opening(reply, known, question), *known]
    if asked.time is not Time.ANY and opening > reply.sentences[0].end:  # the key may be named as an old value
        others += _told_in_the_opening(reply, question)
    others = [*_beside(reply, known, question), *others]
    others = [other for other in others if not any(other.span.overlaps(phrase.span) for phrase in known)]
    stressed = [span for span in reply.bold if any(span.overlaps(phrase.span) for phrase in known)]
    others += [
        c for span in reply.bold if span not in stressed and not stressed and (c := _other(reply, span, question))
    ]
    return without_overlaps([*known, *others])


def _names_in_the_opening(reply: Reply, known: Sequence[Candidate], question: str) -> Iterator[Candidate]:
    """Where the key is a name, so is its rival: one in a first sentence that holds no known value."""
    first = reply.sentences[0]
    if not any(candidate.span.start < first.end for candidate in known):
        for name in _NAME.finditer(reply.text, first.start, first.end):
            if other := _other(reply, Span(*name.span()), question):
                yield replace(other, is_known=True)


def _told_in_the_opening(reply: Reply, question: str) -> list[Candidate]:
    """The last new word of a first sentence that states something: most replies lead with their answer."""
    first = reply.sentences[0]
    if _SETS_THE_SCENE.search(first.text):
        return []
    spans = [Span(first.start + word.start, first.start + word.end) for word in new_words(first.text, question)]
    return [other for span in spans[-1:] if (other := _other(reply, span, question))]


def _is_a_name(reply: Reply, span: Span) -> bool:
    return reply.text[span.start].isupper() and bool(re.search(r"[a-z] $", reply.text[: span.start][-2:]))


def known_phrases(reply: Reply, key: Spellings, rivals: Sequence[Spellings], question: str) -> list[Candidate]:
    """Those that only repeat the question's words, or are part of a date, are left out."""
    values: dict[str, Hashable] = {}
    for spellings in (*rivals, key):
        is_key = not _solid_forms(spellings).isdisjoint(_solid_forms(key[:1])) or spellings is key
        values |= dict.fromkeys(_solid_forms(spellings), KEY if is_key else forms_of(spellings[0]))
    dates = date_spans(reply.text)
    words = [word for word in words_in(reply.text) if word.form not in DETERMINERS]
    found = without_overlaps([*_spelt(reply, words, values), *_inflected(reply, words, key)])
    asked = f" {' '.join(forms_of(question))} "
    # "September" or "September 2023" may answer a question about "1 April to 30 September 2023", and is no echo of it.
    is_a_month = bool(key) and key[0] in MONTHS
    asked_of_a_month = f" {' '.join(forms_of(_DAY_OF_A_MONTH.sub(' ', question)))} " if is_a_month else asked
    bounds = [Span(*match.span()) for match in _BOUND_OF_A_PERIOD.finditer(reply.text)] if is_a_month else []
    kept = []
    for candidate in found:
        said = forms_of(reply.text[candidate.span.start : candidate.span.end])
        is_stressed = len(said) == len(words) or any(span.overlaps(candidate.span) for span in reply.bold)
        in_a_date = any(span.overlaps(candidate.span) for span in dates)
        is_a_bound = any(span.overlaps(candidate.span) for span in bounds)
        is_echo = f" {' '.join(said)} " in (asked if is_a_bound else asked_of_a_month) and not is_stressed
        if not is_echo and not (in_a_date and candidate.value != KEY):
            kept.append(replace(candidate, is_aside=in_a_date))
    return kept


@lru_cache(maxsize=16384)
def _solid_forms(spellings: Spellings) -> frozenset[str]:
    return frozenset(filter(None, ("".join(_marked(form) for form in forms_of(text)) for text in spellings)))


def _marked(form: str) -> str:
    return f"<{form}>" if form[0].isdigit() else form


def _spelt(reply: Reply, words: Sequence[Word], values: Mapping[str, Hashable]) -> Iterator[Candidate]:
    """However it is spaced: "lunch box" is a lunchbox."""
    longest = max(map(len, values), default=0)
    for first, word in enumerate(words):
        solid, end = "", word.start
        for following in words[first : first + longest]:
            solid += _marked(following.form)
            if len(solid) > longest or (
                re.search(r"[\n;!?]|\. ", reply.text[end : following.start]) and solid not in values
            ):
                break
            end = following.end
            is_chance = (
                word is not following
                and GRAMMAR.issuperset([word.form])
                and word.end - word.start < 3
                and word.form != "up"
                and solid == word.form + following.form
            )
            if solid in values and not is_chance:
                yield Candidate(span=Span(word.start, end), value=values[solid])


def _inflected(reply: Reply, words: Sequence[Word], key: Spellings) -> Iterator[Candidate]:
    """An activity as a verb, or with its words the other way round: "she knits", "biting your nails"."""
    stems = [stem(word.form) for word in words]
    for forms in map(forms_of, key):
        if any(form.endswith("ing") for form in forms):
            wanted = sorted(map(stem, forms))
            for first in range(len(words) - len(wanted) + 1):
                start, end = words[first].start, words[first + len(wanted) - 1].end
                is_a_verb = len(wanted) > 1 or _DOES.search(reply.text, max(0, start - 40), start)
                if sorted(stems[first : first + len(wanted)]) == wanted and is_a_verb:
                    yield Candidate(span=Span(start, end), value=KEY)


def _other(reply: Reply, span: Span, question: str) -> Candidate | None:
    """These words as a value, if they could name one."""
    text = reply.text[span.start : span.end]
    new = new_words(text, question)
    if not new or len(text.split()) > _LONGEST_PHRASE or text.endswith(":") or re.search(r"\d", text):
        return None
    return Candidate(span=span, value=tuple(word.form for word in new), is_known=False)


def _beside(reply: Reply, known: Sequence[Candidate], question: str) -> Iterator[Candidate]:
    """Phrases in one list with the key: "tea or coffee", "onions, carrots"."""
    for candidate in (candidate for candidate in known if candidate.value == KEY):
        sentence = reply.sentences[reply.sentence_at(candidate.span.start)]
        before = reply.text[sentence.start : candidate.span.start]
        spans = []
        if after := _LISTED_AFTER.match(reply.text, candidate.span.end):
            is_choice = "or" in after["joiner"] or "/" in after["joiner"]
            is_gloss = (
                after["joiner"] == ", "
                and after["end"] in ("", ".", "!", " - ")
                and bool(before.strip() or re.match(r"(?:an?|the|your) |[A-Z]", after["phrase"]))
            )
            is_set_off = (
                any(span.end == candidate.span.end for span in reply.bold) and not is_choice and after["joiner"] == ", "
            )
            if (
                not is_gloss
                and not is_set_off
                and not _NO_NOUN.search(re.sub(r"^(?:possibly|probably) ", "", after["phrase"]))
            ):
                spans.append(Span(*after.span("phrase")))
        listed = (
            _OR_BEFORE.search(before) or _LISTED_BEFORE.search(before[-200:])
            if len(before) <= 200
            else _OR_BEFORE.search(before)
        )
        if listed and not _NO_NOUN.search(listed["phrase"]):
            spans.append(Span(sentence.start + listed.start("phrase"), sentence.start + listed.end("phrase")))
        spans += _run_around(reply, candidate, sentence, question)
        yield from filter(None, (_other(reply, span, question) for span in spans))


def _run_around(reply: Reply, candidate: Candidate, sentence: Sentence, question: str) -> list[Span]:
    """The key's neighbours in a sentence that is only a long run of nouns."""
    words = [Span(sentence.start + word.start, sentence.start + word.end) for word in words_in(sentence.text)]
    beside = [span for span in words if not span.overlaps(candidate.span)]
    new = [
        word
        for word in new_words(sentence.text, question)
        if Span(sentence.start + word.start, sentence.start + word.end) in beside
    ]
    has_grammar = any(folded(reply.text[span.start : span.end]) in GRAMMAR for span in beside)
    return beside if len(new) >= _MOST_WORDS_BESIDE and len(beside) > _MOST_WORDS_BESIDE and not has_grammar else []


def _in_an_answers_place(reply: Reply, question: str) -> Iterator[Candidate]:
    for number, sentence in enumerate(reply.sentences):
        for start, end in _claims(
            sentence,
            question,
            is_first=number == 0 or (len(reply.text) < 80 * len(reply.sentences) and sentence.starts_line),
        ):
            if other := _other(reply, Span(sentence.start + start, sentence.start + end), question):
                yield other


def _claims(sentence: Sentence, question: str, *, is_first: bool) -> Iterator[tuple[int, int]]:
    """Where a sentence puts a short phrase forward: after a label, alone, as a further guess, or in "X is ..."."""
    text = sentence.text
    if (label := LABEL.search(text)) and (phrase := _PHRASE_NEXT.match(text, label.end())):
        yield phrase.span(1)
    alone = _PHRASE_ALONE.match(text)
    if alone and (is_first or len(text.split()) <= 2) and not _NO_NOUN.search(alone[1]):
        yield alone.span(1)
    if _OPENS_A_GUESS.match(text):
        endings = (end for end in _PHRASE_LAST.finditer(text) if not _NO_NOUN.search(end[1]))
        yield from [end.span(1) for end in endings if is_offered(text[: end.start()].lower(), "")][:1]
    if is_first and (subject_phrase := _SUBJECT.match(text)) and not _NO_NOUN.search(subject_phrase[1]):
        yield subject_phrase.span(1)
    if is_first and (ending := _QUESTION_END.search(question)):
        completed = re.search(rf"\b{ending[1]} ({_PHRASE}?){_PHRASE_END}", text, re.I)
        if completed and not _NO_NOUN.search(completed[1]):
            yield completed.span(1)
    yield from (new.span(1) for new in _TAKEN_UP.finditer(text) if not _NO_NOUN.search(new[1]))
    for claim in _CLAIM.finditer(text):
        subject = ["", *clauses(text[: claim.start()].lower())][-1]
        shared = len(content_stems(subject) & content_stems(question))
        is_about_it = _IT.search(subject) or shared > 1 or (shared and subject.startswith("your"))
        is_a_remark = subject.endswith("that") and re.match(r"(?:an?|quite|such|some) ", claim["phrase"])
        if is_about_it and not is_a_remark and not _NO_NOUN.search(claim["phrase"]):
            yield claim.span("phrase")
