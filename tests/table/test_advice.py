import pytest

from harness.seat import Seat
from pyramid_solitaire import Deal, Position, Rules
from pyramid_solitaire._coach.grading import grade_of
from pyramid_solitaire._engine.grades import GRADES
from tests.support import NEEDS_A_PEEK, SAMPLE, offered


@pytest.mark.parametrize("kind", GRADES)
def test_new_game_remembers_its_kind_and_proves_it_under_the_rules(seat, searcher, kind):
    seat.set_options("2/pyramid")
    seat.write("new", kind=kind)
    view = seat.write("new")
    assert view["kind"] == kind
    assert grade_of(searcher, Deal.numbered(view["number"]), Rules.RELAXED) == kind


def test_a_deal_that_new_rules_spoil_is_no_longer_called_winnable(seat, searcher):
    seat.set_options("2/pyramid").raise_for_status()
    while searcher.can_win(Position(Deal.numbered(seat.write("new", kind="hard")["number"]))):
        pass
    view = seat.set_options("0/all").json()
    assert (view["kind"], view["headline"], offered(view)) == ("regrade", "Classic", [])
    assert (view["can"]["regrade"], view["can"]["grade"]) == (True, True)
    assert seat.read("grade", revision=view["revision"]) == {
        "grade": "unwinnable",
        "headline": "Classic · Unwinnable",
        "remark": "Unwinnable. No line of play wins this deal under these rules.",
    }


def test_finishing_needs_an_empty_pyramid(seat):
    seat.open(SAMPLE)
    assert seat.attempt("finish").status_code == 422


def test_the_very_first_launch_deals_a_true_easy_game_and_hints_at_once(seat, searcher):
    view = seat.read("view")
    assert (view["kind"], grade_of(searcher, Deal.numbered(view["number"]), Rules())) == (
        "easy",
    ) * 2
    assert seat.write("hint")["moves"]


def mark_of_the_last_move(seat, **game):
    return seat.write("review/comment", made=NEEDS_A_PEEK.made - 1, **game)["title"]


def test_a_move_is_excused_only_if_hint_gave_it_and_on_every_device(seat, tmp_path):
    *before, peeked = map(str, NEEDS_A_PEEK.moves)
    seat.open(NEEDS_A_PEEK.deal, moves=[*before, peeked])
    assert mark_of_the_last_move(seat) == "Mistake"
    with Seat(tmp_path / "elsewhere") as other:
        other.take_in(seat.export())
        seat.write("undo")
        assert seat.write("hint")["moves"] == [peeked]
        # The Kings go in the other order.
        seat.write("restart")
        seat.play([before[1], before[0], *before[2:], peeked])
        assert mark_of_the_last_move(seat) == "Hinted"
        assert seat.write("review/summary")["remark"] == "You made no error."
        seat.write("new")
        seat.play(["draw"])
        other.take_in(seat.export())
        game = other.read("games")["games"][-1]["id"]
        assert mark_of_the_last_move(other, id=game) == "Hinted"
        while other.write("progress/study"):
            pass
        assert other.read("progress")["accuracy"] in (None, "100%")


def test_a_fair_hint_that_remembers_cards_from_before_an_undo_is_excused_too(seat):
    *before, peeked = map(str, NEEDS_A_PEEK.moves)
    seat.set_options(fair_hints=True)
    seat.open(NEEDS_A_PEEK.deal, moves=[*before, *["draw"] * 22])
    seat.write("seek", made=len(before))
    assert seat.write("hint")["moves"] == [peeked]
    seat.play([peeked])
    assert mark_of_the_last_move(seat) == "Hinted"
