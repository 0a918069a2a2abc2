"""All of the product, with each of the other games."""

import json
import random

import pytest

from harness.seat import Seat
from pyramid_solitaire import Deal, Game, Rules, grade, read_position, solve
from pyramid_solitaire._entry.positions import Typed
from pyramid_solitaire._reader.moves import read_line
from pyramid_solitaire._table.walkthrough import instructions
from tests.support import (
    FAMILY_PRESETS,
    FAMILY_WINS,
    SAMPLE,
    is_answer_right,
    meet,
    random_game,
    run,
    twin_of,
)

each_game = pytest.mark.parametrize("rules", FAMILY_PRESETS, ids=str)


@each_game
def test_a_graded_deal_is_won_by_hints_counted_and_exported(seat, tmp_path, rules):
    view = meet(seat, "new", kind="medium", rules=str(rules))
    assert (view["board"]["status"], grade(view["number"], rules)) == ("won", "medium")
    assert seat.write("result/fewest") <= view["board"]["made"]
    (totals,) = seat.read("statistics")
    assert (f"{totals['title']} · Medium", totals["won"]) == (view["headline"], 1)
    assert totals["best_score"] == view["board"]["score"] >= 1150
    with Seat(tmp_path / "elsewhere") as other:
        other.take_in(seat.export()).raise_for_status()
        assert other.read("statistics") == [totals]
    assert seat.write("daily", day="2026-03-10")["rules"] == str(rules)


@pytest.mark.parametrize("name", ["tuts-tomb/0", "traditional/0", "giza"])
def test_an_easy_deal_is_found_where_few_can_be_won(seat, name):
    assert grade(seat.write("new", kind="easy", rules=name)["number"], Rules.parse(name)) == "easy"


@each_game
def test_nothing_under_fair_hints_depends_on_a_face_down_card(seat, rules):
    seat.set_options(fair_hints=True)
    game = random_game(4, rules, 5)
    shown = []
    for deal in (Deal(game.deal.cards), twin_of(game, random.Random(1))):
        board = seat.open(deal, rules, map(str, game.moves))["board"]
        shown.append((board, seat.write("hint")))
        assert not any(card in json.dumps(shown[-1]).split('"') for card in game.position.unseen)
    assert shown[0] == shown[1]


def test_another_game_starts_the_deal_afresh_and_the_first_is_kept(seat):
    begun = seat.open(Deal.numbered(7), Rules.CLASSIC, ["draw"] * 4)
    view = seat.set_options("tuts-tomb").json()
    assert (view["number"], view["line_length"], view["board"]["stock"]["count"]) == (7, 0, 24)
    assert seat.write("back")["board"] == begun["board"]


@each_game
def test_a_loss_is_reviewed(seat, rules):
    games = (random_game(seed, rules, 60) for seed in range(99))
    verdicts = (
        (game, [solve(game.position_after(at)).verdict for at in (0, game.made)]) for game in games
    )
    game = next(game for game, found in verdicts if found == ["winnable", "unwinnable"])
    seat.open(game.deal, rules, map(str, game.moves))
    losing = seat.write("review")["losing_move"]
    assert [solve(game.position_after(at)).verdict for at in (losing - 1, losing)] == [
        "winnable",
        "unwinnable",
    ]
    assert seat.write("review/comment", made=losing - 1)["cost"] >= 0
    assert seat.write("review/answer")["steps"][-1]["board"]["status"] == "won"


@each_game
def test_a_fresh_puzzle_is_of_the_players_game(seat, rules):
    seat.write("new", kind="any", rules=str(rules))
    assert seat.write("puzzle/open", id=seat.write("puzzle/find"))["rules"] == str(rules)
    seat.play(seat.write("hint")["moves"])
    assert is_answer_right(seat)


@pytest.mark.parametrize(("rules", "deal", "moves"), FAMILY_WINS, ids=lambda each: str(each)[:9])
def test_the_commands_and_the_solve_screen(seat, rules, deal, moves):
    flags, ranks = ("--game", rules.game), " ".join(card[0] for card in deal.cards)
    printed = run("solve", "-", *flags, input=ranks).stdout
    start = read_position(
        printed.partition("\n\n")[2].partition("\n\nW")[0].partition("\n\nTop")[0], rules
    )
    assert read_line(start, printed.partition("full row.")[2])[1].is_won
    reviewed = run("review", "-", *flags, "--json", "--moves", " ".join(moves[:6]), input=str(deal))
    assert json.loads(reviewed.stdout)["outcome"] == "winnable"
    entry = seat.post("/_api/solve/read", json={"text": ranks, "rules": str(rules)}).json()
    posed = {"parts": entry["parts"], "rules": entry["rules"], "followed": []}
    steps = seat.post("/_api/solve/answer", json=posed).json()["steps"]
    assert read_line(start, " ".join(step["moves"] for step in steps))[1].is_won


def test_the_game_flag():
    dealt = run("deal", 7, "--game", "giza").stdout
    assert read_position(dealt, Rules(game="giza")) == Game(7, Rules(game="giza")).position
    survey = json.loads(
        run("survey", "--deals=40", "--game=apophis", "--redeals=0", "--json").stdout
    )
    wins = sum(bool(solve(Game(n, Rules.parse("apophis/0")).position).moves) for n in range(1, 41))
    assert (survey["rules"], survey["winnable"]) == ("apophis/0", wins)
    for flag in ("--overlap", "--open-sides", "--goal=pyramid", "--rules=relaxed"):
        refused = run("solve", 7, "--game", "tuts-tomb", flag)
        assert (refused.returncode, "of Pyramid alone" in refused.stderr) == (2, True)
    for numbered in (7, "https://example.org/?deal=7"):
        assert "for typed cards" in run("solve", numbered, "--reverse-stock").stderr


@pytest.mark.parametrize(
    ("rules", "detail"),
    [
        (Rules.RELAXED, "Then the stock shows J♥."),
        (Rules(game="apophis"), "Then waste 3 shows 4♠."),
    ],
    ids=["pyramid", "apophis"],
)
def test_a_run_of_draws_is_one_step_that_names_the_card_it_ends_on(rules, detail):
    game = Game(SAMPLE, rules, "draw draw draw")
    (step,), _ = instructions(Typed(game.position_after(0)), game.line)
    assert (step.title, step.detail) == ("Draw 3 times", detail)
