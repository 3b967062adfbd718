import json
import os
from pathlib import Path

import pytest
from support.cli import lifeloom
from support.model_server import model_server, prompt_of
from support.recsys import MOVIELENS, write_log

from lifeloom.recsys.finetune import split_examples

FILES = ("item_disentanglement.jsonl", "trajectory_alignment.jsonl")


def _export(data, out, *options):
    ran = lifeloom("recsys", "export-sft", data, "--out", out, *options)
    assert ran.status == 0, ran.err
    return {path.name: list(map(json.loads, path.read_text().splitlines())) for path in sorted(Path(out).iterdir())}


def test_examples_are_real_choices_from_the_training_split_only(log):
    marked = write_log(log.parent / "marked", edit=lambda n, row: [*row[:2], 1.5, row[3]] if 21 <= n < 24 else row)
    files = _export(marked, "a")
    assert [len(files[name]) for name in FILES] == [90, 90]
    for rated, chosen in zip(*files.values(), strict=True):
        system, question, reply = (message["content"] for message in rated["messages"])
        title = question.split("\n1. ")[1].split(" [")[0]
        assert json.loads(reply)["rating"] == 1.5 and title not in system
        [number] = json.loads(chosen["messages"][2]["content"])["watch"]
        assert f"\n{number}. {title} [" in chosen["messages"][1]["content"]

    changed = write_log(log.parent / "changed", edit=lambda n, row: [row[0], f"x{n}", 1, row[3]] if n >= 24 else row)
    assert _export(changed, "b") == _export(log, "c")
    assert lifeloom("recsys", "export-sft", log, "--out", "c").status == 2


def test_a_model_is_told_the_real_rating_and_writes_the_thought(log):
    with model_server(lambda body: '{"thought": "It suited my evening."}') as server:
        files = _export(log, "sft", "--limit", 2, "--model", "m", "--base-url", server.url)
    assert sum("you gave it" in prompt_of(body) for body in server.requests) == 2
    for example in (example for examples in files.values() for example in examples):
        assert (example["thought_by"], "really did" in json.dumps(example)) == ("model", False)
        assert json.loads(example["messages"][2]["content"])["thought"] == "It suited my evening."


def test_fine_tuning_holds_out_whole_people(log):
    assert list(_export(write_log(log, rated=False), "sft")) == [FILES[1]]
    training, held_out = ({row["prompt"][0]["content"] for row in rows} for rows in split_examples(Path("sft"), 0))
    assert (len(training), len(held_out), training & held_out) == (27, 3, set())


@pytest.mark.skipif(
    not os.environ.get("LIFELOOM_TEST_FINETUNE"),
    reason="downloads and trains a model: install the finetune extra and set LIFELOOM_TEST_FINETUNE=1",
)
def test_a_short_fine_tune_lowers_held_out_loss(log):
    _export(MOVIELENS if MOVIELENS.exists() else log, "sft", "--limit", 20)
    ran = lifeloom(
        *("recsys", "finetune", "sft", "--base-model", "HuggingFaceTB/SmolLM2-135M-Instruct", "--out", "tuned"),
        *("--steps", 2, "--learning-rate", 3e-4, "--json"),
    )
    loss = json.loads(ran.out)["held_out_loss"]
    print(ran.out)
    assert loss["after"] < loss["before"]
    assert Path("tuned/model.safetensors").exists()
