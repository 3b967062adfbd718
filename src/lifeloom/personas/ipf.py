"""Iterative proportional fitting: of a table through ipfn, and of row weights where a table would be too large."""

import io
from collections.abc import Mapping
from contextlib import redirect_stdout

import numpy as np
from numpy.typing import NDArray

from lifeloom.core.errors import InputError

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

_CONVERGED = 1e-9
_ACCEPTED = 5e-4  # one persona in 2,000; targets at the edge of the possible are only ever approached
_MAX_SWEEPS = 5000


def fit_table(seed: Floats, margins: Mapping[str, tuple[tuple[int, ...], Floats]]) -> tuple[Floats, float]:
    """Fits the seed to named margins, each (axes in rising order, shares). Returns the table and its worst residual."""
    from ipfn.ipfn import ipfn

    shares = [np.array(margin, dtype=float) for _, margin in margins.values()]
    kept_axes = [list(axes) for axes, _ in margins.values()]
    # ipfn changes its input, prints, divides by empty margins and calls any standstill convergence.
    with redirect_stdout(io.StringIO()), np.errstate(all="ignore"):
        table = ipfn(np.array(seed, dtype=float), shares, kept_axes, rate_tolerance=1e-12).iteration()
    residuals = {
        name: float(np.abs(table.sum(axis=tuple(a for a in range(table.ndim) if a not in axes)) - margin).max())
        for name, (axes, margin) in margins.items()
    }
    return table, _checked(residuals)


def rake(weights: Floats, margins: Mapping[str, tuple[Ints, Floats]]) -> tuple[Floats, float]:
    """Scales row weights to named margins, each (category of every row, shares). Returns them and the residual."""
    raked = weights / weights.sum()
    previous = np.inf
    for _ in range(_MAX_SWEEPS):
        worst = 0.0
        for codes, shares in margins.values():
            current = np.bincount(codes, raked, len(shares))
            worst = max(worst, np.abs(current - shares).max())
            raked *= np.divide(shares, current, out=np.zeros(len(shares)), where=current > 1e-300)[codes]
        if worst < _CONVERGED or abs(previous - worst) < worst * 1e-5:
            break
        previous = worst
    residuals = {
        name: float(np.abs(np.bincount(codes, raked, len(shares)) - shares).max())
        for name, (codes, shares) in margins.items()
    }
    return raked, _checked(residuals)


def _checked(residuals: dict[str, float]) -> float:
    missed = [f'"{name}" (off by {gap:.1%})' for name, gap in residuals.items() if not gap <= _ACCEPTED]
    if missed:
        others = ", ".join(f'"{name}"' for name, gap in residuals.items() if gap <= _ACCEPTED)
        raise InputError(
            f"no weighting meets the margin {', '.join(missed)}{f' together with {others}' if others else ''}. "
            "The margins contradict each other, or too few kinds of people are there. Relax or remove one of them."
        )
    return max(residuals.values(), default=0.0)
