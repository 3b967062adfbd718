"""The account of a sample: figures for the release, and sentences for the user."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import polars as pl

from lifeloom.personas.balance import TOLERANCE
from lifeloom.personas.ipf import Ints
from lifeloom.personas.pool import Pool
from lifeloom.personas.profiles import Profiles
from lifeloom.readers.checkins import Checkins


class Account:
    def __init__(self, residual: float, notes: Iterable[str]) -> None:
        self.report: dict[str, Any] = {"ipf_residual": round(residual, 9)}
        self.notes = list(notes)

    def add_margins(self, marginals: pl.DataFrame, size: int) -> None:
        gap = (pl.col("sampled_count") - pl.col("target_share") * size).abs()
        worst = marginals.with_columns(gap=gap).sort("gap", maintain_order=True).row(-1, named=True)
        self.report["worst_margin_gap"] = round(worst["gap"], 2)
        if worst["gap"] > TOLERANCE:
            self.notes.append(
                f'The margin "{worst["dimension"]}" is {worst["gap"]:.1f} personas off in "{worst["category"]}". '
                "Balance on fewer columns, or give more rows."
            )

    def add_profiles(self, profiles: Profiles, pool: Pool, drawn: Ints, countries: int) -> None:
        name = profiles.path.name
        weights = np.bincount(pool.sources, pool.weights)
        left_out = dict(profiles.left_out)
        if unwanted := int((weights == 0).sum()):
            left_out["no share in the targets"] = unwanted
        effective = float(weights.sum() ** 2 / (weights**2).sum())  # Kish's formula
        _, uses = np.unique(pool.sources[drawn], return_counts=True)
        blanks = profiles.blanks()
        self.report |= {
            "rows_read": profiles.rows,
            "rows_left_out": left_out,
            "effective_sample_size": round(effective, 1),
            "repeated_rows": int((uses > 1).sum()),
            "most_uses_of_a_row": int(uses.max()),
            "rows_filled_in": dict(blanks),
        }

        read_as = ", ".join(f'{field} from "{column}"' for field, column in profiles.fields_read().items())
        self.notes += [f"{name}: read {read_as}.", *profiles.notes, *_left_out(name, left_out, profiles.rows)]
        self.notes.append(
            f"{name}: {len(drawn):,} personas from {len(uses):,} different rows ({(uses > 1).sum():,} repeated); "
            f"the effective sample size is {effective:,.0f}."
        )
        if blanks.pop("country", 0) and countries > 1:
            self.notes.append(f"{name}: rows without a country got one by population. --country says where they live.")
        if blanks:
            listed = ", ".join(f"{field} ({count:,} rows)" for field, count in blanks.items())
            self.notes.append(f"{name}: drawn from the country's figures where the file leaves it open: {listed}.")

    def add_checkins(self, checkins: Checkins, size: int) -> None:
        users = checkins.visits.height
        self.report["checkins"] = {"rows_read": checkins.rows, "rows_left_out": checkins.left_out, "users": users}
        self.notes += [*checkins.notes, *_left_out("Check-ins", checkins.left_out, checkins.rows)]
        if users < size:
            self.notes.append(f"Check-ins: {size:,} personas share the trajectories of {users:,} users.")


def _left_out(name: str, counts: dict[str, int], rows: int) -> list[str]:
    return [f"{name}: left out {count:,} of {rows:,} rows: {reason}." for reason, count in counts.items()]
