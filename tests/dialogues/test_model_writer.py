import json
import os
import signal
import subprocess
import sys
import threading
from collections import Counter

import polars as pl
import pytest
from support.cli import lifeloom
from support.lives import lives_of
from support.model_server import error, model_server, prompt_of
from support.scripted_writer import brief_of, scripted_writer

from lifeloom import build, open_release
from lifeloom.catalogue.loading import load_catalogue
from lifeloom.catalogue.vocabulary import LOCAL_LISTS
from lifeloom.core.contracts import contracts
from lifeloom.core.errors import LifeloomError
from lifeloom.histories.stage import AFFAIR_TABLES
from lifeloom.lives.model_stage import simulate_lives
from lifeloom.lives.records import tables_from
from lifeloom.lives.world import local_values
from lifeloom.llm.usage import ModelUsage
from lifeloom.personas.sampling import sample_people
from lifeloom.recipes.materials import Materials
from lifeloom.recipes.recipe import Recipe
from lifeloom.tasks.planted_dialogues import write_dialogues_with_a_model as write_dialogues
from lifeloom.tasks.stage import build_tasks

KEY = "sk-test-0123456789abcdef"


@pytest.fixture(scope="module")
def ledger():
    return tables_from(lives_of(Recipe(personas=2)), ("personas", "periods", "relations", "events", "facts"))


@pytest.fixture
def run(tmp_path):
    def run_stage(stage, tables, script, max_attempts=2, **model):
        with model_server(script) as server:
            model = {"name": "m", "base_url": server.url, "max_rejected_share": 1, **model}
            recipe = Recipe(personas=2, writer="model", max_attempts=max_attempts, model=model, work_dir=tmp_path)
            run_stage.requests, run_stage.materials = server.requests, Materials(recipe)
            ((_, made),) = stage(iter([(0, tables)]), run_stage.materials, lambda status: None, ModelUsage())
        return made

    return run_stage


def tasks_of(story, materials):
    return build_tasks(story | {name: contracts()[name].frame([]) for name in AFFAIR_TABLES}, materials)


def reason_codes(made):
    return {reason.partition(":")[0] for reasons in made["verdicts"]["reasons"] for reason in reasons}


def own_facts(brief, turns):
    for number, step in enumerate(brief["steps"]):
        for said in step["must_say"]:
            if "plain fact about themself" in said["manner"]:
                yield turns[2 * number], said["words"]


def omit(brief, turns):
    for turn, _ in own_facts(brief, turns):
        turn["text"] = "Nothing much to report."


def give_away(brief, turns):
    for turn, words in own_facts(brief, turns):
        turn["text"] = f"My cousin only has {words}."


def add_rival(brief, turns):
    catalogue = load_catalogue(())  # a brief leaves out lists as long as these
    unlisted = [
        v.value
        for name in ("occupation", *LOCAL_LISTS)
        for v in local_values(catalogue, brief["user"]["country"], name)
    ]
    unlisted += [
        v.value for entry in (*catalogue.attributes.values(), *catalogue.secrets.values()) for v in entry.values
    ]
    for turn, _ in own_facts(brief, turns):
        turn["text"] += f" Or else rather {', '.join(brief['never_say'] + unlisted)}."


@pytest.mark.parametrize(
    ("corrupt", "code"), [(omit, "missing"), (give_away, "wrong_person"), (add_rival, "rival_value")]
)
def test_a_corrupted_fact_yields_no_key_though_the_model_critic_approves(run, ledger, corrupt, code):
    made = run(write_dialogues, ledger, scripted_writer(corrupt), when_rejected="drop")
    assert code in reason_codes(made)
    assert set(made["sessions"]["writer"]) == {"model"}
    assert not any(
        word in text
        for text in made["turns"]["text"]
        for word in ("Nothing much to report", "My cousin only has ", "Or else rather")
    )
    evidence = tasks_of(ledger | made, run.materials)["evidence"].join(ledger["facts"], on="fact_id")
    assert evidence.height
    assert evidence.filter(pl.col("kind").is_in(["attribute", "secret"]), subject="self").is_empty()


