"""The card of an `hf` export: the Hub's metadata and how to load the data, around the release's own account."""

from pathlib import Path

import yaml

from lifeloom.core.documents import parse_yaml
from lifeloom.core.errors import LifeloomError
from lifeloom.exports import prompts
from lifeloom.release.card import account, as_text, introduction, join_sections, markdown_table
from lifeloom.release.checks import Validation
from lifeloom.release.manifest import CARD
from lifeloom.release.reader import Release

Rows = dict[str, dict[str, int]]

_USE = """\
```python
from datasets import load_dataset

person = load_dataset("OWNER/NAME", "prompts", revision="{version}", split="{split}")[0]
task = person["tasks"][0]
history = person["sessions"][: task["history_sessions"]]  # all that the assistant may have seen
print(task["local_time"], task["prompt"])
```

A message that begins like `[record: receipt]` is a record, not talk.
Show the model each session's `local_time` too. Write one `{{"task_id": ..., "answer": ...}}` a line, and score that
file, or let Lifeloom run your assistant:

```sh
lifeloom score hf://OWNER/NAME@{version} predictions.jsonl
lifeloom eval hf://OWNER/NAME@{version} --assistant my_module:MyAssistant --out run
```"""

_WITHHELD = """\
The seed is left out, and so is all that is hidden about test personas: their hidden tables have no `test` split, and \
their hidden columns are null. `lifeloom score` and `lifeloom eval` give dev scores; send `predictions.jsonl` to the \
publisher for test scores.

**Offline text can be decoded.** Sessions whose `writer` is `offline` are put together from Lifeloom's public \
catalogue, so a program that matches them against it can recover many answers. Withholding keeps keys out of training \
data; it does not stop someone who sets out to cheat."""


def render_hub_card(
    release: Release, validation: Validation, rows: Rows, *, data_id: str, withhold_keys: bool, licence: str
) -> str:
    """`data_id` is a hash of the export's data files."""
    manifest = release.manifest
    loadable = {config: counts for config, counts in rows.items() if counts}
    front_matter = yaml.safe_dump(_metadata(release, loadable, data_id, licence), sort_keys=False)
    if manifest.kind == "benchmark":
        body = [
            *introduction(release),
            *(["## Test keys are withheld", _WITHHELD] if withhold_keys else []),
            "## Use",
            _USE.format(version=as_text(manifest.version), split=next(iter(rows[prompts.PROMPTS]))),
            *_configs(release, loadable),
            *account(release, validation, licence=licence, show_seed=not withhold_keys),
        ]
    else:
        body = [
            release.file(CARD).read_text(encoding="utf-8").rstrip(),
            "## On the Hub",
            "This repository holds the release's tables, manifest and checks, and none of its other files.",
            *_configs(release, loadable),
        ]
    return join_sections(f"---\n{front_matter}---", *body, *_columns(release))


def require_sound_card(folder: Path) -> None:
    """The configs must name each data file once. The Hub checks the other metadata before it takes a file."""
    front_matter = (folder / CARD).read_text(encoding="utf-8").removeprefix("---\n").partition("\n---\n")[0]
    configs = parse_yaml(front_matter, CARD)["configs"]
    named = [sorted(folder.glob(files["path"])) for config in configs for files in config["data_files"]]
    if not all(named) or sorted(path for paths in named for path in paths) != sorted(folder.glob("data/*/*")):
        raise LifeloomError(f"{CARD} of the export does not name exactly its data files, so it would not load.")


def _metadata(release: Release, rows: Rows, data_id: str, licence: str) -> dict[str, object]:
    manifest = release.manifest
    configs: list[dict[str, object]] = [
        {
            "config_name": config,
            # `datasets` keys its cache by a folder's name and these settings, and does not look at the files.
            "description": f"Lifeloom data {data_id[:16]}",
            "data_files": [{"split": split, "path": f"data/{config}/{split}-*.parquet"} for split in sorted(counts)],
        }
        for config, counts in rows.items()
    ]
    if configs:
        configs[0]["default"] = True
    about: dict[str, object] = {"tags": ["lifeloom", manifest.kind]}
    if manifest.kind == "benchmark":
        tags = ["lifeloom", "synthetic", "benchmark", "long-term-memory", "personalization"]
        about = {"language": ["en"], "task_categories": ["question-answering"], "tags": tags}
    return {"pretty_name": f"{manifest.name} {manifest.version}", "license": licence, **about, "configs": configs}


def _configs(release: Release, rows: Rows) -> list[str]:
    grains = {prompts.PROMPTS: prompts.GRAIN} | {name: table.grain for name, table in release.kind.contracts.items()}
    lines = (
        (config, "; ".join(f"{split} {count:,}" for split, count in sorted(counts.items())), grains[config])
        for config, counts in rows.items()
    )
    return ["## Configs", markdown_table(("Config", "Rows", "Each row"), lines)]


def _columns(release: Release) -> list[str]:
    lines = (
        (f"{table}.{name}", column.type, "yes" if column.public else "", column.about)
        for table in release.tables
        for name, column in release.kind.contracts[table].columns.items()
    )
    return [
        "## Columns",
        "A system under test may see only public columns. Times are UTC.",
        markdown_table(("Column", "Type", "Public", "Holds"), lines),
    ]
