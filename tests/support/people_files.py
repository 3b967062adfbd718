"""Small made-up files of people, and the ways in which users save a table."""

import csv
import gzip
import io
import json
import random
from pathlib import Path

import polars as pl
import pytest
import xlsxwriter

SHARED_DATA = Path(__file__).resolve().parents[3] / "shared" / "data"


def real_file(name):
    if not (SHARED_DATA / name).exists():
        pytest.skip(f"the public data is absent: {name}")
    return SHARED_DATA / name


def made_up_people(count):
    rng = random.Random(1)
    choices = {
        "age": range(23, 81),
        "sex": ["female", "male"],
        "country": ["USA", "México"],
        "education": ["None", "secondary", "tertiary"],
        "marital": ["married", "single", "divorced"],
        "weight": [n + 0.25 for n in range(100, 400)],
        "town": ["Köln", "São Paulo", "NA"],
    }
    return [list(choices), *([rng.choice(values) for values in choices.values()] for _ in range(count))]


def as_csv(rows, delimiter=",", newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return text.getvalue()


def _records(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def _european(rows):
    commas = [[str(cell).replace(".", ",") if isinstance(cell, float) else cell for cell in row] for row in rows]
    return as_csv(commas, ";", "\r\n").encode("cp1252")


def _typed_by_hand(rows):
    loud = [[f" {str(cell).upper()} " for cell in row] for row in rows]
    return as_csv([["People, by age"], [], *loud[:2], [], [""] * len(rows[0]), *loud[2:], ["Source: made up"]]).encode()


def _parquet(rows):
    data = io.BytesIO()
    pl.DataFrame(_records(rows), infer_schema_length=None).write_parquet(data)
    return data.getvalue()


def _xlsx(rows):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "strings_to_formulas": False}) as book:
        book.add_worksheet("About").write(0, 0, "Read me first")
        sheet = book.add_worksheet("Data")
        sheet.write(1, 1, "A title")
        for number, row in enumerate(rows, start=3):
            sheet.write_row(number, 1, row)
    return data.getvalue()


FORMS = {
    "clean": lambda rows: as_csv(rows).encode(),
    "bom": lambda rows: as_csv(rows, newline="\r\n").encode("utf-8-sig"),
    "utf16_tabs": lambda rows: as_csv(rows, "\t", "\r\n").encode("utf-16"),
    "european": _european,
    "typed_by_hand": _typed_by_hand,
    "json": lambda rows: json.dumps(_records(rows), indent=1).encode(),
    "jsonl_gz": lambda rows: gzip.compress("\n".join(map(json.dumps, _records(rows))).encode(), mtime=0),
    "parquet": _parquet,
    "xlsx": _xlsx,
}


def saved(path, content, form="clean"):
    """Writes text as it is, or rows in one of FORMS."""
    path.write_bytes(content.encode() if isinstance(content, str) else FORMS[form](content))
    return path
