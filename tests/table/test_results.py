"""The card that ends a game, the daily's streak, and scores and grades in the statistics."""

import re

import pytest

from harness.seat import Seat
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire._coach.dealing import listed_deals
from tests.support import (
    FAMILY_PRESETS,
    NO_PAIRS,
    SAMPLE,
    SAMPLE_WIN,
    can_go_back,
    day_on_show,
    run,
    stored_by_release_1,
    win,
)


def result(seat, today="2026-03-10"):
    card = seat.write("result", today=today)
    return card | card["conclusion"] | {"streak": card["streak"]["figure"]}


def play_to_the_end(seat):
    while moves := seat.read("view")["board"]["legal_moves"]:
        seat.play(moves[:1])


def win_daily(seat, day, rules="0/all"):
    number = seat.write("daily", day=day, rules=rules)["number"]
    seat.play(map(str, solve(Game(number, Rules.parse(rules)).position).moves))


def test_records_are_against_the_other_games(seat):
    seat.open(SAMPLE, moves=["draw"] * 24)
    play_to_the_end(seat)
    lost = result(seat)
    assert (lost["title"], lost["records"], lost["streak"]) == ("Out of moves", [], "0")
    assert re.fullmatch(r"Go back \d+ moves, and you can still win\.", lost["verdict"])
    win(seat, 90_000)
    assert (result(seat)["records"], result(seat)["streak"]) == (["First win under Classic"], "1")
    assert (result(seat)["to_share"], result(seat)["counts_fewest"]) == ([], True)
    assert seat.write("result/fewest") == 36
    win(seat, 80_000)
    assert result(seat)["records"] == ["Your best time", "Best streak: 2 wins"]
    seat.open(NO_PAIRS, moves=["draw"] * 23)
    assert [result(seat)[part] for part in ("detail", "verdict", "way_back")] == [
        "52 cards left, 28 in the pyramid. Drawing on would bring no pair.",
        "This deal could not be won, by any moves.",
        None,
    ]
    assert seat.write("result/fewest") is None
    win(seat, 80_000)
    assert (result(seat)["records"], result(seat)["streak"]) == ([], "1")


@pytest.mark.parametrize("rules", [Rules.CLASSIC, Rules.RELAXED, *FAMILY_PRESETS], ids=str)
def test_the_way_back_leads_to_the_last_position_that_can_be_won(seat, rules):
    def lost_from(number):
        game = Game(number, rules)
        while game.position.status == "playing":
            game.play(game.legal_moves()[0])
        return None if game.position.is_won else game

    game = next(filter(None, map(lost_from, listed_deals(rules, "hard"))))
    seat.open(game.deal, rules, map(str, game.moves))
    way_back = result(seat)["way_back"]
    made = way_back["body"]["made"]
    assert [bool(solve(game.position_after(n)).moves) for n in (made, made + 1)] == [True, False]


def test_a_missed_challenge_has_a_way_back_to_a_star(seat):
    view = seat.write("challenge/daily", day="2026-03-10")
    while view["board"]["status"] == "playing":
        view = seat.play(view["board"]["legal_moves"][-1:])
    card = result(seat)
    assert card["verdict"] == "Go back, and you can still meet this challenge."
    seat.write("seek", made=card["way_back"]["body"]["made"])
    assert seat.write("hint")["moves"]


@pytest.mark.parametrize(
    ("kind", "first", "is_feat"),
    [("hard", "", True), ("medium", "", False), ("hard", "hint", False), ("hard", "replay", False)],
)
def test_a_feat_is_a_hard_deal_won_at_first_sight_without_help(seat, kind, first, is_feat):
    view = seat.write("new", kind=kind)
    line = [*map(str, solve(Game(view["number"]).position).moves)]
    if first == "replay":
        seat.play(line)
        seat.write("replay", id=view["game_id"])
    elif first:
        seat.write(first)
    seat.play(line)
    card = result(seat)
    assert (card["is_feat"], card["title"]) == (is_feat, "Masterful!" if is_feat else "You won!")


def test_a_game_in_play_has_no_result(seat):
    assert "has not ended" in seat.attempt("result", today="2026-03-10").json()["error"]


@pytest.mark.parametrize(("rules", "ending"), [("0/all", ": a win under Relaxed."), ("4/all", ".")])
def test_a_cleared_pyramid_is_called_a_relaxed_win_only_if_it_is_one(seat, rules, ending):
    rules = Rules.parse(rules)
    wasted = ([*["draw"] * 24, "redeal"]) * rules.redeals

    def cleared_but_stuck(number):
        game = Game(number, rules, wasted)
        while moves := game.legal_moves():
            game.play(moves[0])
        return None if game.position.is_won or any(game.position.pyramid) else game

    game = next(filter(None, map(cleared_but_stuck, range(1, 2000))))
    seat.open(game.deal, rules, map(str, game.moves))
    left = len(game.position.remaining)
    assert result(seat)["title"] == "So close"
    assert result(seat)["detail"].startswith(f"Pyramid cleared, {left} cards left{ending}")