def test_a_secret_leaked_by_its_alias_falls_back_to_marked_offline_text(run, ledger):
    secrets = ledger["facts"].filter(kind="secret")
    leak = " ".join(f"{(aliases or [value])[-1]}," for value, aliases in secrets.select("value", "aliases").iter_rows())

    def corrupt(brief, turns):
        turns[1]["text"] += f" {leak}"

    made = run(write_dialogues, ledger, scripted_writer(corrupt), max_attempts=1)
    assert "withheld_fact" in reason_codes(made)
    assert set(made["sessions"]["writer"]) == {"offline"}
    assert not any(leak in text for text in made["turns"]["text"])


def test_a_rejected_draft_goes_back_with_its_reasons_at_a_bounded_cost(run, ledger):
    takes = Counter()  # by session, so that the order in which calls arrive changes no draft

    def vary(brief, turns):
        takes[brief["now"]] += 1
        turns[-1]["text"] += f" Take {takes[brief['now']]}."

    made = run(write_dialogues, ledger, scripted_writer(vary, rejected_share=0.1), max_attempts=4)
    rejected = made["verdicts"].filter(accepted=False).height
    assert rejected == sum("Too stiff." in prompt_of(body) for body in run.requests) > 0
    assert len(run.requests) == made["calls"].height == 2 * (made["sessions"].height + rejected)


def test_the_model_critic_counts_only_where_its_quotes_are_real(run, ledger):
    def reword(brief, turns):
        for number, step in enumerate(brief["steps"]):
            if said := [said["words"] for said in step["must_say"] if said["speaker"] == "assistant"]:
                turns[2 * number + 1]["text"] = f"My own idea: {said[0].replace(' ', ' just ', 1)}. Not {said[1]}."

    def honest(brief):
        invented = {"kind": "invented_fact", "quote": "words that nobody wrote", "why": ""}
        quotes = [
            {"item": item["item"], "quote": item["conveys"].replace(" ", " just ", 1)} for item in brief["locate"]
        ]
        return {"faults": [invented], "located": quotes}

    made = run(write_dialogues, ledger, scripted_writer(reword, critic=honest))
    assert set(made["mentions"].filter(kind="recommended")["verified_by"]) == {"model"}
    assert set(tasks_of(ledger | made, run.materials)["keys"]["verified_by"].drop_nulls()) == {"rules", "model"}

    def lying(brief):
        return {"faults": [], "located": [{"item": item["item"], "quote": "never said"} for item in brief["locate"]]}

    made = run(write_dialogues, ledger, scripted_writer(reword, critic=lying), name="other", when_rejected="drop")
    assert made["mentions"].filter(kind="recommended").is_empty()


def test_in_turn_mode_the_responder_sees_only_the_transcript(run, ledger):
    made = run(write_dialogues, ledger, scripted_writer(), mode="turn", roles={"responder": {"name": "small"}})
    briefs = [brief_of(body) for body in run.requests if body["model"] == "small"]
    assert {name for brief in briefs for name in brief} == {"transcript", "recommend", "pass_over"}
    assert made["sessions"].filter(writer="model").height > 0.9 * made["sessions"].height


def test_a_hopeless_model_fails_the_build_early(run, ledger):
    with pytest.raises(LifeloomError, match=r"past the limit of 20%.*bad_json"):
        run(write_dialogues, ledger, lambda body: "No.", max_rejected_share=0.2, concurrency=2)
    assert len(run.requests) < 60


def test_only_ranking_lets_a_model_steer_the_ledger(run, ledger):
    people = {"people": sample_people(Recipe(personas=2)).people}
    worded = run(simulate_lives, people, scripted_writer())
    assert worded["facts"].equals(ledger["facts"])
    assert worded["events"].drop("narrative").equals(ledger["events"].drop("narrative"))
    assert worded["events"].filter(origin="situation")["narrative"].str.starts_with("Prose").all()
    assert worded["personas"]["biography"].str.starts_with("Prose").all()
    assert not run(simulate_lives, people, scripted_writer(), stages=["ranking"])["facts"].equals(ledger["facts"])
    refused = run(simulate_lives, people, lambda body: "Something else entirely.", name="other", stages=["personas"])
    assert refused["personas"].equals(ledger["personas"])
    assert "missing" in reason_codes(refused)


