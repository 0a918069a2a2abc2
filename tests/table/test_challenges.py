"""Challenges: set, met, missed, coached and stored."""

import json
import random
from datetime import date

import pytest

from harness.seat import Seat
from pyramid_solitaire import Game, Rules, solve
from pyramid_solitaire._coach import challenges
from pyramid_solitaire._engine.challenge import Challenge
from pyramid_solitaire._modes import MeetChallenge
from tests.support import (
    SAMPLE,
    SAMPLE_WIN,
    day_on_show,
    meet,
    random_game,
    rewind_in,
    run,
    twin_of,
    win,
)

DAYS = {"moves": "2026-03-10", "score": "2026-03-11", "rank": "2026-03-12"}


def test_the_daily_challenges_never_change(searcher):
    found = [challenges.daily_challenge(searcher, date.fromisoformat(d)) for d in DAYS.values()]
    assert [(number, str(challenge)) for number, challenge in found] == [
        (669408320, "win/37"),
        (503715858, "points/1290"),
        (108465826, "2/25"),
    ]


@pytest.mark.parametrize("kind", DAYS)
def test_hints_alone_reach_the_proved_best(seat, kind):
    view = meet(seat, "challenge/new", kind=kind)
    challenge, game = seat.table.state.record.objective.challenge, seat.table.state.record.game
    assert view["board"]["status"] == "won"
    assert challenge.best == (game.score if kind == "score" else game.made)
    if kind != "rank":
        best = solve(
            game.position_after(0), shortest=True, most="points" if kind == "score" else None
        )
        assert challenge.best == (best.best or len(best.moves))
    assert "is over" in seat.attempt("move", move="draw").json()["error"]
    result = seat.write("result", today="2026-03-10")["conclusion"]
    assert (result["title"], result["stars"]) == ("Challenge met", 3)
    assert not result["is_worth_retrying"]


@pytest.mark.parametrize(
    ("text", "made", "stars", "status"),
    [
        ("win/34", 37, 3, "won"),
        ("win/33", 37, 2, "won"),
        ("win/17", 37, 1, "won"),
        ("win/16", 36, 0, "stuck"),
        ("win/17", 36, 0, "playing"),
        ("T/2", 37, 1, "won"),
        ("T/30", 36, 0, "playing"),
        ("points/1290", 36, 1, "playing"),
        ("points/1290", 37, 3, "won"),
    ],
)
def test_stars_measure_a_result_against_the_best(text, made, stars, status):
    challenge, position = (
        Challenge.parse(text),
        Game(SAMPLE, Rules.RELAXED, SAMPLE_WIN[:made]).position,
    )
    assert (challenge.stars(position, made), challenge.status(position, made)) == (stars, status)


def test_the_aim_counts_down_to_each_star():
    def aim(challenge, draws):
        return MeetChallenge(Challenge.parse(challenge)).aim(
            Game(7, Rules.RELAXED, ["draw"] * draws)
        )

    # Its 26 cards and two Kings take 15 moves at the least.
    assert [aim("win/13", draws) for draws in (1, 2, 18, 19)] == [
        "Clear the pyramid\n15 moves left for ★★★",
        "Clear the pyramid\n21 moves left for ★★",
        "Clear the pyramid\n15 moves left for ★",
        "Clear the pyramid\nToo few moves left",
    ]
    assert aim("win/1", 21) == "Not cleared in 21 moves"
    assert [aim("A/4", draws) for draws in (3, 4, 11)] == [
        "Remove four Aces\n4 moves left for ★★★",
        "Remove four Aces\n10 moves left for ★★",
        "Remove four Aces\nNo limit for ★",
    ]


@pytest.mark.parametrize("day", DAYS.values())
def test_rewind_and_the_review_follow_the_aim(seat, day):
    view = seat.write("challenge/daily", day=day)
    while view["board"]["status"] == "playing" and view["board"]["legal_moves"]:
        view = seat.write("move", move=view["board"]["legal_moves"][-1])
        if rewind_in(advice := seat.write("hint")) is not None:
            break
    lost_at = view["board"]["made"]
    assert (advice["moves"], rewind_in(advice)) == ([], lost_at - 1)
    finding = seat.write("review")
    assert (finding["losing_move"], "lost the challenge" in finding["summary"]) == (lost_at, True)
    comment = seat.write("review/comment", made=lost_at - 1)
    assert (comment["cost"] > 0, ". Better: " in comment["detail"]) == (True, True)
    assert seat.write("review/answer")["starts_at"] == lost_at - 1
    seat.write("seek", made=lost_at - 1)
    meet(seat, "challenge/daily", day=day)
    assert seat.read("challenge/totals")["met"] == 1


