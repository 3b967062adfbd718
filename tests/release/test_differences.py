import json

import polars as pl
import pytest
from support.audited import AWKWARD, SAID, altered, build_own, with_value
from support.cli import lifeloom

from lifeloom import open_release, score


def diff(a, b):
    ran = lifeloom("diff", a, b, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def counts(found):
    rows = {name: (table["added"], table["removed"], table["changed"]) for name, table in found["tables"].items()}
    return {name: row for name, row in rows.items() if any(row)}


@pytest.fixture(scope="module")
def errata(own_release):
    """The next version, with one task retired, and that task's id."""
    task_id = open_release(own_release).table("evidence")["task_id"][0]
    return build_own(own_release.parent, "errata", version="1.0.1", retire={task_id: SAID}), task_id


def test_retiring_a_task_removes_its_rows_and_keeps_every_other_id(own_release, errata):
    later, task_id = errata
    found = diff(own_release, later)
    cited = open_release(own_release).table("evidence").filter(task_id=task_id).height
    assert counts(found) == {"tasks": (0, 1, 0), "keys": (0, 1, 0), "evidence": (0, cited, 0)}
    assert (found["same_content"], found["first_stage"]) == (False, "tasks")
    assert found["causes"] == [{"kind": "setting", "name": f"retire.{task_id}", "before": None, "after": SAID}]
    assert found["settings"]["version"] == {"before": "1.0.0", "after": "1.0.1"}
    assert all(text in lifeloom("diff", own_release, later).out for text in AWKWARD)
    assert "was retired" in lifeloom("trace", later, task_id).err


def test_old_predictions_are_scored_on_the_version_that_retires_a_task(own_release, errata, tmp_path):
    (later, task_id), file = errata, tmp_path / "predictions.jsonl"
    keys = open_release(own_release).table("keys").select("task_id", "answer").rows()
    answers = {name: "wrong" if name == task_id else json.loads(answer) for name, answer in keys}
    file.write_text("".join(json.dumps({"task_id": name, "answer": answer}) + "\n" for name, answer in answers.items()))
    assert lifeloom("export", later, "--format", "hf", "--out", tmp_path / "hf").status == 0
    assert score(own_release, file)["overall"] < 1
    for version in (later, tmp_path / "hf"):
        ran = lifeloom("score", version, file, "--json")
        scores = json.loads(ran.out)
        assert (scores["overall"], scores["tasks"], scores["retired"]) == (1, len(keys) - 1, 1)
        assert "this version retires" in ran.err
        assert score(version, file) == scores
    file.write_text('{"task_id": "task_0123456789abcdef", "answer": "A"}\n')
    assert lifeloom("score", later, file).status == 2


def test_a_release_does_not_differ_from_itself(written_release):
    found = diff(written_release, written_release)
    assert found["same_content"]
    assert not any([counts(found), *(found[part] for part in ("first_stage", "causes", "settings", "keys", "margins"))])
    assert found["tables"]["turns"]["unchanged"] == open_release(written_release).table("turns").height


def test_changed_keys_and_margins_are_listed_from_the_rows_whatever_the_manifest_says(own_release, tmp_path):
    task_id, before = open_release(own_release).table("keys").select("task_id", "answer").row(0)
    later = altered(
        own_release,
        tmp_path / "later",
        keys=with_value("answer", json.dumps(SAID), task_id=task_id),
        marginals=with_value("sampled_count", 3, category="female"),
        events=lambda events: events.with_columns(narrative=pl.lit("")),
    )
    found = diff(own_release, later)
    assert [(key["task_id"], key["before"], key["after"]) for key in found["keys"]] == [
        (task_id, before, json.dumps(SAID))
    ]
    assert [(row["category"], row["sampled_before"], row["sampled_after"]) for row in found["margins"]] == [
        ("female", 0.5, 0.75),
        ("male", 0.5, 0.25),
    ]
    assert list(found["tables"]["events"]["columns"]) == ["narrative"]  # null is not the empty text
    assert (found["same_content"], found["first_stage"], found["causes"]) == (False, "sample", [])
    printed = lifeloom("diff", own_release, later).out
    assert all(text in printed for text in (*AWKWARD, "sex female: sampled 50.0% to 75.0%", "Nothing in the manifests"))


def test_other_people_are_put_down_to_the_sample(own_release, written_release):
    found = diff(own_release, written_release)
    assert (found["first_stage"], counts(found)["personas"]) == ("sample", (2, 2, 0))
    causes = {cause["name"] for cause in found["causes"]}
    assert "profiles/people.csv" in causes
    assert not causes & {"writer", "prompts/session.md"}
    assert found["settings"]["writer"] == {"before": "offline", "after": "model"}
    assert found["tables"]["calls"]["added"] == open_release(written_release).table("calls").height
    assert all(text in lifeloom("diff", own_release, written_release).out for text in ("motto", "<script>"))


@pytest.mark.parametrize(
    ("table", "column", "where", "stage"),
    [
        ("facts", "value", {"kind": "episode"}, "lives"),
        ("facts", "value", {"kind": "entry"}, "affairs"),
        ("turns", "text", {"role": "assistant"}, "dialogues"),
        ("turns", "text", {"channel": "bank"}, "affairs"),
    ],
)
def test_a_table_that_affairs_add_to_is_put_down_to_the_stage_that_made_the_rows(
    smoke_release, tmp_path, table, column, where, stage
):
    later = altered(smoke_release, tmp_path / "later", **{table: with_value(column, "Hm.", **where)})
    assert diff(smoke_release, later)["first_stage"] == stage


def test_other_replies_are_the_cause_when_nothing_else_changed(written_release, tmp_path):
    changes = {"calls": with_value("reply", "Hm.", purpose="session"), "turns": with_value("text", "Hm.", position=0)}
    ran = lifeloom("diff", written_release, altered(written_release, tmp_path / "later", **changes))
    assert "dialogues.\n\nLikely cause:\n  the recorded model calls differ\n" in ran.out


def test_a_damaged_release_or_another_kind_is_refused(own_release, toy_release, tmp_path):
    assert lifeloom("diff", own_release, toy_release).status == 2
    assert lifeloom("trace", toy_release, "p_0").status == 2
    damaged = altered(own_release, tmp_path / "damaged")
    (damaged / "data/facts/part-00000.parquet").write_text("not Parquet")
    for pair in ((own_release, damaged), (damaged, own_release)):
        ran = lifeloom("diff", *pair)
        assert (ran.status, ran.err.startswith(f"Error: {damaged}: table facts")) == (1, True)