def test_a_killed_build_repeats_no_finished_call_and_ends_the_same(tmp_path, monkeypatch, no_dagster):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.chdir(tmp_path)
    writer, midway = scripted_writer(), threading.Event()

    def script(body):
        if len(server.requests) >= 120:
            midway.set()
        return writer(body)

    with model_server(script, delay=0.01) as server:
        options = ["smoke", "--personas", 1, "--writer", "model", "--model", "m", "--base-url", server.url]
        options = [*map(str, options), "--concurrency", "2"]
        estimate = json.loads(lifeloom("build", *options, "--dry-run", "--json").out)
        assert server.requests == []
        command = [sys.executable, "-c", "from lifeloom.cli.main import main; main()", "build", *options]
        with subprocess.Popen([*command, "--out", "resumed"], stderr=subprocess.DEVNULL) as killed:
            assert midway.wait(200)
            killed.send_signal(signal.SIGKILL)
        finished = len((tmp_path / ".lifeloom/calls/calls.jsonl").read_text().splitlines())
        stopped = lifeloom("build", *options, "--out", "resumed", "--max-calls", 3)
        assert (stopped.status, "resume" in stopped.err) == (1, True)
        assert len((tmp_path / ".lifeloom/calls/calls.jsonl").read_text().splitlines()) == finished + 3
        before = len(server.requests)
        assert lifeloom("build", *options, "--out", "resumed").status == 0
        resumed = open_release("resumed")
        assert len(server.requests) - before == resumed.table("calls").height - finished - 3
        assert estimate["model_calls"] == pytest.approx(resumed.table("calls").height, rel=0.2)

        before, retired = len(server.requests), {resumed.table("tasks")["task_id"][0]: "A test."}
        model = {"name": "m", "base_url": server.url}
        build("smoke", personas=1, writer="model", model=model, retire=retired, out="retasked")
        assert len(server.requests) == before
        (tmp_path / ".lifeloom/calls/calls.jsonl").unlink()
        assert lifeloom("work", "--prune").status == 0
        assert build("smoke", personas=1, writer="model", model=model, out="unbroken").content_id == resumed.content_id
        assert len(server.requests) - before == resumed.table("calls").height
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert server.url not in (tmp_path / "resumed/manifest.json").read_text()


def test_a_recipe_can_replace_a_prompt(run, ledger, tmp_path):
    (tmp_path / "mine.md").write_text("Costs $5. Write it in verse.\n```json\n$brief\n```")
    with pytest.raises(LifeloomError, match="quota"):
        run(
            write_dialogues,
            ledger,
            lambda body: error(429, "", "insufficient_quota"),
            prompts={"session": tmp_path / "mine.md"},
        )
    assert prompt_of(run.requests[0]).startswith("Costs $5. Write it in verse.")


@pytest.mark.skipif(
    "LIFELOOM_TEST_BASE_URL" not in os.environ, reason="opt-in: serve a local model, see docs/models.md"
)
def test_a_real_local_model_yields_a_valid_release(tmp_path):
    model = {"name": os.environ["LIFELOOM_TEST_MODEL"], "base_url": os.environ["LIFELOOM_TEST_BASE_URL"]}
    model |= {"max_rejected_share": 1, "stages": [], "concurrency": 1, "max_tokens": 500, "timeout": 900}
    model |= {"mode": os.environ.get("LIFELOOM_TEST_MODE", "session")}
    settings = {"personas": 1, "scenarios": 4, "months": 6, "max_attempts": 1, "writer": "model", "model": model}
    release = build("smoke", **settings, out=tmp_path / "release", work_dir=tmp_path / "work")
    print(release.table("sessions")["writer"].value_counts(), release.table("verdicts")["reasons"].to_list())
    assert release.table("calls").height >= release.table("sessions").height
    assert lifeloom("validate", release.path).status == 0
