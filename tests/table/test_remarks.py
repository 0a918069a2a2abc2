"""What the coach says on the table, asked and unasked."""

from pyramid_solitaire import Game, Rules, solve
from pyramid_solitaire._coach.lesson import LESSON_DEAL
from tests.support import (
    BLUNDER,
    NEEDS_A_PEEK,
    NO_PAIRS,
    SAMPLE,
    SAMPLE_LOSS,
    SAMPLE_WIN,
    WON_GAMES,
    blunder_then_leave,
    offered,
    remark,
)

BEFORE_THE_LOSS = SAMPLE_LOSS[:4]


def hint(seat, **body):
    return seat.write("hint", **body)["remarks"]


def retry(seat, kept=4):
    return seat.write("remark", today="2026-03-10", retry_from=kept)


def actions(said):
    return [(each["does"], each["body"], each["is_primary"]) for each in said["offers"]]


def test_a_hint_shows_a_pair_by_one_card_and_then_whole_with_a_reason(seat):
    seat.open(SAMPLE, moves=BEFORE_THE_LOSS)
    first, second = hint(seat)
    assert (first["text"], first["hinted"], first["blocking"]) == (
        "Pair 2♦ with a Jack. Press Hint again to see the pair.",
        ["2d"],
        [],
    )
    assert second["text"].startswith("Pair 2♦ and J♥. Avoid pairing 2♥ with J♥. That leaves the 2♦")
    assert (second["hinted"], second["blocking"]) == (["2d", "Jh"], ["2h"])


def test_the_card_to_look_at_is_the_one_in_the_pyramid(seat):
    seat.write("lesson")
    seat.play(["6h+7s", "Kd", "Ah+Qc", "4s+9h", "3c+Ts", "draw", "Ac+Qh"])
    pyramid, looked_at = {*LESSON_DEAL.cards[:28]}, []
    for _ in range(12):
        advice = seat.write("hint")
        first, whole = advice["remarks"][0]["hinted"], advice["remarks"][-1]["hinted"]
        if len(whole) == 2 and pyramid & {*whole} == {whole[1]}:
            looked_at.append(first == whole[1:])
        seat.play(advice["moves"][:1])
    assert {*looked_at} == {True}


def test_a_hint_that_has_peeked_says_so_at_each_press(seat):
    seat.open(NEEDS_A_PEEK.deal, moves=map(str, NEEDS_A_PEEK.moves[:-1]))
    first, second = hint(seat)
    peeked = "Hint has peeked at the stock: the move that looks best would lose."
    assert first["text"] == f"Pair 2♠ with a Jack. Press Hint again to see the pair. {peeked}"
    assert second["text"] == f"Pair 2♠ and J♣. {peeked}"


def test_a_king_or_a_draw_is_hinted_at_one_press(seat):
    seat.open(NEEDS_A_PEEK.deal)
    (king,) = hint(seat)
    assert (king["text"], king["hinted"], king["hints_stock"]) == ("Remove K♣.", ["Kc"], False)
    seat.open(SAMPLE, moves=SAMPLE_LOSS[:2])
    (draw,) = hint(seat)
    assert draw["text"] == "Press Draw. Taking a card now would leave you fewer chances."
    assert (draw["hinted"], draw["hints_stock"]) == ([], True)


def test_a_hint_in_a_lost_game_offers_the_review_and_a_rewind(seat):
    seat.open(SAMPLE, moves=SAMPLE_LOSS)
    (lost,) = hint(seat)
    assert (lost["text"], offered(lost)) == (
        "This game can no longer be won.",
        ["Review", "Rewind"],
    )
    assert actions(lost) == [("review", {}, False), ("try-again", {"made": 4}, True)]
    assert lost["offers"][1]["afterwards"] == "Went back 3 moves. It can be won from here."


def test_a_hint_in_a_hopeless_deal_says_that_it_is_stuck_and_offers_the_next(seat):
    seat.open(NO_PAIRS, moves=["draw"] * 23)
    (lost,) = hint(seat)
    assert lost["text"] == "No moves left. This deal cannot be won, and never could."
    assert actions(lost) == [("review", {}, False), ("new", {}, True)]
    assert seat.write("hint/answer") is None


def test_a_hint_in_a_won_game_says_nothing(seat):
    seat.open(SAMPLE, moves=SAMPLE_WIN)
    assert [(each["text"], each["offers"]) for each in hint(seat)] == [(None, [])]


def test_nothing_is_said_or_to_be_asked_after_an_ordinary_move_even_one_that_loses(seat):
    assert not seat.open(SAMPLE, moves=SAMPLE_LOSS)["can"]["remark"]
    assert seat.write("remark", today="2026-03-10") == {"remark": None, "is_retrying": False}


