"""Measures how much of a release's talk is shared or stock, with no model: python benchmarks/talk.py RELEASE"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import duckdb
import polars as pl

from lifeloom.core.clock import MONTHS, WEEKDAYS
from lifeloom.dialogues.realism import realism_figures
from lifeloom.english.language import sentence_around, sentences, words
from lifeloom.evaluation.benchmark import open_source

LONG_SENTENCE, LONGEST_STOCK_PHRASE, LONG_TURN = 8, 7, 100  # words
FEWEST_USERS_OF_A_STOCK_PHRASE = 10
TABLES = ("personas", "relations", "entities", "sessions", "turns", "mentions", "evidence")


def names_in(tables: dict[str, pl.DataFrame]) -> set[str]:
    """Every word of a person's or a city's name, in lower case."""
    people = tables["entities"].filter(pl.col("kind") != "thing")["name"]
    named = [*tables["personas"]["name"], *tables["personas"]["city"], *tables["relations"]["name"], *people]
    return {word for name in named for word in words(name)}


def masked(said: Iterable[str], names: set[str]) -> str:
    """Dates count as numbers, and a run of masked words as one."""
    dates = {name.lower()[:size] for name in (*MONTHS, *WEEKDAYS) for size in (3, None)}
    hidden = ("#" if word in names or word in dates or re.search(r"\d", word) else word for word in said)
    return re.sub("#( #)+", "#", " ".join(hidden))


def figures(tables: dict[str, pl.DataFrame], seed: int = 0) -> dict[str, float]:
    chat = (
        tables["turns"].filter(channel="chat").join(tables["personas"].select("persona_id", "split"), on="persona_id")
    )
    names, user = names_in(tables), chat.filter(role="user")
    times, users, long = Counter[str](), defaultdict[str, set[str]](set), {"dev": list[str](), "test": list[str]()}
    for persona_id, split, text in user.select("persona_id", "split", "text").iter_rows():
        for said in filter(None, map(words, sentences(text))):
            times[" ".join(said)] += 1
            users[" ".join(said)].add(persona_id)
            long[split] += [masked(said, names)] if len(said) >= LONG_SENTENCE else []
    in_dev = set(long["dev"])
    stock = {
        sentence
        for sentence, people in users.items()
        if len(people) >= FEWEST_USERS_OF_A_STOCK_PHRASE and len(sentence.split()) <= LONGEST_STOCK_PHRASE
    }
    cited = tables["mentions"].join(tables["evidence"], on=["turn_id", "fact_id"], how="semi")
    starts = chat.join(cited.group_by("turn_id").agg(pl.col("span_start").min()), on="turn_id")
    led_in = [
        any(" ".join(words(before)) in stock for before in sentences(text[: sentence_around(text, (start, start))[0]]))
        for text, start in starts.select("text", "span_start").iter_rows()
    ]
    answers = [len(words(text)) >= LONG_TURN for text in chat.filter(role="assistant")["text"]]
    with duckdb.connect() as connection:
        for name in ("personas", "sessions", "turns"):
            connection.register(name, tables[name])
        realism = realism_figures(connection, seed)
    return {
        "Test's long user sentences that are in dev, masked": _share([each in in_dev for each in long["test"]]),
        "User sentences that are in another life": sum(n for s, n in times.items() if len(users[s]) > 1)
        / times.total(),
        "Evidence turns with a stock phrase before the evidence": _share(led_in),
        "Assistant turns of 100 words or more": _share(answers),
        "Distinct-2": realism["user_turns"]["distinct_2"],
        "Distinct-3": realism["user_turns"]["distinct_3"],
        "The user's long sentences that repeat within a history": realism["repeated_sentences"]["user"],
        "The assistant's long sentences that repeat within a history": realism["repeated_sentences"]["assistant"],
    }


def _share(cases: list[bool]) -> float:
    return sum(cases) / max(len(cases), 1)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    release = open_source(Path(sys.argv[1]))
    for measure, figure in figures({name: release.table(name) for name in TABLES}).items():
        print(f"{measure}: {figure:.3f}")
