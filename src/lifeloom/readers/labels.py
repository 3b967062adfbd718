"""Compares names and labels as people do: without regard to case, accents, spacing or punctuation."""

import re
import unicodedata

_SEPARATORS = re.compile(r"[\s_\-‐-―./,:;()\[\]*\"]+")
_ACCENTS_AND_APOSTROPHES = re.compile("(?<=[a-z])[\u0300-\u036f]+|['’]")


def label_key(text: str) -> str:
    """What two spellings of one label have in common: "Labor_Status " and "labor status" give the same key."""
    plain = _ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _SEPARATORS.sub(" ", plain).strip()


def name_key(text: str) -> str:
    """The same for column names, where "userId" is also "user id"."""
    return label_key(text).replace(" ", "")


def folded(text: str) -> str:
    """A value with only its case and spacing evened out, for codes in which a sign or a point may matter."""
    plain = " ".join(unicodedata.normalize("NFC", text.casefold()).split())
    return re.sub(r"^(-?\d+)[.,]0{1,2}$", r"\1", plain)
