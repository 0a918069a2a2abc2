"""Under Fair hints, deals that differ only in unseen cards get the same answers."""

import random

import pytest

from harness.seat import Seat
from pyramid_solitaire import Deal, Game, Rules
from tests.support import remark, rewind_in, twin_of


def all_that_is_shown(seat):
    view = seat.read("view")
    del view["revision"], view["game_id"]
    view["offers"] = [each for each in view["offers"] if each["does"] != "back"]
    return view, remark(seat), seat.write("hint")


def follow_fair_hints(seat):
    while (hint := seat.write("hint"))["moves"]:
        seat.play(hint["moves"])
    return hint


@pytest.mark.parametrize("number", [3566, 312844714])
def test_twins_are_told_the_same_all_through_a_game(seat, tmp_path, sample_size, number):
    chance, game = random.Random(number), Game(number)
    with Seat(tmp_path / "twin") as other:
        for each in (seat, other):
            each.set_options(fair_hints=True)
        seat.open(Deal(game.deal.cards))
        while game.position.unseen:
            shown = all_that_is_shown(seat)
            # The last few unseen cards are counted exactly, and are the likeliest to show through.
            is_late = len(game.position.unseen) < 7
            for _ in range(sample_size(1, 2) if is_late else game.made % sample_size(5, 1) == 0):
                other.open(twin_of(game, chance), moves=map(str, game.moves))
                other_shown = all_that_is_shown(other)
                assert other_shown == shown
            moves = shown[2]["moves"] or [str(game.legal_moves()[-1])]
            game.play(moves[0])
            seat.play(moves)


@pytest.mark.parametrize("number", [312844714, 500000025])
def test_fair_hints_and_rewinds_reach_a_win_without_going_round(seat, number):
    seat.set_options(fair_hints=True)
    seat.open(Deal.numbered(number))
    rewinds = []
    while (hint := follow_fair_hints(seat)) and seat.read("view")["board"]["status"] != "won":
        rewinds.append(rewind_in(hint))
        is_sure = seat.table.state.record.unseen < 2
        outlook = "It can be won from here." if is_sure else "There is a chance from here."
        assert hint["remarks"][0]["offers"][1]["afterwards"].endswith(outlook)
        seat.write("seek", made=rewind_in(hint))
        assert len(rewinds) < 7
    assert rewinds


def test_a_change_of_rules_is_not_regraded_unless_the_warning_is_on(seat):
    seat.read("view")
    assert seat.set_options(str(Rules.RELAXED), fair_hints=True).json()["kind"] == "any"
    assert seat.set_options(warn_when_lost=True).json()["kind"] == "regrade"
