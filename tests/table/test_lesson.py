"""The welcome and the guided deal."""

import json
import random

from pyramid_solitaire import Position
from pyramid_solitaire._coach.lesson import LESSON_DEAL, lesson_at
from tests.support import SAMPLE, offered


def test_only_a_new_players_first_deal_welcomes_and_not_for_long(seat):
    def welcomes(view):
        return "Learn in a minute" in offered(view)

    after_moves = [welcomes(seat.play(["draw"])) for _ in range(6)]
    assert (after_moves, welcomes(seat.open(SAMPLE))) == ([True] * 5 + [False], False)


def test_the_guided_deal_is_won_by_following_it_and_never_counts(seat):
    seat.set_options(fair_hints=True)
    begun = seat.open(SAMPLE, moves=["draw"])
    before, view, taught = seat.read("statistics"), seat.write("lesson"), []
    while any(view["board"]["pyramid"]):
        taught.append(view["move_to_show"])
        view = seat.play([taught[-1] or view["board"]["legal_moves"][0]])
    assert taught[:8] == ["6h+7s", "Kd", "Ah+Qc", "4s+9d", "draw", "3c+Ts", "2d+Jh", None]
    assert "all 52 cards must go" in view["message"]
    assert seat.write("finish")["board"]["status"] == "won"
    assert seat.write("result", today="2026-03-10")["streak"]["figure"] is None
    assert (seat.read("statistics"), len(json.loads(seat.export())["games"])) == (before, 1)
    assert seat.write("back")["game_id"] == begun["game_id"]


def test_whatever_is_played_the_guide_points_only_at_legal_moves():
    for seed in range(100):
        position, chance = Position(LESSON_DEAL), random.Random(seed)
        while moves := position.legal_moves():
            assert lesson_at(position).move in (None, *map(str, moves))
            position = position.play(chance.choice(moves))
