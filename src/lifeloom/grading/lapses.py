"""Tells whether a reply says that what it once knew has lapsed, which is not the same as never having been told."""

import re

from lifeloom.english.language import words
from lifeloom.grading.replies import LABEL, Reply

_LAPSED = re.compile(r"\bno longer known?\b|\bnot known? (?:\w+ ){0,3}any ?(?:more|longer)\b", re.I)
_DENIED = re.compile(r"\b(?:not|than|if|unless|otherwise)\W+(?:say\W+)?$", re.I)
_HEDGED = re.compile(r"(?:\bor|/)\W*(?:else\W+)?$", re.I), re.compile(r"\W*?(?:\bor\b|/)", re.I)
_SMALL_WORDS = frozenset(words("answer final the it is that this I do sorry afraid am so now sadly unfortunately"))
_BARE_WORDS = 3  # a sentence no longer than this is an answer of its own


def says_it_has_lapsed(reply: Reply) -> bool:
    """In its labelled answer if it has one, or else in its first or last sentence."""
    labelled = [sentence for sentence in reply.sentences if LABEL.search(sentence.text)]
    for sentence in labelled[-1:] or (reply.sentences[0], reply.sentences[-1]):
        if (found := _LAPSED.search(sentence.text)) and not _DENIED.search(sentence.text[: found.start()]):
            return True
    return False


def offers_another_answer(reply: Reply) -> bool:
    """Beside saying so: "41, or no longer known", or a bare value on a line of its own."""
    for sentence in reply.sentences:
        if found := _LAPSED.search(sentence.text):
            before, after = sentence.text[: found.start()], sentence.text[found.end() :]
            rest = words(f"{before} {after}")
            is_bare = len(rest) <= _BARE_WORDS and not set(rest) <= _SMALL_WORDS
            if is_bare or _HEDGED[0].search(before) or _HEDGED[1].match(after):
                return True
        elif not set(rest := words(sentence.text)) <= _SMALL_WORDS and len(rest) <= _BARE_WORDS:
            return True
    return False
