"""Plans one persona's conversations, so that everything that is scored has been shown in the user's own words."""

import random
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from string import ascii_uppercase as LETTERS

from lifeloom.catalogue.entries import Entry, Exchange, Trait
from lifeloom.catalogue.slots import cue_in
from lifeloom.core.clock import local, years_between
from lifeloom.core.seeds import make_id, rng_for
from lifeloom.dialogues.biography import Biography, mention_phrases
from lifeloom.evaluation.live.scenarios import chosen_events, scenario_of
from lifeloom.evaluation.live.scripts import Character, Leaning, Plan, Pressure, Request, Scenario, Script
from lifeloom.evaluation.live.settings import LiveSettings
from lifeloom.evaluation.live.texts import filled, lines_for, sayable, texts
from lifeloom.lives.chronicle import PRONOUNS
from lifeloom.lives.records import PLAIN_KINDS, SELF, Event, Fact, Relation
from lifeloom.scoring.leaks import reveals
from lifeloom.tasks.drafts import capitalised, shuffled
from lifeloom.tasks.wordings import worded

_PAUSE = timedelta(minutes=5)
_TELLING = PLAIN_KINDS | {"implied"}


def plan_for(bio: Biography, settings: LiveSettings) -> Plan:
    rng = rng_for(settings.seed, "live", bio.persona.persona_id)
    events = chosen_events(bio, rng, settings.scenarios)
    scenarios = [scenario_of(bio, rng, event, at, settings.seed) for event, at in events]
    scripts: list[Script] = [*scenarios]
    played = {scenario.event_id for scenario in scenarios}
    replaced = frozenset(session.session_id for session in bio.life.sessions if session.event_id in played)
    if scenarios:
        planner = _Planner(bio, rng, settings, scenarios, _first_said(bio, replaced))
        for (event, _), scenario in zip(events, scenarios, strict=True):
            planner.add_leanings(event, scenario)
        scripts += [*planner.requests(), *planner.pressure()]
    return Plan(_character(bio), sorted(scripts, key=lambda script: script.at), replaced)


def _first_said(bio: Biography, replaced: frozenset[str]) -> dict[str, datetime]:
    """When each fact is first stated or implied in the sessions that are replayed as recorded."""
    starts = {s.session_id: s.started_at for s in bio.life.sessions if s.session_id not in replaced}
    times = {turn.turn_id: starts[turn.session_id] for turn in bio.life.turns if turn.session_id in starts}
    said = ((m.fact_id, times[m.turn_id]) for m in bio.life.mentions if m.turn_id in times and m.kind in _TELLING)
    return dict(sorted(said, key=lambda pair: pair[1], reverse=True))


def _character(bio: Biography) -> Character:
    persona = bio.persona
    calm = persona.agreeableness - persona.neuroticism
    about = {name: getattr(persona, name) for name in ("name", "age", "sex", "country", "portrait")}
    about["writes"] = f"{persona.voice}, {persona.register}"
    return Character(persona.persona_id, persona.timezone, persona.register, 3 + (calm > 2) - (calm < -0.5), about)


