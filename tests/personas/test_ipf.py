import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from ipfn.ipfn import ipfn

from lifeloom.core.errors import InputError
from lifeloom.personas.ipf import fit_table, rake

quick = settings(derandomize=True, deadline=None, max_examples=40, database=None)


@st.composite
def problems(draw):
    """A seed, and the one-way margins of another table of its shape."""
    shape = draw(array_shapes(min_dims=2, max_dims=4, min_side=2, max_side=4))
    seed, other = (draw(arrays(float, shape, elements=st.floats(0.1, 10))) for _ in range(2))
    return seed, [margin(other / other.sum(), axis) for axis in range(len(shape))]


def margin(table, axis):
    return np.moveaxis(table, axis, 0).reshape(table.shape[axis], -1).sum(axis=1)


def odds_ratio(table):
    corner = table[(slice(2), slice(2), *[0] * (table.ndim - 2))]
    return corner[0, 0] * corner[1, 1] / (corner[0, 1] * corner[1, 0])


@quick
@given(problems())
def test_a_fit_meets_the_margins_and_keeps_the_seeds_associations(problem):
    seed, margins = problem
    before = seed.copy()
    table, residual = fit_table(seed, {str(axis): ((axis,), shares) for axis, shares in enumerate(margins)})
    assert residual == pytest.approx(max(abs(margin(table, a) - m).max() for a, m in enumerate(margins)), abs=1e-12)
    assert residual < 1e-4
    assert odds_ratio(table) == pytest.approx(odds_ratio(seed))
    assert (seed == before).all()


@quick
@given(problems())
def test_raking_rows_gives_what_ipfn_gives_for_their_table(problem):
    seed, margins = problem
    axes = [[axis] for axis in range(seed.ndim)]
    expected = ipfn(seed.copy(), list(margins), axes, convergence_rate=1e-10, rate_tolerance=0).iteration()
    # Two rows of unequal weight stand in each cell.
    codes = np.tile(np.indices(seed.shape).reshape(seed.ndim, -1), 2)
    weights = np.concatenate([seed.ravel() * 0.3, seed.ravel() * 0.7])
    raked, _ = rake(weights, {str(axis): (codes[axis], shares) for axis, shares in enumerate(margins)})
    np.testing.assert_allclose(raked.reshape(2, -1), np.outer([0.3, 0.7], expected.ravel()), atol=1e-7)


@pytest.mark.parametrize(
    ("seed", "rows"),
    [
        ([[1, 0], [0, 1]], [0.9, 0.1]),
        ([[1, 1], [0, 0]], [0.5, 0.5]),
        ([[1, 1], [1, 1]], [0.9, 0.9]),
        ([[1, np.nan], [1, 1]], [0.5, 0.5]),
    ],
)
def test_a_fit_that_ipfn_lets_pass_is_refused(seed, rows, capsys):
    with pytest.raises(InputError, match='margin "sex"'):
        fit_table(np.array(seed), {"sex": ((0,), np.array(rows)), "area": ((1,), np.array([0.5, 0.5]))})
    assert capsys.readouterr().out == ""
