from itertools import count

import pytest

from pyramid_solitaire import Game
from pyramid_solitaire._coach.solving import guess


@pytest.mark.parametrize(("hidden", "verdict"), [(5, "unwinnable"), (23, "unknown")])
def test_a_sample_with_no_win_is_no_proof(searcher, hidden, verdict):
    starts = (Game(number).position for number in count(1))
    guesses = (guess(searcher, start, start.unseen[-hidden:]) for start in starts)
    assert next(each for each in guesses if each.chance == 0).verdict == verdict
