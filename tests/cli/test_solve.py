import json
import os
import re
import signal
import subprocess

import pytest

from harness.program import PYRAMID, heed_signals
from pyramid_solitaire import Deal, Game, Rules, fair_move, fair_odds, read_deals, solve
from pyramid_solitaire._engine.aims import figure_of
from pyramid_solitaire._native.solve import solve_each
from pyramid_solitaire._native.survey import Tally
from pyramid_solitaire._reader.moves import read_game
from pyramid_solitaire._solver import searcher
from tests.support import (
    DATA,
    EITHER_OR,
    NO_PAIRS,
    SAMPLE,
    SAMPLE_WIN,
    read_rows,
    run,
    run_as_process,
)

LAYOUT, RANKS_ONLY = DATA / "typed/ok-layout.txt", DATA / "typed/ok-ranks-only.txt"


def test_json_is_one_line_for_each_deal_in_order():
    done = run_as_process("solve", "-", "--json", input=f"{NO_PAIRS}\n{' '.join(SAMPLE.cards)}")
    lost, won = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 0
    assert lost == {"verdict": "unwinnable", "moves": [], "stock_top": NO_PAIRS.cards[28]}
    assert Game(SAMPLE, moves=won["moves"]).position.status == "won"


def test_solving_goes_on_from_the_moves_made_and_gives_places():
    printed = run("solve", LAYOUT, "--moves", ", ".join(SAMPLE_WIN[:-1])).stdout
    assert "Winnable after move 36, in 1 move, the fewest possible." in printed
    assert " 37. Pair 3s (waste) with Tc (row 1, card 1)" in printed


