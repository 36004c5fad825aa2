"""Which of an engine's reports is taken for its answer."""

import pytest

from generator.engine.uci import last_iteration


def report(*depths, **more):
    return [
        {"depth": depth, "multipv": rank, "pv": [rank], **more}
        for rank, depth in enumerate(depths, 1)
    ]


@pytest.mark.parametrize("while_slow", [[], report(9, 8), report(9, 9)])
@pytest.mark.parametrize("last", [report(9, 8), report(9, 9)])
def test_an_iteration_that_was_cut_short_never_counts(while_slow, last):
    assert last_iteration([*report(7, 7), *report(8, 8), *while_slow, *last], 2) == report(8, 8)


def test_a_single_line_counts_unless_it_is_only_a_bound():
    assert last_iteration([*report(8), *report(9)], 1) == report(9)
    assert last_iteration([*report(8), *report(9, lowerbound=True)], 1) == report(8)
