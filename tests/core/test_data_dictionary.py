import runpy
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_data_dictionary_is_current(capsys):
    runpy.run_path(str(ROOT / "scripts/data_dictionary.py"), run_name="__main__")
    page = (ROOT / "docs/data-dictionary.md").read_text(encoding="utf-8")
    assert page == capsys.readouterr().out, "Run: python scripts/data_dictionary.py > docs/data-dictionary.md"
    assert page.count("\n### ") == len(list((ROOT / "schemas").rglob("*.yaml")))
