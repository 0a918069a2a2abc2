"""Fair deals: the test, the lists that it wrote, and the command."""

import json
import pickle
from dataclasses import replace
from itertools import count, islice

import pytest

from benchmarks.fairness import careful_wins
from pyramid_solitaire import Game, Rules, grade, is_fair, read_deals
from pyramid_solitaire._coach.dealing import DealSearch, different_deals, listed_deals
from pyramid_solitaire._coach.fair_lists import FAIR_LISTS
from pyramid_solitaire._coach.fairness import fair_deals
from pyramid_solitaire._coach.odds import FOR_CHART
from pyramid_solitaire._engine.grades import GRADES
from pyramid_solitaire._engine.rules import PRESETS
from tests.support import NEEDS_A_PEEK, NO_PAIRS, run, winnable_numbers
from tools.write_fair_deals import LISTS, first_deals, length_for

OWN_RULES = Rules(redeals=4, goal="pyramid", overlap=True)


def test_a_deal_that_needs_a_peek_or_cannot_be_won_is_not_fair(searcher):
    assert grade(NEEDS_A_PEEK.deal)
    assert not any(is_fair(deal) for deal in (NEEDS_A_PEEK.deal, 53, 7, NO_PAIRS))
    assert careful_wins(searcher, Game(NEEDS_A_PEEK.deal.number), 3) == 0


def test_giza_hides_nothing_so_each_deal_that_can_be_won_is_fair():
    giza = Rules(game="giza")
    winnable = winnable_numbers(giza, 8)
    assert [number for number in range(1, winnable[-1] + 1) if is_fair(number, giza)] == winnable


def test_a_careful_player_wins_fair_deals_with_samples_of_its_own(searcher, sample_size):
    """`python -m benchmarks.fairness` has more deals."""
    numbers = listed_deals(Rules.CLASSIC, "easy")[: sample_size(1, 2)]
    assert {careful_wins(searcher, Game(number), 2) for number in numbers} == {2}
    start = Game(67).position
    assert searcher.odds(start, replace(FOR_CHART, seed=1)) != searcher.odds(start, FOR_CHART)


@pytest.mark.parametrize(("rules", "kind"), LISTS, ids=str)
def test_each_list_is_full_and_of_its_grade(sample_size, rules, kind):
    numbers = listed_deals(rules, kind)
    assert len({*numbers}) == length_for(rules)
    assert {grade(number, rules) for number in numbers[:: sample_size(10, 1)]} == {kind}


@pytest.mark.parametrize("rules", PRESETS.values(), ids=str)
def test_the_lists_begin_as_their_tool_would_write_them_today(sample_size, rules):
    for kind in GRADES[: sample_size(1, len(GRADES))]:
        assert listed_deals(rules, kind)[:1] == first_deals(rules, kind, 1)


def test_a_search_can_move_between_workers_and_repeat_a_step(searcher):
    search = DealSearch(OWN_RULES, "medium")
    while search.found is None:
        sent = pickle.dumps(search)
        search.step(searcher)
        assert not search.test or vars(search.test) == vars(pickle.loads(sent).test)
        search = pickle.loads(sent).step(searcher)
    assert (grade(search.found, OWN_RULES), is_fair(search.found, OWN_RULES)) == ("medium", True)


def test_more_deals_than_are_listed_are_all_different(searcher, monkeypatch):
    giza = Rules(game="giza")
    first, second = islice(fair_deals(searcher, giza, "hard", count(1)), 2)
    numbers = count(1)
    monkeypatch.setitem(FAIR_LISTS, ("giza", "hard"), f"{first}")
    monkeypatch.setattr("pyramid_solitaire._coach.dealing.random_deal_number", numbers.__next__)
    assert [*islice(different_deals(searcher, giza, "hard"), 2)] == [first, second]


def test_the_command_prints_fair_deals_as_json_or_as_cards():
    printed = run("deal", "--grade", "Hard", "--count", 100, "--rules", "relaxed", "--json").stdout
    numbers = [json.loads(line)["deal"] for line in printed.splitlines()]
    assert (len({*numbers}), is_fair(numbers[0], Rules.RELAXED)) == (100, True)
    flags = ("--redeals", 4, "--goal", "pyramid", "--overlap")
    deals = read_deals(run("deal", "--grade", "easy", "--count", 2, *flags).stdout)
    assert [(grade(deal, OWN_RULES), is_fair(deal, OWN_RULES)) for deal in deals] == [
        ("easy", True)
    ] * 2
    assert run("deal", 7, "--json").stdout == '{"deal": 7}\n'


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "either a deal's number"),
        ("7 --grade easy", "either a deal's number"),
        ("--count 3", "or --grade"),
        ("--grade any", "easy, medium, hard, not 'any'"),
        ("--grade easy --count 0", "--count"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, cause):
    refused = run("deal", *arguments.split())
    assert (refused.returncode, cause in refused.stderr, refused.stdout) == (2, True, "")
