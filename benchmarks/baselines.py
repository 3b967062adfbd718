"""Prints the table of baselines in docs/evaluation.md. Needs the dense extra, and no model.

Usage: python benchmarks/baselines.py RELEASE FOLDER. Results already in FOLDER are kept, so give each release its own.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import fmean

PERSONAS, EMBEDDED_PERSONAS = 40, 4  # embedding a persona's turns takes a minute


def evaluate(release, folder, assistant, *flags):
    result = folder / f"{assistant}.json"
    if not result.exists():
        command = ["lifeloom", "eval", release, "--assistant", assistant, "--out", folder / assistant, "--json", *flags]
        result.write_bytes(subprocess.run([sys.executable, "-m", *command], stdout=subprocess.PIPE, check=True).stdout)
    return json.loads(result.read_bytes())


def main(release, folder):
    folder.mkdir(parents=True, exist_ok=True)
    runs = {
        name: evaluate(release, folder, name, "--personas", str(PERSONAS)) for name in ("random", "lexical", "oracle")
    }
    families = runs["oracle"]["families"]
    columns = {"Chance": {name: family["chance"] for name, family in families.items()}}
    columns |= {f"`{name}`": {n: f["score"] for n, f in run["families"].items()} for name, run in runs.items()}

    sample = "--model", "any", "--dry-run", "--personas", str(EMBEDDED_PERSONAS)
    retrievals = {
        "BM25": json.loads((folder / "lexical" / "diagnostics.json").read_bytes()),
        "BM25*": evaluate(release, folder, "bm25", *sample),
        "Dense*": evaluate(release, folder, "dense", *sample),
    }
    for title, run in retrievals.items():
        recalled = run["evidence_recall"]["families"]
        columns[title] = {name: recalled[name]["recall"] for name in families if name in recalled}

    rows = [["Family", "Tasks", *columns], ["---", *["---:"] * (1 + len(columns))]]
    for name in sorted(families, key=lambda name: (families[name]["level"], name)):
        cells = (f"{column[name]:.2f}" if name in column else "" for column in columns.values())
        rows.append([f"`{name}`", f"{families[name]['n']:,}", *cells])
    total = sum(family["n"] for family in families.values())
    rows.append(["Mean of families", f"{total:,}", *(f"{fmean(column.values()):.3f}" for column in columns.values())])
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))
    for name, run in runs.items():
        print(f"{name}: {run['overall']:.3f} ({run['ci'][0]:.3f} to {run['ci'][1]:.3f})", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