def test_the_daily_has_a_grade_a_streak_and_a_result_to_share(seat):
    def streak(today):
        return day_on_show(seat, today)["streak"]

    for day, rules in (("2026-03-07", "0/all"), ("2026-03-09", "2/pyramid")):
        win_daily(seat, day, rules)
    assert [streak(f"2026-03-{day:02}") for day in (6, 8, 9, 10, 11)] == [0, 1, 1, 1, 0]
    win_daily(seat, "2026-03-10")
    view = seat.read("view")
    assert (view["kind"], result(seat)["streak"]) == ("easy", "2 days")
    assert result(seat)["to_share"] == [
        "Pyramid daily, 10 Mar 2026 (Classic, Easy)",
        f"Won: 1,290 points in 0:00, {view['board']['made']} moves.",
        "Streak: 2 days.",
    ]


def test_the_daily_is_under_the_players_own_preset_or_else_classic(seat):
    for own, daily in (("2/pyramid", "2/pyramid"), ("3/pyramid", "0/all")):
        seat.write("new", rules=own)
        assert seat.write("daily", day="2026-03-10")["rules"] == daily


def test_statistics_split_by_the_grade_that_holds(seat, tmp_path):
    for kind, is_won in (("easy", True), ("easy", False), ("hard", False), ("medium", False)):
        line = solve(Game(seat.write("new", kind=kind)["number"]).position).moves
        seat.play(map(str, line if is_won else line[:1]))
    seat.set_options("1/all")
    classic, other = seat.read("statistics")
    assert (classic["best_score"], other["grades"]) == (1290, [])
    assert [tuple(each.values()) for each in classic["grades"]] == [
        ("easy", 2, 1, "50%"),
        ("hard", 1, 0, "0%"),
    ]
    printed = run("stats", "--data-dir", tmp_path).stdout
    assert "Best score 1,290." in printed
    assert "Easy: played 2, won 1 (50%)." in printed


def test_a_restart_keeps_the_score_even_when_the_moves_are_replaced(seat):
    seat.open(SAMPLE, moves=SAMPLE_WIN[:3])
    seat.write("restart")
    assert seat.read("statistics")[0]["best_score"] == 10
    seat.play(["draw"])
    assert seat.read("games")["games"][0]["best"]["score"] == 10


def test_games_of_release_1_get_their_scores(tmp_path):
    stored_by_release_1(tmp_path)
    with Seat(tmp_path) as seat:
        games = [seat.table.stored(each["id"]) for each in seat.read("games")["games"]]
        ends = [each.game.position_after(len(each.game.line)).score for each in games]
        assert [each["best"]["score"] for each in seat.read("games")["games"]] == ends
        assert 1290 in ends


def test_a_row_bonus_comes_with_the_move_that_earns_it(seat):
    seat.open(SAMPLE)
    earned = [seat.play([move])["board"]["bonuses"] for move in SAMPLE_WIN]
    assert [tuple(each.values()) for some in earned for each in some] == list(
        zip(range(6, -1, -1), (25, 50, 75, 100, 150, 250, 500), strict=True)
    )


def test_back_is_offered_only_to_a_game_that_was_begun(seat):
    assert not can_go_back(seat.write("new"))
    begun = seat.open(Deal.numbered(7), moves=["draw"])["game_id"]
    assert [can_go_back(seat.write("new")) for _ in range(2)] == [True, True]
    view = seat.write("back")
    assert (view["game_id"], can_go_back(view)) == (begun, False)


def test_a_clean_win_need_not_beat_a_helped_one_and_an_old_win_ends_no_streak(seat):
    win(seat, 20_000, lambda: seat.write("hint"))
    win(seat, 90_000)
    assert result(seat)["records"] == ["First clean win under Classic"]
    earlier = seat.read("view")["game_id"]
    win(seat, 40_000)
    assert result(seat)["records"] == ["Your best time", "Best streak: 3 wins"]
    seat.write("resume", id=earlier)
    assert result(seat)["records"] == []


def test_a_daily_played_again_is_shared_as_it_was_first_won(seat):
    win_daily(seat, "2026-03-10")
    shared = result(seat)["to_share"]
    seat.write("restart")
    play_to_the_end(seat)
    assert result(seat)["to_share"] == shared


def test_under_fair_hints_only_a_grade_that_the_player_chose_shows_unasked(seat):
    seat.set_options(fair_hints=True)
    view = seat.write("daily", day="2026-03-10", grade="hard")
    assert (view["headline"], view["can"]["grade"]) == ("Classic daily · Hard", False)
    view = seat.open(Deal.numbered(237026696))
    assert (view["kind"], view["can"]["grade"]) == ("any", True)
    assert seat.write("grade") == {
        "grade": "hard",
        "headline": "Classic · Hard",
        "remark": "Hard. It can be won, though that may take luck.",
    }


def test_a_link_to_a_daily_opens_it_as_one_only_if_it_is(seat):
    number = seat.write("daily", day="2026-03-10", grade="hard")["number"]
    link = seat.read("link")
    others = (link.replace("03-10", "03-11"), link.replace("03-10", "x"), f"{link}&overlap=1")
    views = [seat.write("open", query=query) for query in (*others, link)]
    assert {view["number"] for view in views} == {number}
    assert [view["daily"] for view in views] == [None, None, None, "2026-03-10"]
