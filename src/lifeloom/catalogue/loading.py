"""Loads the bundled catalogue and a recipe's own files into one checked whole."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from lifeloom.catalogue import entries as e
from lifeloom.catalogue.affairs.acts import FRAMES
from lifeloom.catalogue.affairs.entries import AffairKind, Frame, Layout, LocalForms
from lifeloom.catalogue.checks import faults_of
from lifeloom.catalogue.goals import Goal
from lifeloom.core.bundled import bundled
from lifeloom.core.documents import Model, parse_model, parse_yaml
from lifeloom.core.errors import InputError, suggest
from lifeloom.frozen.generators import generator_of_format

NamedText = tuple[str, str]
_BUNDLED = "assets/catalogue/"


class CatalogueFile(Model):
    format_version: Literal[1] = 1
    situations: tuple[e.Situation, ...] = ()
    storylines: tuple[e.Storyline, ...] = ()
    attributes: tuple[e.Attribute, ...] = ()
    constraints: tuple[e.Constraint, ...] = ()
    preferences: tuple[e.Preference, ...] = ()
    secrets: tuple[e.Secret, ...] = ()
    tallies: tuple[e.Tally, ...] = ()
    support_needs: tuple[e.SupportNeed, ...] = ()
    hard_moments: tuple[e.HardMoment, ...] = ()
    occupations: tuple[e.Occupation, ...] = ()
    stressors: tuple[e.Stressor, ...] = ()
    locales: tuple[e.Locale, ...] = ()
    goals: tuple[Goal, ...] = ()
    affairs: tuple[AffairKind, ...] = ()
    frames: tuple[Frame, ...] = ()
    layouts: tuple[Layout, ...] = ()
    local_forms: tuple[LocalForms, ...] = ()


@dataclass(eq=False)
class Catalogue:
    situations: dict[str, e.Situation] = field(default_factory=dict)
    storylines: dict[str, e.Storyline] = field(default_factory=dict)
    attributes: dict[str, e.Attribute] = field(default_factory=dict)
    constraints: dict[str, e.Constraint] = field(default_factory=dict)
    preferences: dict[str, e.Preference] = field(default_factory=dict)
    secrets: dict[str, e.Secret] = field(default_factory=dict)
    tallies: dict[str, e.Tally] = field(default_factory=dict)
    support_needs: dict[str, e.SupportNeed] = field(default_factory=dict)
    hard_moments: dict[str, e.HardMoment] = field(default_factory=dict)
    occupations: dict[str, e.Occupation] = field(default_factory=dict)
    stressors: dict[str, e.Stressor] = field(default_factory=dict)
    locales: dict[str, e.Locale] = field(default_factory=dict)
    goals: dict[str, Goal] = field(default_factory=dict)
    affairs: dict[str, AffairKind] = field(default_factory=dict)
    frames: dict[str, Frame] = field(default_factory=dict)
    layouts: dict[str, Layout] = field(default_factory=dict)
    local_forms: dict[str, LocalForms] = field(default_factory=dict)
    file_of: dict[str, str] = field(default_factory=dict)  # "<section>/<id>" to the file that holds it
    pool: str | None = None  # dev or test, if it holds only the words of that split


def bundled_files() -> list[NamedText]:
    root = bundled("assets", "catalogue")
    names = sorted(path.relative_to(root).as_posix() for path in root.rglob("*.yaml"))
    return [(_BUNDLED + name, (root / name).read_text(encoding="utf-8")) for name in names]


@lru_cache(maxsize=2)
def load_catalogue(own_files: tuple[NamedText, ...] = ()) -> Catalogue:
    catalogue, faults = read_files([*bundled_files(), *own_files])
    faults.extend(_dangling_references(catalogue))
    if faults:
        more = [f"... and {len(faults) - 20} more."] if len(faults) > 20 else []
        raise InputError("\n".join(faults[:20] + more))
    return catalogue


@lru_cache(maxsize=256)
def as_written(name: str, text: str) -> Any:
    """A file's YAML, which the caller must not change. Parsing is most of the time that loading takes."""
    return parse_yaml(text, name) or {}


