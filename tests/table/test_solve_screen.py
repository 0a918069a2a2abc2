"""What the Solve screen is told of entries that are short of something."""

import pytest

from pyramid_solitaire import Game, Rules
from pyramid_solitaire._engine.position import play_line
from pyramid_solitaire._table.aiming import advice_for
from tests.support import SAMPLE

RANKS = [card[0] for card in SAMPLE.cards]
BEGUN = [*RANKS[:21], "--", *RANKS[22:27], "--"]


def ask(seat, pyramid, stock, followed=(), **piles):
    parts = {"pyramid": pyramid, "stock": stock, **piles}
    body = {"parts": parts, "rules": "2/pyramid", "followed": [*followed]}
    return seat.post("/_api/solve/answer", json=body).json()


@pytest.mark.parametrize(
    ("ranks", "said"),
    [
        (RANKS[:51], "The card not typed is the last 4."),
        (RANKS[:5] + RANKS[6:], "If it was skipped"),
        (RANKS[:28], "Which card has turned up?"),
    ],
)
def test_cards_that_were_not_typed_are_worked_out_or_asked_for(seat, ranks, said):
    stock = ranks[28:] + ["??"] * (52 - len(ranks))
    assert said in ask(seat, ranks[:28], stock)["summary"]


def test_a_game_that_is_begun_needs_its_piles(seat):
    said = "Add the cards that are left outside the pyramid, in their piles."
    assert ask(seat, BEGUN, [], waste=[])["error"] == said


def test_a_correction_keeps_only_the_steps_that_still_fit(seat):
    followed = [step["moves"] for step in ask(seat, RANKS[:28], RANKS[28:])["steps"][:2]]
    for (one, other), kept in (((0, 1), 2), ((21, 23), 1)):
        pyramid = RANKS[:28]
        pyramid[one], pyramid[other] = pyramid[other], pyramid[one]
        assert ask(seat, pyramid, RANKS[28:], followed)["starts_after"] == kept


def test_a_pasted_link_is_named_as_our_deal(seat):
    link = "https://example.org/pyramid?deal=12"
    assert "This is our deal 12." in seat.read("solve/read", text=link, rules="0/all")["caution"]


def challenge(seat, aim, need, ranks=RANKS, followed=(), **others):
    parts = {"pyramid": ranks[:28], "stock": ranks[28:]}
    asked = {"parts": parts, "rules": "2/pyramid", "followed": [*followed], **others}
    return seat.read("solve/answer", aim=aim, need=need, **asked)


def test_a_need_stops_the_steps_and_counts_from_the_cards_as_entered(seat):
    whole = challenge(seat, "points", 100)
    assert whole["summary"] == "These steps meet the challenge, and no way is shorter."
    assert (whole["gains"][0], whole["gains"][-2] < 100 <= whole["gains"][-1]) == (0, True)
    moves = [step["moves"] for step in whole["steps"]]
    later = challenge(seat, "points", 100, followed=moves[:-3])
    assert later["gains"][0] == whole["gains"][-4] > 0
    assert later["gains"][-2] < 100 <= later["gains"][-1]
    done = challenge(seat, "points", 100, followed=moves)
    assert (done["summary"], done["steps"]) == ("The challenge is met.", [])
    assert done["gains"] == whole["gains"][-1:]


def test_a_cleared_board_counts_once_its_last_step_is_made(seat):
    gains = challenge(seat, "boards", 3)["gains"]
    assert (set(gains[:-1]), gains[-1]) == ({0}, 1)


def test_a_board_that_is_not_enough_says_what_clearing_it_gives(seat):
    parts = {"pyramid": ["Q", *["--"] * 27], "stock": [*"A2673JT"], "waste": []}
    asked = {"parts": parts, "rules": "0/pyramid"}
    most = challenge(seat, "6", 12, **asked)
    said = "The most from here is one 6. Clearing the board gives no 6."
    assert (most["summary"], most["gains"][-1]) == (said, 1)
    assert challenge(seat, "6", 12, must_win=True, **asked)["gains"][-1] == 0


def test_a_search_that_runs_out_gives_its_verdict_and_its_best_so_far(searcher):
    start = Game(1804, Rules(game="tuts-tomb")).position
    advice = advice_for(searcher.within(3), start, "points", 2400, must_win=False)
    assert advice.summary == (
        "The game can be won. This board is not enough. The search ran out, and its best so far is"
        f" {play_line(start, advice.line).score:,} points."
    )