def test_a_deal_of_ranks_is_given_no_suits_and_its_line_reads_back():
    printed = run("solve", RANKS_ONLY).stdout
    moves = json.loads(run("solve", RANKS_ONLY, "--json").stdout)["moves"]
    assert not re.search(r"\b(10|[2-9ATJQK])[cdhs♣♦♥♠]", f"{printed} {moves}")
    (deal,) = read_deals(RANKS_ONLY.read_bytes())
    assert read_game(deal, Rules(), " ".join(moves)).position.status == "won"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([DATA / "typed/bad-card-missing.txt"], "Missing: Qd"),
        ([DATA / "typed/bad-card-twice.txt"], "7h is there twice: at row 3, card 1 and at stock"),
        ([DATA / "typed/bad-unknown-card.txt"], "'1x' at row 4, card 3"),
        (["no-such-file"], "Cannot read 'no-such-file'"),
        ([DATA], "Cannot read"),
        (["1", "--most", "11"], "points or a rank"),
        (["0"], "1 to 999,999,999"),
        (["1", "--redeals", "9"], "Redeals must be"),
        ([LAYOUT, "--moves", "draw 5d+7d"], "Move 2: 5♦ and 7♦ make 12"),
        ([RANKS_ONLY, "--moves", "5+8"], "could be 5@7.1+8@7.7 or 5@7.2+8@7.7"),
        ([RANKS_ONLY, "--moves", "5d+8d"], "ranks alone"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_bad_input_exits_2_with_its_cause(arguments, cause):
    done = run("solve", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_line_for_a_person_is_the_shortest_and_names_the_stocks_top():
    printed = run("solve", LAYOUT, "--rules", "relaxed").stdout
    fewest = len(solve(Game(SAMPLE, Rules.RELAXED).position, shortest=True).moves)
    assert f"in {fewest} moves, the fewest possible." in printed
    assert "Top of the stock: 3s. If that is its bottom card, add --reverse-stock." in printed
    assert "Top of the stock: 4h." in run("solve", LAYOUT, "--reverse-stock").stdout
    steps = printed.partition("full row.")[2]
    assert read_game(SAMPLE, Rules.RELAXED, steps).position.is_won


@pytest.mark.parametrize("command", [["solve"], ["review", "--moves", ""]], ids=str)
def test_a_game_with_no_stock_has_none_to_reverse(command):
    refused = run(*command, LAYOUT, "--game", "giza", "--reverse-stock")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "Giza has no stock" in refused.stderr


def test_a_lost_deal_names_a_preset_that_can_win_it_and_a_link_brings_its_rules():
    assert "It can be won under Three passes: --rules three-passes." in run("solve", 7).stdout
    linked = run("solve", "https://example.org/?deal=7&redeals=2&goal=pyramid").stdout
    assert "(Relaxed)" in linked


def test_the_most_gives_both_lines_when_a_win_gets_less():
    row = next(row for row in read_rows("most.csv") if row["points"] == "275")
    flags = ("solve", "-", "--rules", "relaxed", "--most")
    found = json.loads(run(*flags, "points", "--json", input=row["cards"]).stdout)
    assert (found["verdict"], found["best"], found["best_winning"]) == ("unwinnable", 275, None)
    assert Game(Deal(row["cards"]), Rules.RELAXED, found["moves"]).score == 275
    printed = run(*flags, "6", "--redeals", 0, input=EITHER_OR).stdout
    assert "Most, without a win: four 6s" in printed
    assert "Most with a win: three 6s" in printed


def test_a_need_is_met_in_the_fewest_moves_counting_from_the_position():
    flags = ("solve", 7, "--rules", "relaxed", "--moves", "Ad+Qc", "--most", "A", "--need")
    found = json.loads(run(*flags, 1, "--json").stdout)
    end = Game(7, Rules.RELAXED, ["Ad+Qc", *found["moves"]]).position
    assert (found["reached"], found["best"], figure_of(end, "A")) == (True, 4, 2)
    said = f"Reached: one Ace from here, in {len(found['moves'])} moves, the fewest possible."
    assert said in run(*flags, 1).stdout
    assert json.loads(run(*flags, 12, "--json").stdout)["reached"] is False
    assert "That leaves 1,197 to get on later boards." in run(*flags, "1,200").stdout


def test_a_need_out_of_reach_says_what_clearing_the_board_costs():
    flags = ("solve", "-", "--rules", "relaxed", "--redeals", 0, "--most", "6", "--need", 12)
    printed = run(*flags, input=EITHER_OR).stdout
    assert "Most: one 6 from here" in printed
    assert "Clearing the board would cost one 6" in printed
    refused = run("solve", 7, "--need", 3)
    assert (refused.returncode, "Add --most" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    "asked",
    [
        (1804, "--game", "tuts-tomb", "--most", "points", "--megabytes", 3),
        (21, "--rules", "relaxed", "--shortest", "--megabytes", 0),
    ],
)
def test_a_search_that_runs_out_prints_its_verdict_and_its_best_so_far(asked):
    found, printed = json.loads(run("solve", *asked, "--json").stdout), run("solve", *asked).stdout
    assert (found["verdict"], found["ran_out"], found.get("best")) == ("winnable", True, None)
    assert ("Winnable" in printed, "so far" in printed, len(found["moves"]) > 40) == (True,) * 3


def test_unknown_cards_get_the_fair_move_and_its_chance():
    text = " ".join([*SAMPLE.cards[:29], *["??"] * 23])
    found = json.loads(run("solve", "-", "--json", input=text).stdout)
    start = Game(SAMPLE).position
    assert (found["verdict"], found["moves"]) == ("unknown", [str(fair_move(start))])
    assert found["chance"] == pytest.approx(fair_odds(start), rel=0.25)
    assert "Stock: 3s ?? ??" in run("solve", "-", input=text).stdout
    refused = run("solve", "-", "--most", "A", input=text)
    assert (refused.returncode, "--most needs every card" in refused.stderr) == (2, True)


def test_a_survey_is_the_same_for_any_number_of_jobs():
    survey = ("survey", "--deals=5200", "--json")
    one, two = run(*survey, "--jobs=1").stdout, run_as_process(*survey, "--jobs=2").stdout
    assert one == two
    assert json.loads(one).items() >= {"deals": 5200, "winnable": 381, "unknown": 0}.items()


def test_the_interval_is_wilsons_and_allows_for_unknown_deals():
    assert Tally(100, 10, 0).interval() == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert Tally(100, 10, 90).interval() == pytest.approx((0.0552, 1), abs=1e-4)


def test_ctrl_c_ends_a_survey_with_what_it_has():
    survey = subprocess.Popen(
        [*PYRAMID, "survey", "--deals=999999999", "--jobs=2", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "120"},
        start_new_session=True,
        preexec_fn=heed_signals,
    )
    progress = b""
    while not re.search(rb"[1-9]\d*00/999999999", progress):
        progress += survey.stderr.read1()
        assert survey.poll() is None
    os.killpg(survey.pid, signal.SIGINT)
    printed, errors = survey.communicate()
    assert (survey.returncode, b"Traceback" in errors) == (130, False)
    assert 0 < json.loads(printed)["winnable"] < json.loads(printed)["deals"] < 999_999_999


def test_many_deals_get_the_answers_that_each_gets_alone(monkeypatch):
    starts = [Game(number, Rules(open_sides=True)).position for number in range(470, 570)]
    starts[3] = starts[3].play("draw")
    monkeypatch.setattr(searcher, "_QUICK_NODES", 1000)
    runs = list(solve_each(starts, shortest=False, seconds=60, megabytes=700))
    assert [solution for each in runs for solution in each] == list(map(solve, starts))
    assert {1, 4} <= set(map(len, runs))
    spent = solve_each(starts, shortest=False, seconds=0, megabytes=700)
    assert {each[0].verdict for each in spent} == {"unknown"}


@pytest.mark.parametrize(
    ("name", "flags", "fewest"),
    [
        ("giza-piles", [], [0]),
        ("giza-piles", ["--game", "giza"], [0]),
        ("redeals-line", ["--rules", "relaxed"], [0]),
        ("two-links", [], [41, len(solve(Game(14, Rules.RELAXED).position, shortest=True).moves)]),
    ],
)
def test_rules_in_the_text_are_used(name, flags, fewest):
    printed = run("solve", DATA / f"misread/{name}.txt", *flags, "--json").stdout
    lines = [json.loads(line)["moves"] for line in printed.splitlines()]
    assert [*map(len, lines)] == fewest


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("giza-piles", ["--rules", "relaxed"]),
        ("giza-piles", ["--game", "apophis"]),
        ("redeals-line", ["--rules", "relaxed", "--redeals", "2"]),
        ("two-links", ["--game", "giza"]),
    ],
)
def test_flags_that_say_otherwise_are_refused(name, flags):
    refused = run("solve", DATA / f"misread/{name}.txt", *flags)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "gives other rules" in refused.stderr


