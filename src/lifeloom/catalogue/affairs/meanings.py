"""What the lines of frames and of kinds of affair mean, going by where they are listed."""

from collections.abc import Iterator

from lifeloom.catalogue.affairs.acts import OPENED
from lifeloom.catalogue.affairs.entries import AffairKind, Frame
from lifeloom.catalogue.loading import Catalogue
from lifeloom.catalogue.meanings import Meaning, declare


def affair_meanings(catalogue: Catalogue) -> Iterator[Meaning]:
    for frame in catalogue.frames.values():
        yield from _of_frame(frame)
    for kind in catalogue.affairs.values():
        yield from _of_kind(kind)


def _of_frame(frame: Frame) -> Iterator[Meaning]:
    for known_as, descriptions in frame.described_as.items():
        yield from declare(frame.source_ref, descriptions, "known_as", value=known_as, role="name")
    for slot, lines in frame.recalled.items():
        yield from declare(frame.source_ref, lines, "recalled", slot=slot, role="name")
    for act, wordings in frame.acts.items():
        bodies = [body for listed in wordings.records.values() for body in listed]
        yield from declare(frame.place_of(act), [*wordings.said, *wordings.plain, *bodies], "stated", act)


def _of_kind(kind: AffairKind) -> Iterator[Meaning]:
    source = kind.source_ref
    yield from declare(source, kind.opening, "stated", OPENED)
    yield from declare(source, kind.says, "claim", role="name")
    for number, link in enumerate(kind.links):
        for attribute, claims in ((None, link.says), ("swapped", link.swaps), ("copied", link.copies)):
            yield from declare(source, claims, "claim", attribute, value=str(number), role="name")
    for particular in kind.with_the_anchor:
        yield from declare(source, particular.says, "claim", value=particular.id, role="name")
        if particular.lapses and particular is not kind.anchor:
            yield from declare(source, [particular.id], "lapses", value=particular.id, role="name")
    for condition in kind.conditions:
        yield from declare(source, condition.says, "claim", value=condition.id, role="name")
        yield from declare(source, [condition.case], "case", value=condition.id, role="name")
    for category in kind.categories:
        names = [name.strip() for item in category.items for name in item.split("|")]
        yield from declare(source, names, "category", value=category.name, role="name")
    for trait, options in kind.options.items():
        yield from declare(source, options, "trait", value=trait, role="option")
