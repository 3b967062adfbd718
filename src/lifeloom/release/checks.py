"""Runs one check, and holds the results of all of them."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal

import duckdb
from pydantic import Field

from lifeloom.core.documents import Model, parse_json, parse_model
from lifeloom.core.errors import LifeloomError
from lifeloom.release.kinds import Gate
from lifeloom.release.manifest import VALIDATION
from lifeloom.release.reader import Release
from lifeloom.release.sql_files import Sql

EXAMPLES = 5


class CheckResult(Model):
    name: str
    group: Literal["files", "contract", "sql", "gate"]
    about: str
    passed: bool  # whether it lets the release through, which an untested check does too
    status: str  # "passed" or "failed", or why nothing was tested
    failures: int = 0
    examples: list[str] = Field(default_factory=list)
    details: Any = None

    @property
    def outcome(self) -> Literal["passed", "failed", "untested"]:
        if not self.passed:
            return "failed"
        return "passed" if self.status == "passed" else "untested"

    def describe(self) -> str:
        more = [f"... {self.failures:,} in all"] if self.failures > len(self.examples) else []
        return "\n    ".join([f"{self.name} failed. {self.about}", *self.examples, *more])


class CheckCounts(Model):
    passed: int
    failed: int
    untested: int

    def describe(self) -> str:
        return f"{self.passed} passed, {self.failed} failed, {self.untested} untested"


def count_checks(checks: Iterable[CheckResult]) -> CheckCounts:
    """Counts each outcome. Only `validate` checks the files, so those checks count only when they fail."""
    outcomes = Counter(check.outcome for check in checks if check.group != "files" or not check.passed)
    return CheckCounts(passed=outcomes["passed"], failed=outcomes["failed"], untested=outcomes["untested"])


class Validation(Model):
    format_version: int = 1  # of validation.json, not of the release
    content_id: str
    passed: bool
    checks: list[CheckResult]

    @classmethod
    def of(cls, content_id: str, checks: list[CheckResult]) -> "Validation":
        return cls(content_id=content_id, passed=all(check.passed for check in checks), checks=checks)

    @property
    def counts(self) -> CheckCounts:
        return count_checks(self.checks)

    @property
    def gates(self) -> dict[str, Any]:
        """The details of each shortcut gate, by the name of its check."""
        return {check.name: check.details or {} for check in self.checks if check.group == "gate"}


def recorded_validation(release: Release) -> Validation:
    """Reads the results that the build stored in the release."""
    path = release.file(VALIDATION)
    return parse_model(Validation, parse_json(path.read_text(encoding="utf-8"), str(path)), str(path))


def result_of(
    name: str, group: Literal["files", "contract", "sql"], about: str, faults: list[str], failures: int | None = None
) -> CheckResult:
    return CheckResult(
        name=name,
        group=group,
        about=about,
        passed=not faults,
        status="failed" if faults else "passed",
        failures=len(faults) if failures is None else failures,
        examples=faults[: EXAMPLES * 4],
    )


def require_passed(results: list[CheckResult]) -> None:
    if failed := [result.describe() for result in results if not result.passed]:
        raise LifeloomError("\n".join(["No release was made, because a check failed.", *failed]))


def run_sql_check(connection: duckdb.DuckDBPyConnection, check: Sql) -> CheckResult:
    try:
        [(failures, rows)] = connection.execute(
            f"select count(*), min(to_json(offending)::varchar, {EXAMPLES}) from (\n{check.text}\n) as offending"
        ).fetchall()
    except (duckdb.OutOfMemoryException, duckdb.InterruptException, duckdb.IOException):
        raise  # the machine's trouble, not the data's
    except duckdb.Error as error:
        return result_of(check.name, "sql", check.about, [f"the query could not run: {error}"])
    return result_of(check.name, "sql", check.about, [row[:400] for row in rows or []], failures)


def run_gate(connection: duckdb.DuckDBPyConnection, gate: Gate) -> list[CheckResult]:
    return [
        CheckResult(
            name=found["name"],
            group="gate",
            about="The tasks must not yield to this shortcut.",
            passed=found["passed"],
            status=found["status"],
            failures=0 if found["passed"] else 1,
            examples=found.get("faults", []),
            details=found["details"],
        )
        for found in gate(connection)
    ]