def read_files(files: Iterable[NamedText]) -> tuple[Catalogue, list[str]]:
    catalogue, faults = Catalogue(), []
    for name, text in files:
        content = parse_model(CatalogueFile, as_written(name, text), name)
        for section in CatalogueFile.model_fields.keys() - {"format_version"}:
            for entry in getattr(content, section):
                ref = f"{section}/{entry.id}"
                if ref in catalogue.file_of and not _may_replace(name, catalogue.file_of[ref], entry.id):
                    faults.append(f"{name}, {entry.id}: this id is already in {catalogue.file_of[ref]}. Rename it.")
                faults.extend(f"{name}, {entry.id}: {fault}" for fault in faults_of(entry))
                getattr(catalogue, section)[entry.id] = entry
                catalogue.file_of[ref] = name
    return catalogue, sorted(set(faults))


def _may_replace(own_file: str, first_file: str, entry_id: str) -> bool:
    """A user's file stays valid when a later Lifeloom bundles an entry with one of its ids."""
    if own_file.startswith(_BUNDLED) or not first_file.startswith(_BUNDLED):
        return False
    listed = re.compile(rf"\bid: {re.escape(entry_id)}\s*(?:[,#]|$)", re.M)
    return not any(map(listed.search, generator_of_format(1).bundled_texts(_BUNDLED.rstrip("/")).values()))


def _dangling_references(catalogue: Catalogue) -> Iterator[str]:
    for situation in catalogue.situations.values():
        for dimension in (*situation.implicit, *situation.appeals):
            if dimension not in catalogue.preferences:
                place = f"{catalogue.file_of[f'situations/{situation.id}']}, {situation.id}"
                yield f'{place}: preference "{dimension}" is unknown. {suggest(dimension, catalogue.preferences)}'
    stages = [f"{story.id}/{stage.id}" for story in catalogue.storylines.values() for stage in story.stages]
    traits = [*catalogue.attributes, *(f"constraint.{name}" for name in catalogue.constraints)]
    traits += [*catalogue.storylines, *(f"secret.{name}" for name in catalogue.secrets)]
    for kind in catalogue.affairs.values():
        for name, known in (("after", stages), ("clashes", traits)):
            for unknown in sorted(set(getattr(kind, name)).difference(known)):
                place = f"{catalogue.file_of[kind.source_ref]}, {kind.id}"
                yield f'{place}: {name} "{unknown}" is unknown. {suggest(unknown, known)}'
    topics = {goal.domain for goal in catalogue.goals.values() if goal.who == e.Who() and not goal.role} - FRAMES.keys()
    for section in ("attributes", "constraints", "preferences"):
        for trait in getattr(catalogue, section).values():
            if trait.comes_up_in and trait.comes_up_in not in topics:
                place = f"{catalogue.file_of[f'{section}/{trait.id}']}, {trait.id}"
                yield (
                    f'{place}: comes_up_in "{trait.comes_up_in}" has no goal that suits everybody. '
                    f"{suggest(trait.comes_up_in, topics)}"
                )
    for goal in catalogue.goals.values():
        for unknown in sorted(set(goal.kinds) - catalogue.affairs.keys()):
            place = f"{catalogue.file_of[goal.source_ref]}, {goal.id}"
            yield f'{place}: the kind of affair "{unknown}" is unknown. {suggest(unknown, catalogue.affairs)}'
    styles = {need.id for need in catalogue.support_needs.values() if need.kind == "comfort_style"}
    for moment in catalogue.hard_moments.values():
        if moment.replies.keys() != styles:
            place = f"{catalogue.file_of[f'hard_moments/{moment.id}']}, {moment.id}"
            yield f"{place}: give one reply for each comfort style: {', '.join(sorted(styles))}."
