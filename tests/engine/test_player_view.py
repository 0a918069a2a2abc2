import pickle
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from pyramid_solitaire import Deal, Game, PlayerView, Rules, read_deals, read_position
from pyramid_solitaire._engine.position import turns_from
from pyramid_solitaire._engine.rules import PRESETS
from tests.support import EVERY_RULE_SET, SAMPLE, late_positions, random_game, twin_of

each_preset = pytest.mark.parametrize("rules", PRESETS.values(), ids=str)


def games(rules):
    return [random_game(seed, rules, 3 * seed) for seed in range(20)]


@each_preset
def test_a_view_shows_what_the_position_does_and_nothing_of_the_unseen_order(rules):
    for game in games(rules):
        position, view = game.position, PlayerView(game.position)
        for name in ("pyramid", "piles", "available", "score", "redeals_left"):
            assert getattr(view, name) == getattr(position, name)
        assert [*map(view.covering, SAMPLE.cards)] == [*map(position.covering, SAMPLE.cards)]
        assert (view.legal_moves(), view.unseen) == (position.legal_moves(), {*position.unseen})
        other = PlayerView(Game(twin_of(game, random.Random(1)), rules, game.moves).position)
        assert (view, hash(view), str(view)) == (other, hash(other), str(other))
        assert view.sample(random.Random(2)).deal == other.sample(random.Random(2)).deal
        assert view.sample(random).deal.number is None


def test_nothing_that_a_view_holds_depends_on_the_unseen_order():
    game = Game(7, moves=["draw"])
    twin = Game(twin_of(game, random.Random(1)), moves=game.moves)
    assert pickle.dumps(PlayerView(game.position)) == pickle.dumps(PlayerView(twin.position))


@each_preset
def test_views_differ_when_what_is_known_differs(rules):
    game = random_game(5, replace(rules, redeals=0), 60)
    views = [PlayerView(game.position_after(made)) for made in range(game.made + 1)]
    assert len({*views}) == len(views)
    assert views[0] != game.position_after(0)


def test_where_the_discarded_cards_once_lay_is_no_part_of_a_view():
    swapped = Deal({"5d": "8d", "8d": "5d"}.get(card, card) for card in SAMPLE.cards)
    one, other = (PlayerView(Game(deal, moves="5d+8d").position) for deal in (SAMPLE, swapped))
    assert len({one, other}) == 1
    assert one != PlayerView(Game(SAMPLE, Rules.RELAXED, "5d+8d").position)


@each_preset
@pytest.mark.parametrize("rng", [random.Random(1), np.random.default_rng(1)], ids=type)
def test_a_sample_agrees_with_all_that_was_seen(rules, rng):
    for game in games(rules):
        view = PlayerView(game.position)
        sampled = view.sample(rng)
        assert (PlayerView(sampled), sampled.status) == (view, game.position.status)


@each_preset
def test_in_a_position_that_was_typed_no_discarded_card_counts_as_unseen(rules):
    for position in (game.position for game in games(rules) if game.position.unseen):
        typed = read_position(str(position), rules)
        assert typed.unseen == position.unseen
        # Typed piles do not say which was dealt to last.
        assert (PlayerView(typed) == PlayerView(position)) == (typed.waste == position.waste)
        assert PlayerView(typed).sample(random.Random(1)).discard == position.discard


def test_every_order_is_sampled_as_often():
    view, chance = PlayerView(Game(7, moves=["draw"] * 20).position), random.Random(1)
    times = Counter(view.sample(chance).unseen for _ in range(1200))
    assert (len(times), min(times.values()) > 160) == (6, True)


def test_a_table_of_views_can_be_stored():
    table = {PlayerView(game.position): game.made for game in games(Rules.RELAXED)}
    loaded = pickle.loads(pickle.dumps(table))
    assert (loaded, [*map(str, loaded)]) == (table, [*map(str, table)])


def test_a_strategy_may_change_the_list_of_moves_that_it_is_given():
    view = PlayerView(Game(7).position)
    view.legal_moves().clear()
    assert len(view.legal_moves()) == 5


@each_preset
def test_a_position_prints_as_a_board_that_reads_back(rules):
    for position in (game.position for game in games(rules) if not game.position.is_won):
        read = read_position(str(position))
        assert read.rules == replace(rules, redeals=position.redeals_left)
        for name in ("pyramid", "piles", "stock", "redeals_left"):
            assert getattr(read, name) == getattr(position, name)


def test_a_view_prints_no_unseen_card_and_no_suit_that_was_made_up():
    assert str(PlayerView(Game(SAMPLE, Rules.RELAXED, "5d+8d draw").position)).endswith(
        f"--  5s  Ah  7d  9c  2h  --\n\nWaste: 3s\nStock: 8c{' ??' * 22}"
        "\nDiscard: 5d 8d\nGoal: pyramid\nRedeals left: 2"
    )
    (ranks,) = read_deals(" ".join(card[0] for card in SAMPLE.cards))
    assert str(PlayerView(Game(ranks).position)).endswith(f"Stock: 3{' ??' * 23}")


def test_a_game_is_stuck_just_when_no_turn_of_the_stock_brings_a_removal():
    found = Counter()
    for rules in (*EVERY_RULE_SET, *PRESETS.values()):
        for position in late_positions(rules, random.Random(3), 40):
            while removals := [move for move in position.legal_moves() if move.cards]:
                position = position.play(removals[0])
            if not (position.unseen or position.is_won):
                later = (move for _, each in turns_from(position) for move in each.legal_moves())
                assert (position.status == "playing") == any(move.cards for move in later)
                found[position.status] += 1
    assert min(found["playing"], found["stuck"]) > 20
