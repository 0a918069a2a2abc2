"""The solver against known answers, and against a search that prunes nothing."""

import random

import pytest

from pyramid_solitaire import Deal, Game, IllegalMoveError, Position, Rules, solve
from pyramid_solitaire._engine.family import FAMILY, Variant
from pyramid_solitaire._solver.interpreter import Interpreter
from pyramid_solitaire._solver.kernels import walk
from pyramid_solitaire._solver.lines import replayed
from pyramid_solitaire._solver.runtime import Runtime
from pyramid_solitaire._solver.searcher import Searcher
from tests.support import EVERY_RULE_SET, FAMILY_RULE_SETS, read_rows

FILES = [read_rows("verdicts.csv"), read_rows("family-verdicts.csv")]
KNOWN = {name: rows for rows in FILES for name in rows[0] if name != "cards"}


@pytest.mark.parametrize("name", KNOWN)
def test_known_verdicts(sample_size, name):
    rules, rows = Rules.parse(name), KNOWN[name][:: sample_size(3, 1)]
    verdicts = [solve(Position(Deal(row["cards"]), rules)).verdict for row in rows]
    assert verdicts == [("unwinnable", "winnable")[int(row[name])] for row in rows]


def fewest_moves(start):
    """Breadth first over the engine's own moves."""
    seen, layer, depth = {start}, [start], 0
    while layer:
        if any(position.is_won for position in layer):
            return depth
        layer = {position.play(move) for position in layer for move in position.legal_moves()}
        layer -= seen
        seen |= layer
        depth += 1
    return None


def midgames(rules, chance, count, cards_left):
    """Part of a win, then random moves: positions near the edge between won and lost."""
    while count:
        game = Game(chance.randint(1, 10**9 - 1), rules)
        for move in solve(game.position).moves:
            if 52 - len(game.position.discard) <= cards_left:
                break
            game.play(move)
        if game.moves:
            for _ in range(chance.randint(0, 8)):
                if moves := game.legal_moves():
                    game.play(chance.choice(moves))
            count -= 1
            yield game.position


@pytest.mark.parametrize("rules", EVERY_RULE_SET + FAMILY_RULE_SETS, ids=str)
def test_midgames_agree_with_an_unpruned_search(sample_size, rules):
    cards_left = 14 if rules.game == "apophis" and rules.redeals not in (0, 1) else 22
    for position in midgames(rules, random.Random(str(rules)), sample_size(4, 12), cards_left):
        expected = fewest_moves(position)
        any_win, shortest = solve(position), solve(position, shortest=True)
        verdict = "unwinnable" if expected is None else "winnable"
        assert (any_win.verdict, shortest.verdict) == (verdict, verdict)
        assert len(shortest.moves) == (expected or 0)


def test_a_talon_cut_to_its_head_loses_only_what_the_real_one_does(monkeypatch, sample_size):
    """Only long walks try that game, so Python runs the kernels and makes every walk try it."""
    monkeypatch.setattr(walk, "_NODES_BEFORE_PRUNING", 0)
    monkeypatch.setattr(walk, "_HEAD_GROWTH", 2)
    searcher, rules = Searcher(Runtime(Interpreter)), Rules(game="tuts-tomb")
    positions = [*midgames(rules, random.Random(5), sample_size(25, 300), 24)]
    expected = [fewest_moves(position) is not None for position in positions]
    assert [searcher.winning_line(position) is not None for position in positions] == expected
    assert 0 < sum(expected) < len(expected)


@pytest.mark.parametrize("shape", [{"piles": 2, "draw": 2}, {"draw": 2}, {"piles": 4, "draw": 0}])
def test_a_fifth_game_is_only_data(monkeypatch, sample_size, shape):
    name, redeals = f"game-{'-'.join(map(str, shape.values()))}", min(shape["draw"], 1)
    variant = Variant(
        title="", summary="", piles_in_words="", redeals=redeals, goal="pyramid", **shape
    )
    monkeypatch.setitem(FAMILY, name, variant)
    test_midgames_agree_with_an_unpruned_search(sample_size, Rules(game=name))


@pytest.mark.parametrize(
    ("name", "signature"),
    [
        ("0/all", (27, 7834)),
        ("2/pyramid", (209, 14493)),
        ("0/all/overlap/open-sides", (269, 66850)),
        ("traditional", (207, 21042)),
        ("tuts-tomb", (230, 843918)),
        ("apophis", (209, 41294)),
        ("giza", (107, 6479)),
    ],
)
def test_the_searchs_node_counts_are_pinned(searcher, name, signature):
    """A change here is a change to the search: run the benchmark before you accept it."""
    wins = 0
    for number in range(1, 301):
        wins += searcher.can_win(Position(Deal.numbered(number), Rules.parse(name)))
    assert (wins, searcher.nodes) == signature


@pytest.mark.parametrize(
    ("cards", "error"), [([52, 52], AssertionError), ([0, 1], IllegalMoveError)]
)
def test_a_line_that_does_not_win_is_never_passed_on(cards, error):
    with pytest.raises(error):
        replayed(Game(7).position, bytes(cards))