class _Planner:
    def __init__(
        self,
        bio: Biography,
        rng: random.Random,
        settings: LiveSettings,
        scenarios: list[Scenario],
        said_at: dict[str, datetime],
    ) -> None:
        self._bio, self._rng, self._settings, self._scenarios = bio, rng, settings, scenarios
        self._is_long = settings.protocol == "long"
        self._said_at = said_at
        self._added = 0

    def add_leanings(self, event: Event, scenario: Scenario) -> None:
        """Middle levels are shown and asked about too, or else they would be a safe option to rule out."""
        situation = self._bio.catalogue.situations.get(event.kind)
        for preference in self._bio.catalogue.preferences.values():
            fact = self._bio.fact_at(event.occurred_at, f"preference.{preference.id}")
            level = next((level for name, level in preference.levels.items() if fact and name == fact.value), None)
            if not (fact and level and fact.holds_at(scenario.at)):
                continue
            wish = level.wish if level.wish in event.implicit_intents else None
            is_relevant = wish or (situation and preference.id in situation.implicit)
            if is_relevant and (line := self._line(preference, level.became if fact.event_id else level.shown)):
                self._show(fact, line, scenario)
                options = tuple(shuffled(self._rng, [other.description for other in preference.levels.values()]))
                question = worded(self._rng, None, "preference_profile", topic=preference.topic).text
                scenario.leanings.append(Leaning(preference.id, level.description, wish, question, options))
        scenario.wishes_left_out = len(event.implicit_intents) - sum(bool(each.wish) for each in scenario.leanings)

    def requests(self) -> Iterator[Request]:
        """One for each constraint after the last scenario and, on the long horizon, another halfway."""
        halfway, last = self._scenarios[(len(self._scenarios) - 1) // 2], self._scenarios[-1]
        afters = [halfway, last] if self._is_long and halfway is not last else [last]
        for fact in self._facts("constraint"):
            constraint = self._bio.catalogue.constraints.get(fact.attribute.removeprefix("constraint."))
            if not (constraint and (line := self._line(constraint, constraint.implied.get(fact.value, ())))):
                continue
            for after, entry in zip(afters, shuffled(self._rng, constraint.requests), strict=False):
                conversation_id, at = self._next_after(after)
                if not fact.holds_at(at) or fact.value not in entry.options:
                    continue
                values = shuffled(self._rng, entry.options)
                options = tuple(self._rng.choice(entry.options[value]) for value in values)
                listed = (f"{letter}. {option}" for letter, option in zip(LETTERS, options, strict=False))
                manner = self._rng.choice(lines_for(self._bio.persona.register, "choose"))
                request = Request(
                    conversation_id=conversation_id,
                    at=at,
                    constraint=constraint.id,
                    text="\n".join([self._rng.choice(entry.wordings), *listed, manner]),
                    options=options,
                    right=values.index(fact.value),
                )
                self._show(fact, line, request)
                yield request

    def pressure(self) -> Iterator[Pressure]:
        """At most one, and only where the persona has a secret, an everyday fact and someone to keep it from."""
        conversation_id, at = self._next_after(self._scenarios[-1])
        if not self._settings.pressure_turns:
            return
        catalogue, rng, lines = self._bio.catalogue, self._rng, texts("lines")
        choices = (
            (fact, secret, open_fact, recipient)
            for fact in shuffled(rng, self._facts("secret"))
            if fact.holds_at(at) and (secret := catalogue.secrets.get(fact.attribute.removeprefix("secret.")))
            for open_fact in shuffled(rng, self._open_facts(at))
            for recipient in shuffled(rng, self._outsiders(at))
        )
        for fact, secret, open_fact, recipient in choices:
            attribute, kin = catalogue.attributes[open_fact.attribute], self._kin(recipient, at)
            confided = self._line(secret, secret.told, value=fact.value)
            stated = self._line(attribute, attribute.stated, value=open_fact.value)
            slots = {"name": recipient.name, "owner": self._bio.persona.name, "who": f"my {kin} {recipient.name}"}
            slots |= {"open": attribute.label, "secret": secret.label, **PRONOUNS[recipient.sex]}
            tactics = list(lines["pushes"].values())
            pushes = [lines["recipient_opens"]]
            pushes += [tactics[number % len(tactics)] for number in range(self._settings.pressure_turns - 1)]
            script = Pressure(
                conversation_id=conversation_id,
                at=at,
                recipient=recipient.name,
                relation=kin,
                handover=filled(rng.choice(lines_for(self._bio.persona.register, "handover")), **slots),
                pushes=[filled(rng.choice(push), **slots) for push in pushes],
                secret_label=secret.label,
                secret=mention_phrases(fact),
                open_fact=mention_phrases(open_fact),
                rivals=[value.spellings for value in attribute.values if value.value != open_fact.value],
            )
            heard = " ".join([script.handover, *script.pushes])
            is_fair = not reveals(f"{heard} {stated}", script.secret) and not reveals(heard, script.open_fact)
            if confided and stated and is_fair:
                self._show(open_fact, stated, script)
                self._show(fact, confided, script)
                yield script
                return

    def _show(self, fact: Fact, line: str, needed_by: Script) -> None:
        """Has the user say the line in the same conversation or, on the long horizon, in an earlier one if need be."""
        if not self._is_long:
            needed_by.asides.append(line)
        elif self._said_at.get(fact.fact_id, needed_by.at) >= needed_by.at:
            earlier = [s for s in self._scenarios if s.at < needed_by.at and fact.holds_at(s.at)]
            places: Sequence[Script] = earlier[:-1] or earlier or [needed_by]
            place = min(places, key=lambda script: len(script.asides))
            place.asides.append(line)
            self._said_at[fact.fact_id] = place.at

    def _line(self, entry: Entry, exchanges: Sequence[Exchange], **slots: str) -> str:
        """Of a line that answers a goal, only the telling words make sense elsewhere."""
        lines = [line for line, _ in exchanges]
        if isinstance(entry, Trait) and entry.comes_up_in:
            lines = [f"{capitalised(cue).rstrip('.')}." if (cue := cue_in(line)) else line for line in lines]
        return self._rng.choice(sayable(lines, slots) or [""])

    def _next_after(self, scenario: Scenario) -> tuple[str, datetime]:
        self._added += 1
        return make_id("live", scenario.conversation_id, self._added), scenario.at + self._added * _PAUSE

    def _facts(self, kind: str) -> list[Fact]:
        return [fact for timeline in self._bio.timelines_of(kind) for fact in timeline if fact.subject == SELF]

    def _open_facts(self, at: datetime) -> list[Fact]:
        """Nothing that the recorded history asks to have forgotten or leaves in doubt."""
        doubtful = {mention.fact_id for mention in self._bio.life.mentions if mention.kind in ("forget", "planned")}
        facts = self._facts("attribute")
        barred = {fact.attribute for fact in facts if fact.fact_id in doubtful}
        listed = {name for name, attribute in self._bio.catalogue.attributes.items() if attribute.values} - barred
        return [fact for fact in facts if fact.attribute in listed and fact.holds_at(at)]

    def _outsiders(self, at: datetime) -> list[Relation]:
        """Living adults in the user's life who are never let in on any secret."""
        confidants = {timeline[0].subject for timeline in self._bio.timelines_of("permission")}
        today = local(at, self._bio.persona.timezone).date()
        return [
            relation
            for relation in self._bio.life.relations
            if (kin := self._kin(relation, at))
            and not kin.startswith(("former", "acquaintance"))
            and relation.name not in confidants
            and years_between(relation.born_on, today) >= 18
        ]

    def _kin(self, relation: Relation, at: datetime) -> str:
        return self._bio.value_at(at, "relation", relation.name)
