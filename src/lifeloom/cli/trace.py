"""`lifeloom trace`."""

import json
from collections.abc import Callable, Iterator
from typing import Annotated, Any

import typer

from lifeloom.cli.options import JsonOption, ReleaseArgument
from lifeloom.cli.output import one_line, print_json, print_table
from lifeloom.core.channels import CHAT

_Step = dict[str, Any]


def trace(
    release: ReleaseArgument,
    name: Annotated[
        str, typer.Argument(metavar="ID", help="The id of a task, turn, session, fact, affair, event, call or persona.")
    ],
    downstream: Annotated[
        bool,
        typer.Option(
            "--downstream", help="List the tasks that rest on ID, which may also be a catalogue entry, row or file."
        ),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Show where a task, or anything behind it, came from."""
    from lifeloom.release import lineage
    from lifeloom.release.downstream import tasks_resting_on
    from lifeloom.release.reader import open_release

    opened, name = open_release(release), name.strip().encode(errors="replace").decode()
    if downstream:
        _print_tasks(name, tasks_resting_on(opened, name), as_json)
        return
    chain = lineage.trace(opened, name).as_json()
    if as_json:
        print_json(chain)
    else:
        print("\n".join(_lines(chain, "", "", set())))


def _print_tasks(name: str, tasks: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        print_json({"id": name, "tasks": tasks})
        return
    if tasks:
        rows = ((task["task_id"], task["persona_id"], task["family"], ", ".join(task["via"])) for task in tasks)
        print_table(("task", "persona", "family", "by way of its"), rows)
        print()
    print(one_line(f"{len(tasks):,} task{' rests' if len(tasks) == 1 else 's rest'} on {name}."))


def _lines(step: _Step, first: str, rest: str, shown: set[str]) -> Iterator[str]:
    """A step that has been spelt out once is only named again."""
    heading, *details = _WORDS[step["step"]](step)
    is_repeat = step["step"] in ("turn", "session", "fact", "affair", "event", "call") and heading in shown
    shown.add(heading)
    yield f"{first}{step['step']} {one_line(heading)}{' (as above)' if is_repeat else ''}"
    if is_repeat:
        return
    below = step["rests_on"]
    yield from (f"{rest}{'│' if below else ' '}  {one_line(detail)}" for detail in details if detail)
    for number, child in enumerate(below, start=1):
        branch, stem = ("└─ ", "   ") if number == len(below) else ("├─ ", "│  ")
        yield from _lines(child, rest + branch, rest + stem, shown)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _listed(values: Any, lead: str = "") -> str:
    """Empty unless there are values by name."""
    named = values.items() if isinstance(values, dict) else ()
    parts = [f"{name.replace('_', ' ')} {_json(value)}" for name, value in named if value is not None]
    return lead + ", ".join(parts) if parts else ""


def _task(s: _Step) -> list[str]:
    marks = ["-" if s["format"] == "sequence" else f"{chr(ord('A') + n)}." for n in range(len(s["options"] or ()))]
    options = [f"{mark} {option}" for mark, option in zip(marks, s["options"] or (), strict=True)]
    return [f"{s['task_id']}: {s['level']}, {s['family']}, asked at {s['asked_at']}", s["question"], *options]


def _key(s: _Step) -> list[str]:
    if not s["answerable"]:
        return [f"{_json(s['answer'])}: the history does not say"]
    distance = f"{s['distance_days']} days, {s['distance_sessions']} sessions and {s['distance_tokens']} tokens"
    return [
        "(a judge scores the reply)" if s["answer"] is None else _json(s["answer"]),
        f"first said {distance} before",
        _listed(s.get("difficulty")),
        _listed(s.get("wrong_answers"), "wrong answers: "),
    ]


def _turn(s: _Step) -> list[str]:
    source = s["role"] if s["channel"] == CHAT else f"{s['channel']} record"
    return [f"{s['turn_id']}: {source}, position {s['position']}", s["text"]]


def _affair_entry(s: _Step) -> list[str]:
    particulars = {name: s[name] for name in ("subject", "topic", "value", "detail", "amount", "due_on", "lines")}
    return [f"{s['number']}: {s['act']} on {s['happened_on']}, told by {s['told_by']}", _listed(particulars)]


def _quoted_entry(s: _Step) -> list[str]:
    return [f"{s['fact_id']}: {s['act']} on {s['happened_on']}", _json(s["quote"])]


def _affair(s: _Step) -> list[str]:
    unit = f", in {s['unit']} with {s['decimals']} decimals" if s["unit"] else ""
    return [f"{s['affair_id']}: {s['title']}", f"{s['shape']}, opened at {s['opened_at']}{unit}"]


def _fact(s: _Step) -> list[str]:
    if s["kind"] == "entry":  # its own step says the rest
        return [f"{s['fact_id']}: an entry of an affair"]
    held = f"from {s['valid_from']}" + (f" until {s['valid_to']}" if s["valid_to"] else "")
    return [f"{s['fact_id']}: {s['attribute']} of {s['subject']} is {_json(s['value'])}", f"{s['kind']}, {held}"]


def _event(s: _Step) -> list[str]:
    setting = f"{s['local_time']} local, {s['place']}, {s['weather']}, felt {s['emotion']}"
    return [f"{s['event_id']}: {setting}", s["summary"], s["narrative"]]


def _beliefs(s: _Step) -> list[str]:
    beliefs = s["beliefs"] if isinstance(s["beliefs"], dict) else {"beliefs": s["beliefs"]}
    held = [f"{term.replace('_', ' ')}: {_json(value)}" for term, value in beliefs.items()]
    return [f"behind this choice among {len(s['candidates'])} desires", *held]


def _persona(s: _Step) -> list[str]:
    who = f"{s['name']}, {s['age']}, {s['sex']}, {s['city']} ({s['country']}), {s['split']} split"
    return [f"{s['persona_id']}: {who}", f"profile {_json(s['profile'])}" if s["profile"] else ""]


_WORDS: dict[str, Callable[[_Step], list[str]]] = {
    "task": _task,
    "key": _key,
    "quote": lambda s: [
        f"{_json(s['quote'])}: {s['kind']}, span {s['span_start']} to {s['span_end']}, found by {s['verified_by']}"
    ],
    "turn": _turn,
    "state": lambda s: [f"felt {s['felt_emotion']}, showed {s['shown_emotion']}", s["thought"]],
    "session": lambda s: [f"{s['session_id']}: {s['local_time']} local, {s['writer']} writer"],
    "verdict": lambda s: [
        f"on {s['stage']} {s['attempt']}: {'accepted' if s['accepted'] else 'rejected'} by {s['critic']}",
        *s["reasons"],
    ],
    "call": lambda s: [
        f"{s['call_id']}: {s['model']}, {s['purpose']} prompt, attempt {s['attempt']}",
        f"prompt sha256 {s['prompt_hash']}",
        s["failure"],
    ],
    "fact": _fact,
    "affair entry": _affair_entry,
    "refers to": _quoted_entry,
    "needs": _quoted_entry,
    "affair": _affair,
    "event": _event,
    "cause": lambda s: [f"{s['event_id']}: {s['local_time']} local", s["summary"]],
    "beliefs": _beliefs,
    "persona": _persona,
    "entry": lambda s: [s["source_ref"]],
    "cell": lambda s: [s["source_ref"]],
    "source row": lambda s: [s["source_ref"]],
    "file": lambda s: [f"{s['file']}, sha256 {s['sha256']}"],
}
