"""What a view and a review tell the page, so that it has nothing to decide."""

import pytest

from pyramid_solitaire import Rules
from tests.support import NO_PAIRS, SAMPLE, SAMPLE_LOSS, SAMPLE_WIN

ALL = "You win when all 52 cards are gone."
PYRAMID = "You win when the pyramid is gone. Cards may stay in the piles."
DRAW = "No pair? Press Draw for the next card."
DRAW_SOME = "No pair? Press Draw for the next cards."
ONE_PASS = "You get one pass through the stock."
TWICE = "When the stock is empty you may redeal twice."
OFTEN = "When the stock is empty you may redeal as often as you like."
OVERLAP = "A card may pair with the last card that covers it."
OPEN_SIDES = "The ends of a row are free once either cover is gone."


@pytest.mark.parametrize(
    ("rules", "in_force", "tips_for", "abilities"),
    [
        ("0/all", [ALL, DRAW, ONE_PASS], "0/all", []),
        ("unlimited/all", [ALL, DRAW, OFTEN], "2/all", []),
        (
            "2/pyramid/overlap/open-sides",
            [PYRAMID, DRAW, TWICE, OVERLAP, OPEN_SIDES],
            "2/pyramid",
            ["count_redeals"],
        ),
        ("tuts-tomb", [PYRAMID, DRAW_SOME, OFTEN, OVERLAP], None, ["fan"]),
        ("apophis", [ALL, DRAW_SOME, TWICE], None, ["fan", "count_redeals"]),
        ("giza", [ALL, "The top card of each pile can be used too."], None, []),
    ],
)
def test_help_and_the_controls_follow_the_rules(seat, rules, in_force, tips_for, abilities):
    view = seat.open(SAMPLE, Rules.parse(rules))
    assert view["help"]["title"] == f"This game: {view['rules_title']}"
    assert (view["help"]["rules"], view["help"]["tips_for"]) == (in_force, tips_for)
    assert [name for name in ("fan", "count_redeals") if view["can"][name]] == abilities


def test_help_and_options_name_what_is_being_played(seat):
    assert seat.read("view")["help"]["tips_title"] == "Five tips for Classic"
    view = seat.write("challenge/daily", day="2026-03-10")
    assert view["help"] == {
        "title": "This challenge: Relaxed",
        "rules": [view["message"], DRAW, TWICE],
        "tips_for": None,
        "tips_title": None,
    }
    assert view["rules_note"] == "This challenge keeps its rules (Relaxed)."
    assert seat.write("lesson")["help"]["title"].startswith("This guided deal: ")


def test_the_headline_has_the_grade_when_that_is_known(seat):
    assert seat.read("view")["headline"] == "Classic · Easy"
    assert seat.open(SAMPLE)["headline"] == "Classic"


@pytest.mark.parametrize(
    ("rules", "said", "no_turn"),
    [
        ("0/all", "No moves left.", "No moves left. No redeal is left."),
        ("1/all", "No moves left. Redealing would bring no pair.", None),
    ],
)
def test_a_stuck_game_says_why(seat, rules, said, no_turn):
    assert seat.open(NO_PAIRS, Rules.parse(rules), ["draw"])["message"] == ""
    view = seat.play(["draw"] * 23)
    assert (view["message"], view["board"]["no_turn"], view["can"]["draw"]) == (said, no_turn, True)


def test_a_won_game_has_no_draw(seat):
    view = seat.open(SAMPLE, moves=SAMPLE_WIN)
    assert (view["message"], view["can"]["draw"]) == ("You won!", False)


@pytest.mark.parametrize(
    ("deal", "rules", "moves", "expected"),
    [
        (SAMPLE, "0/all", SAMPLE_LOSS, (4, 4, "Watch a win", True, False)),
        (SAMPLE, "0/all", SAMPLE_WIN, (0, None, "Watch a win", True, True)),
        (SAMPLE, "0/all", SAMPLE_WIN[:2], (2, None, None, True, False)),
        (NO_PAIRS, "giza", [], (0, None, None, False, False)),
    ],
    ids=["lost", "won", "winnable", "unwinnable"],
)
def test_a_review_says_where_it_opens_and_what_it_offers(seat, deal, rules, moves, expected):
    seat.open(deal, Rules.parse(rules), moves)
    review = seat.write("review")
    names = ("opens_at", "retry_limit", "watch_label", "has_luck", "counts_fewest")
    assert tuple(review[name] for name in names) == expected


def test_each_step_of_a_review_names_and_marks_the_next_move(seat):
    def step(made):
        found = seat.write("review/step", made=made)
        return found["caption"], found["hinted"], found["hints_stock"]

    seat.open(SAMPLE, moves=SAMPLE_LOSS)
    assert [*map(step, (0, 4, 7))] == [
        ("Next, move 1: pairing 5♦ with 8♦", ["5d", "8d"], False),
        ("Next, move 5: drawing J♥", ["Jh"], False),
        ("Last position", [], False),
    ]
    seat.open(NO_PAIRS, Rules(game="tuts-tomb"), [*["draw"] * 8, "redeal"])
    assert [*map(step, (0, 8))] == [
        ("Next, move 1: drawing", [], True),
        ("Next, move 9: redealing", [], False),
    ]
