"""Has each reader answer the sampled tasks, and marks the answers."""

from functools import cache

import duckdb
import polars as pl

from lifeloom.tasks.shortcuts.lessons import dev_lessons
from lifeloom.tasks.shortcuts.marking import mark
from lifeloom.tasks.shortcuts.matching_readers import Search, latest_mention, word_overlap
from lifeloom.tasks.shortcuts.memoriser import Memoriser
from lifeloom.tasks.shortcuts.reader_names import LATEST_MENTION, MEMORISER, WORD_OVERLAP
from lifeloom.tasks.shortcuts.sample import sampled_people
from lifeloom.tasks.shortcuts.topics import Topics

_MARKS = {"family": pl.String, "reader": pl.String, "cluster": pl.Int64, "score": pl.Float64, "chance": pl.Float64}


def reader_marks(connection: duckdb.DuckDBPyConnection) -> pl.DataFrame:
    """One row for each reader and task. The memoriser answers test people only, and only if there are dev keys."""
    lessons = dev_lessons(connection)
    memoriser = Memoriser(lessons) if lessons else None
    # A dev person's own keys are among the lessons, so their values are no candidates for a dev person.
    known, unknown, rows = Topics(lessons), Topics([]), []
    for cluster, person in enumerate(sampled_people(connection)):
        scores = memoriser.ngrams.scores_in(person.life) if memoriser and person.is_test else None
        history_at = cache(person.life.before)
        for task, key in person.tasks:
            search = Search(task, history_at(task.asked_at), known if person.is_test else unknown)
            answers = {WORD_OVERLAP: word_overlap(search), LATEST_MENTION: latest_mention(search)}
            if memoriser and scores:
                answers[MEMORISER] = memoriser.answer(search, scores)
            marks = {answer: mark(task, key, answer) for answer in set(answers.values())}
            rows += [(task.family, reader, cluster, marks[answer], key.chance) for reader, answer in answers.items()]
    return pl.DataFrame(rows, _MARKS, orient="row")