@pytest.mark.parametrize("day", [DAYS["rank"], "2026-12-24"])
def test_the_review_of_a_met_challenge_opens_at_the_move_that_cost_the_next_star(seat, day):
    view = seat.write("challenge/daily", day=day)
    challenge = seat.table.state.record.objective.challenge
    # Follow the hints, but slip once: at the first chance to lose the third star and no more.
    slip = None
    while view["board"]["status"] == "playing":
        made = view["board"]["made"]
        for move in [] if slip else view["board"]["legal_moves"][::-1]:
            seat.play([move])
            if seat.write("review/comment", made=made)["title"] == "Cost 1 star":
                slip = made + 1
                break
            seat.write("undo")
        else:
            seat.play(seat.write("hint")["moves"])
        view = seat.read("view")
    game, finding = seat.table.state.record.game, seat.write("review")
    assert challenge.stars(game.position, game.made) == 2
    assert finding["summary"].startswith(f"Met, for 2 stars, but move {slip} lost the third. You ")
    assert finding["losing_move"] == slip
    assert seat.write("review/comment", made=slip - 1)["cost"] == 1
    assert seat.write("review/answer")["starts_at"] == slip - 1


def test_a_fair_hint_does_not_look_at_the_unseen_cards(searcher):
    game = random_game(3, Rules.RELAXED, 6, SAMPLE)
    twins = [Game(twin_of(game, random.Random(n)), game.rules, game.moves) for n in range(4)]
    for challenge in (Challenge("points", 1290), Challenge("A", 30)):
        assert (
            len({tuple(challenges.hint(searcher, each, challenge, 23).moves) for each in twins})
            == 1
        )


def test_results_are_kept_apart_from_games_and_travel_in_an_export(seat, tmp_path):
    win(seat)
    seat.open(SAMPLE, moves=["draw"])
    before = seat.read("statistics")
    meet(seat, "challenge/daily", day=DAYS["moves"])
    seat.write("restart")
    seat.set_options(rules="0/all")
    assert (seat.read("view")["rules"], seat.read("statistics")) == ("2/pyramid", before)
    assert "Challenges\n  Played 1, met 1. Stars 3." in run("stats", "--data-dir", tmp_path).stdout
    latest = seat.read("games", skip=0)["games"][0]
    assert (latest["best"]["title"], latest["deal_name"]) == ("Few moves", "Daily, 10 Mar")
    export = seat.export()
    with Seat(tmp_path / "elsewhere") as other:
        other.take_in(export).raise_for_status()
        assert other.read("challenge/totals") == {"played": 1, "met": 1, "stars": 3}
        assert day_on_show(other)["month"]["days"][DAYS["moves"]]["stars"] == 3
        assert [game["best"]["stars"] for game in other.read("games")["games"]] == [3, None, None]
        assert other.write("challenge/daily", day=DAYS["moves"])["line_length"] > 20
        damaged = json.loads(export)
        damaged["games"][-1]["objective"] = "challenge win/forty"
        assert "is not a challenge" in other.take_in(json.dumps(damaged).encode()).json()["error"]


def test_a_review_of_a_met_challenge_is_no_help_and_its_link_opens_it(seat, tmp_path):
    number = seat.write("challenge/daily", day=DAYS["moves"])["number"]
    seat.play(map(str, solve(Game(number, Rules.RELAXED).position, shortest=True).moves))
    seat.write("review")
    shared = seat.write("result", today=DAYS["moves"])["to_share"]
    assert shared == ["Pyramid challenge, 10 Mar 2026", "★★★ Cleared in 37 moves."]
    with Seat(tmp_path / "friend") as friend:
        assert friend.write("open", query=seat.read("link"))["headline"] == "Daily challenge"


def test_a_deal_that_other_rules_can_win_is_not_called_hopeless(seat):
    seat.open(Game(7).deal)
    assert seat.write("hint")["remarks"][0]["text"] == (
        "This deal cannot be won under these rules, but it can under Three passes."
    )


def test_an_import_keeps_the_stars_of_either_copy_of_a_challenge(seat, tmp_path):
    seat.write("challenge/daily", day=DAYS["moves"])
    seat.play(seat.write("hint")["moves"])
    unmet = seat.export()
    meet(seat, "challenge/daily", day=DAYS["moves"])
    seat.write("restart")
    met = seat.export()
    with Seat(tmp_path / "elsewhere") as other:
        for export, stars in [(unmet, 0), (met, 3), (unmet, 3)]:
            other.take_in(export).raise_for_status()
            assert other.read("challenge/totals")["stars"] == stars


@pytest.mark.parametrize("kind", DAYS)
def test_the_link_of_any_challenge_opens_that_challenge(seat, tmp_path, kind):
    mine, link = seat.write("challenge/new", kind=kind), seat.read("link")
    with Seat(tmp_path / "friend") as friend:
        theirs = friend.write("open", query=link)
    assert (theirs["headline"], theirs["help"]) == ("Challenge", mine["help"])
    assert seat.write("open", query=link)["board"] == mine["board"]


def test_a_link_in_the_address_bar_survives_a_web_page_and_a_full_stop(seat, tmp_path):
    assert seat.write("open", query="deal=3&amp;redeals=2")["rules"] == "2/all"
    daily, link = seat.write("daily", day=DAYS["moves"]), seat.read("link")
    with Seat(tmp_path / "friend") as friend:
        opened = friend.write("open", query=f"{link.replace('&', '&amp;')}).")
    assert opened["headline"] == daily["headline"]
