"""The other games, against a model that moves cards between plain lists."""

import random

import pytest

from pyramid_solitaire import Game, IllegalMoveError, PlayerView, Position, Rules, RulesError, solve
from pyramid_solitaire._coach.proofs import why_it_lost
from pyramid_solitaire._engine.family import Variant
from pyramid_solitaire._reader.links import LinkError, read_link, write_link
from tests.support import FAMILY_RULE_SETS, FAMILY_WINS, NO_PAIRS, SAMPLE, twin_of

# How many piles, and how many cards a draw deals.
SHAPES = {"traditional": (1, 1), "tuts-tomb": (1, 3), "apophis": (3, 3), "giza": (8, 24)}


@pytest.mark.parametrize("rules", FAMILY_RULE_SETS, ids=str)
def test_the_piles_move_as_real_ones_would(sample_size, rules):
    count, draw = SHAPES[rules.game]
    for seed in range(sample_size(4, 12)):
        chance, game = random.Random(seed), Game(seed + 1, rules)
        stock, piles, seen = [*game.deal.cards[28:]], [[] for _ in range(count)], set()
        move = "draw" if rules.game == "giza" else None
        for _ in range(90):
            if move == "draw":
                for index, card in enumerate(stock[:draw]):
                    piles[index % count].append(card)
                seen, stock = seen | {*stock[:draw]}, stock[draw:]
            elif move == "redeal":
                stock = [card for pile in reversed(piles) for card in pile]
                piles = [[] for _ in piles]
            elif move:
                piles = [[card for card in pile if card not in move] for pile in piles]
            position = game.position
            assert ([*position.stock], [[*pile[::-1]] for pile in position.piles]) == (stock, piles)
            assert {*position.available} - {*position.pyramid} == {p[-1] for p in piles if p}
            assert {*position.unseen} == {*game.deal.cards[28:]} - seen
            if not game.legal_moves():
                break
            game.play(move := str(chance.choice(game.legal_moves())))


@pytest.mark.parametrize(("rules", "deal", "moves"), FAMILY_WINS, ids=lambda each: str(each)[:9])
def test_the_sample_games_are_wins(rules, deal, moves):
    assert Game(deal, rules, moves).position.status == "won"


def test_a_king_may_have_to_stay_in_the_waste(searcher):
    for number in range(1, 300):
        game = Game(number, Rules(game="tuts-tomb", redeals=1))
        for move in solve(game.position).moves:
            kings = [each for each in game.legal_moves() if each.kind == "king"]
            for king in kings:
                if not searcher.can_win(game.position.play(king)):
                    assert "the next pass" in why_it_lost(searcher, game.position, king).text
                    return
            game.play(move)
    pytest.fail("No such position was found.")


def test_stuck_looks_through_every_order_that_redeals_bring():
    for rules in FAMILY_RULE_SETS[1:]:
        game = Game(SAMPLE, rules)
        assert game.position.status == "playing"
    game = Game(NO_PAIRS, Rules(game="tuts-tomb"), ["draw"] * 7)
    assert (game.position.status, game.position.play("draw").status) == ("playing", "stuck")
    # No two tops pair in the first pass, but the redeal brings others together.
    assert Game(NO_PAIRS, Rules(game="apophis"), ["draw"] * 8).position.status == "playing"


def test_a_face_down_card_is_neither_seen_nor_played():
    game = Game(SAMPLE, Rules(game="traditional"))
    twin = Game(twin_of(game, random.Random(1)), game.rules)
    assert PlayerView(game.position).stock == PlayerView(twin.position).stock == (None,) * 24
    assert twin.position.stock[0] != "3s"
    with pytest.raises(IllegalMoveError, match="3♠ is not face up"):
        Game(SAMPLE, game.rules, "3s+Th")


def test_names_and_links():
    assert [str(Rules(game=game)) for game in SHAPES] == [
        "traditional/2",
        "tuts-tomb/unlimited",
        "apophis/2",
        "giza",
    ]
    for rules in FAMILY_RULE_SETS:
        start = Position(SAMPLE, rules)
        assert (Rules.parse(str(rules)), read_link(write_link(start))) == (rules, start)
    assert write_link(Game(7, Rules(game="tuts-tomb")).position) == "deal=7&game=tuts-tomb"
    with pytest.raises(LinkError, match="options of Pyramid alone, not of Giza"):
        read_link("deal=7&game=giza&goal=all")
    for options, cause in [
        ({"game": "giza", "redeals": 1}, "no stock"),
        ({"game": "apophis", "overlap": True}, "of Pyramid alone"),
        ({"game": "golf"}, "must be one of"),
    ]:
        with pytest.raises(RulesError, match=cause):
            Rules(**options)


@pytest.mark.parametrize(
    "shape",
    [
        {"piles": 5, "draw": 5},
        {"piles": 12, "draw": 0},
        {"piles": 2, "draw": 3},
        {"draw": 3, "is_stock_open": True},
    ],
)
def test_a_game_beyond_the_solver_is_refused(shape):
    with pytest.raises(ValueError, match="Odd: "):
        Variant(title="Odd", summary="", piles_in_words="", **shape)