def test_a_preset_in_the_text_leaves_it_to_the_flag_how_many_redeals_are_left():
    begun = (DATA / "misread/redeals-line.txt").read_text().replace("Redeals left: 0", "Relaxed")
    for flags in ([], ["--rules", "relaxed"]):
        printed = run("solve", "-", "--redeals", "0", *flags, input=begun).stdout
        assert "It could be won with 1 more redeal" in printed
    assert "gives other rules" in run("solve", "-", "--redeals", "3", input=begun).stderr


def test_a_link_that_spells_out_classic_is_not_one_that_names_no_rules():
    link = "https://example.org/?deal=3"
    assert "(Relaxed)" in run("solve", link, "--rules", "relaxed").stdout
    assert "other rules" in run("solve", f"{link}&redeals=0", "--rules", "relaxed").stderr


def test_a_number_in_a_link_is_said_to_be_ours():
    assert "our deal 12" in run("solve", "https://example.org/pyramid?deal=12").stderr
    assert not run("solve", "12").stderr


def test_a_stock_is_turned_round_only_once():
    text = f"{' '.join(SAMPLE.cards[:28])}\nStock (bottom first): {' '.join(SAMPLE.cards[:27:-1])}"
    assert json.loads(run("solve", "-", "--json", input=text).stdout)["stock_top"] == "3s"
    assert "label gives its order" in run("solve", "-", "--reverse-stock", input=text).stderr


def test_a_budget_may_be_vast():
    assert solve(Game(SAMPLE).position, seconds=10**400).verdict == "winnable"