def test_the_warning_comes_after_the_losing_move_and_is_no_help(seat):
    seat.set_options(warn_when_lost=True)
    assert (seat.open(SAMPLE, moves=BEFORE_THE_LOSS)["can"]["remark"], remark(seat)) == (True, None)
    seat.play(["draw"])
    assert remark(seat)["offers"][1]["afterwards"] == "Went back 1 move. It can be won from here."
    assert not seat.table.state.record.helped


def test_a_losing_move_is_tried_again_until_the_win_is_kept(seat):
    game_id = seat.open(SAMPLE, moves=BEFORE_THE_LOSS)["game_id"]
    begun = retry(seat)
    assert begun["remark"]["text"] == "Find a move that keeps this game winnable."
    assert (actions(begun["remark"]), begun["is_retrying"]) == ([("show-answer", {}, False)], True)
    seat.play(["draw"])
    missed = retry(seat)
    assert (missed["remark"]["text"], missed["is_retrying"]) == ("That move loses too.", True)
    assert actions(missed["remark"]) == [("try-again", {"id": game_id, "made": 4}, True)]
    seat.play(["draw"])
    assert retry(seat) == {"remark": None, "is_retrying": False}
    seat.write("seek", made=4)
    seat.play(["2d+Jh"])
    kept = retry(seat)
    assert (kept["remark"]["text"], kept["is_retrying"]) == (
        "That works: the game can still be won.",
        False,
    )


def test_the_answer_knows_every_card_and_counts_as_help(seat):
    seat.set_options(fair_hints=True)
    seat.open(NEEDS_A_PEEK.deal, moves=map(str, NEEDS_A_PEEK.moves[:-1]))
    assert seat.write("hint/answer")["hinted"] == ["2s", "Jc"]
    assert seat.table.state.record.helped
    seat.open(NEEDS_A_PEEK.deal)
    assert seat.write("hint/answer")["text"] == "Remove K♣. 3 other moves win too."


def test_finish_is_offered_once_only_the_piles_are_left(seat):
    games = (Game(deal, rules, moves) for rules, deal, moves in WON_GAMES)
    game = next(each for each in games if not any(each.position_after(each.made - 1).pyramid))
    *before, last = (
        str(move) for made, move in enumerate(game.moves) if any(game.position_after(made).pyramid)
    )
    view = seat.open(game.deal, game.rules, before)
    assert (view["can"]["remark"], remark(seat)) == (False, None)
    assert seat.play([last])["can"]["remark"]
    assert (remark(seat)["text"], actions(remark(seat))) == (
        "The rest can be cleared.",
        [("finish", {}, True)],
    )
    assert not seat.write("finish")["can"]["remark"]


def test_a_daily_is_greeted_with_the_streak_unless_it_is_still_to_come(seat):
    view = seat.write("daily", day="2026-03-10", rules=str(Rules.RELAXED))
    assert (view["message"], view["can"]["remark"]) == (
        "The deal of 10 Mar, the same for everyone.",
        True,
    )
    assert remark(seat)["text"] == f"{view['message']} Win today’s to start a streak."
    assert remark(seat, today="2026-03-09") is None
    assert (seat.play(["draw"])["can"]["remark"], remark(seat)) == (False, None)
    seat.write("undo")
    seat.play(map(str, solve(Game(view["number"], Rules.RELAXED).position).moves))
    seat.write("daily", day="2026-03-11")
    assert remark(seat, today="2026-03-11")["text"].endswith(" for everyone. Streak: 1 day.")
    assert not seat.write("challenge/daily", day="2026-03-10")["can"]["remark"]


def test_a_puzzle_is_judged_once_it_is_answered(seat):
    blunder_then_leave(seat)
    view = seat.write("puzzle/open", id=seat.write("puzzle/find"))
    assert (view["can"]["remark"], retry(seat, view["board"]["made"])["remark"]) == (False, None)
    assert seat.play([str(BLUNDER.moves[-1])])["can"]["remark"]
    wrong = remark(seat)
    assert (wrong["text"].startswith("Not the best. That "), bool(wrong["blocking"])) == (
        True,
        True,
    )
    assert actions(wrong) == [("seek", {"made": 5}, True), ("next-puzzle", {}, False)]
    seat.write("undo")
    advice = seat.write("hint")
    assert len(advice["remarks"]) == 1
    seat.play(advice["moves"])
    assert remark(seat)["text"].startswith("Right! Avoid ")
    seat.play(seat.read("view")["board"]["legal_moves"][:1])
    assert (remark(seat)["text"], actions(remark(seat))) == (None, [("next-puzzle", {}, True)])


def test_rewind_in_a_challenge_promises_one_star_only(seat):
    seat.write("challenge/new", kind="moves")
    seat.play([*["draw"] * 24, "redeal", *["draw"] * 20])
    (rewind,) = (o for o in seat.write("hint")["remarks"][0]["offers"] if o["label"] == "Rewind")
    assert rewind["afterwards"].endswith("At least one star is in reach.")
