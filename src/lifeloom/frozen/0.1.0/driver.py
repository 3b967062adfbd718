"""What today's Lifeloom asks of generator 0.1.0. It runs in that generator's process, so `lifeloom` is the archive's.

Each function takes `report`, which passes on progress, and arguments from JSON. It returns what JSON can hold.
"""

import io
import json
from contextlib import nullcontext, redirect_stdout
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

SERVER_CAUSES = ("bad_request", "empty", "no_choices", "prompt_too_long", "truncated_prompt")


def gate(report, release):
    from lifeloom.release import warehouse
    from lifeloom.release.checks import run_gate
    from lifeloom.release.reader import open_release

    opened = open_release(release)
    files = {table: opened.parts(table) for table in opened.tables}
    results = warehouse.ask(opened.kind, files, partial(run_gate, gate=opened.kind.gate), threads=2)
    return [result.model_dump(mode="json") for result in results]


def build(report, recipe, is_path, overrides):
    _adapt_recipe_loading()

    from lifeloom.core.recipe_loading import load_recipe

    resolved = load_recipe(Path(recipe) if is_path else recipe, overrides)
    _forget_server_failures()

    from lifeloom.orchestration.run import build_release

    return _described(build_release(resolved, _progress(report)))


def rebuild(report, release, out, work_dir, scratch, workers, user_files, recommenders):
    from lifeloom.orchestration.rebuild import _REBUILDERS, Rebuilding

    from lifeloom.release.reader import open_release

    original, files = open_release(release), {option: Path(path) for option, path in user_files.items()}
    options = Rebuilding(Path(out), Path(work_dir), Path(scratch), workers, files, recommenders)
    return _described(resolve_name(_REBUILDERS[original.manifest.kind])(original, options, _progress(report)))


def command(report, names, options, arguments):
    """Runs a command such as ["recsys", "simulate"], and returns its exit status and its standard output."""
    from typer.main import get_command

    from lifeloom.cli import progress
    from lifeloom.cli.main import app
    from lifeloom.core.errors import InputError

    found = get_command(app)
    for name in names:
        found = found.commands[name]
    known = {flag for option in found.params for flag in (*option.opts, *option.secondary_opts)}
    for flag in (option.partition("=")[0] for option in options):
        if flag not in known:
            raise InputError(f"{flag}: generator 0.1.0 has no such option. Leave it out, or use a later generator.")
    _adapt_recipe_loading()
    _forget_server_failures()
    progress.shown_progress = lambda: nullcontext(_progress(report))
    with redirect_stdout(io.StringIO()) as printed:
        try:
            app(args=[*names, *options, "--", *arguments], prog_name="lifeloom")
        except SystemExit as stop:
            return {"status": stop.code or 0, "printed": printed.getvalue()}


def _adapt_recipe_loading():
    """Hides `generator`, which is how the recipe got here, and says who it is that lacks a setting or a recipe."""
    from lifeloom.core import recipe_loading
    from lifeloom.core.errors import InputError

    find, read, parse = recipe_loading._find, recipe_loading._read_settings, recipe_loading.parse_model

    def parse_recipe(*arguments):
        try:
            return parse(*arguments)
        except InputError as error:
            raise InputError(str(error).replace("unknown key.", "generator 0.1.0 has no such setting.")) from None

    def find_recipe(source):
        try:
            return find(source)
        except InputError as error:
            lacking = "generator 0.1.0 has no such recipe, and no file has this name."
            raise InputError(str(error).replace("no such recipe or file.", lacking)) from None

    recipe_loading._find = find_recipe
    recipe_loading._read_settings = lambda path: {k: v for k, v in read(path).items() if k != "generator"}
    recipe_loading.parse_model = parse_recipe


def _forget_server_failures():
    """0.1.0 kept them for good, with the calls and with the shards, so a paid build that met one could not finish."""
    import polars as pl
    from lifeloom.orchestration.build import Build

    from lifeloom.llm.client import ModelClient
    from lifeloom.release.manifest import hash_of_json

    open_client, run_stage = ModelClient.__init__, Build._run_in_coordinator

    def open_forgetful_client(client, *arguments, **options):
        open_client(client, *arguments, **options)
        if not client._cache_only:
            get = client._cache.get
            client._cache.get = lambda key: call if (call := get(key)) and not _failed_at_server(vars(call)) else None

    def is_spoilt(entry):
        if not entry or "calls.parquet" not in entry.hashes:
            return False
        failures = pl.read_parquet(entry.folder / "calls.parquet").filter(pl.col("failure").is_not_null())
        return any(map(_failed_at_server, failures.to_dicts()))

    def run_stage_afresh(build, stage, keys):
        def unspoilt(key):
            while is_spoilt(build.runner.store.find(key)):
                key = hash_of_json([key, "again"])  # the shard stays, as another build may be reading it
            return key

        return run_stage(build, stage, keys if build.recipe.model.replay else list(map(unspoilt, keys)))

    ModelClient.__init__, Build._run_in_coordinator = open_forgetful_client, run_stage_afresh


def _failed_at_server(call):
    """Today's `Call.failed_at_server`, for the causes that 0.1.0 knows."""
    cause = (call["failure"] or "").partition(":")[0]
    if cause != "token_limit" or call["usage_estimated"]:
        return cause in SERVER_CAUSES
    sent = json.loads(call["sent"])
    limit = sent.get("max_tokens") or sent.get("max_completion_tokens")
    return not limit or call["completion_tokens"] < 0.95 * limit


def _described(outcome):
    return {"path": str(outcome.release.path), "is_new": outcome.is_new}


def _progress(report):
    from lifeloom.orchestration.progress import Progress

    progress = Progress()
    for method in ("begin", "advance", "status", "note"):
        setattr(progress, method, partial(report, method))
    return progress
