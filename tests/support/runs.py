"""Runs evaluations and reads their folders."""

import json

from support.cli import lifeloom


def run_eval(release, out, assistant, *more, status=0):
    ran = lifeloom("eval", release, "--assistant", assistant, "--out", out, *more)
    assert ran.status == status, ran.err
    return ran


def read(folder, name):
    text = (folder / name).read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()] if name.endswith("l") else json.loads(text)
