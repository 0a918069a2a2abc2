import pytest

from pyramid_solitaire import Deal, Position, Rules
from pyramid_solitaire._coach.grading import grade_of
from pyramid_solitaire._engine.grades import GRADES
from tests.support import SAMPLE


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
    assert view["kind"] == "regrade"
    assert seat.read("grade", revision=view["revision"]) == "unwinnable"


def test_finishing_needs_an_empty_pyramid(seat):
    seat.open(SAMPLE)
    assert seat.attempt("finish").status_code == 422


def test_the_very_first_launch_deals_a_true_easy_game_and_hints_at_once(seat, searcher):
    view = seat.read("view")
    assert (view["kind"], grade_of(searcher, Deal.numbered(view["number"]), Rules())) == (
        "easy",
    ) * 2
    assert seat.write("hint")["moves"]
