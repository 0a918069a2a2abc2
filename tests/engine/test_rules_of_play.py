import copy

import pytest

from pyramid_solitaire import (
    Deal,
    Game,
    IllegalMoveError,
    Move,
    Position,
    Rules,
    RulesError,
    UnreadableMoveError,
)
from pyramid_solitaire._engine.rules import PRESETS, rules_title
from tests.support import EVERY_RULE_SET, NO_PAIRS, SAMPLE, SAMPLE_WIN, WON_GAMES, arranged

THROUGH_THE_STOCK = ["draw"] * 24


@pytest.mark.parametrize(("rules", "deal", "moves"), WON_GAMES)
def test_recorded_games_are_won_by_their_last_move(rules, deal, moves):
    game = Game(deal, rules, moves)
    assert game.position.status == "won"
    assert game.legal_moves() == []
    game.undo()
    assert game.position.status == "playing"


def test_a_pair_is_one_move_in_either_order_and_one_undo():
    assert Move.parse("8d+5d") == Move.parse(" 5D + 8♦ ")
    game = Game(SAMPLE, moves=["8d+5d"])
    assert game.position.discard == {"5d", "8d"}
    game.undo()
    assert game.position == Position(SAMPLE)


def test_stock_top_pairs_with_waste_top():
    position = Game(SAMPLE, moves="draw draw draw 2d+Jh").position
    assert (position.waste, position.stock[0]) == (("8c", "3s"), "Ac")


def test_the_last_stock_card_can_be_drawn_and_a_redeal_keeps_the_order():
    game = Game(SAMPLE, Rules(redeals=1), THROUGH_THE_STOCK)
    assert game.position.stock == ()
    game.play("redeal")
    assert game.position.stock == SAMPLE.cards[28:]
    assert (game.position.waste, game.position.redeals_left) == ((), 0)
    game.undo()
    assert game.position.redeals_left == 1


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "5d+7d", "5♦ and 7♦ make 12, not 13"),
        ([], "5d", "Only a King goes alone"),
        ([], "5d+8h", "8♥ is covered by 9♣ and 2♥"),
        ([], "5d+8c", "8♣ is not on top of the stock"),
        (["draw"] * 3, "5d+8c", "8♣ is not on top of the waste"),
        (["5d+8d"], "5s+8d", "8♦ is already in the discard"),
        ([], "redeal", "needs an empty stock"),
        (THROUGH_THE_STOCK, "redeal", "No redeal is left"),
        (THROUGH_THE_STOCK, "draw", "The stock is empty"),
        (SAMPLE_WIN, "draw", "already won"),
    ],
)
def test_illegal_moves_give_their_reason(before, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        Game(SAMPLE, moves=before).play(move)


@pytest.mark.parametrize("text", ["", "7c+", "1x", "7c+6d+Kh", "deal", "7c 6d"])
def test_unreadable_moves_are_a_different_error(text):
    with pytest.raises(UnreadableMoveError, match="is not a move"):
        Game(1).play(text)


def test_a_covered_king_stays():
    with pytest.raises(IllegalMoveError, match="covered"):
        Game(arranged(p15="Kh")).play("Kh")


def test_overlap_needs_the_cover_to_be_the_last_one():
    deal = arranged(p16="6c", p22="7c", p23="Kh")
    with pytest.raises(IllegalMoveError, match="covered"):
        Game(deal, Rules(overlap=True), ["6c+7c"])
    with pytest.raises(IllegalMoveError, match="covered"):
        Game(deal, Rules(), ["Kh", "6c+7c"])
    assert "6c" in Game(deal, Rules(overlap=True), ["Kh", "6c+7c"]).position.discard


def test_open_sides_free_only_the_ends_of_a_row():
    deal = arranged(p15="6c", p16="6d", p22="Kh")
    available = Game(deal, Rules(open_sides=True), ["Kh"]).position.available
    assert ("6c" in available, "6d" in available) == (True, False)
    assert "6c" not in Game(deal, Rules(), ["Kh"]).position.available


def test_a_game_is_not_stuck_until_every_stock_card_is_seen():
    for rules in (Rules(), Rules(redeals=None)):
        assert Game(NO_PAIRS, rules, ["draw"] * 22).position.status == "playing"
        assert Game(NO_PAIRS, rules, ["draw"] * 23).position.status == "stuck"


def test_restart_keeps_the_cards_and_the_moves_to_redo():
    game = Game(SAMPLE, moves=SAMPLE_WIN[:3])
    game.restart()
    assert game.position == Position(SAMPLE)
    assert [str(game.redo()) for _ in range(3)] == SAMPLE_WIN[:3]
    with pytest.raises(IllegalMoveError, match="no move to redo"):
        game.redo()


def count_lines(position, depth):
    if depth == 0:
        return 1
    return sum(count_lines(position.play(move), depth - 1) for move in position.legal_moves())


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("0/all", 1601),
        ("0/all/overlap", 3436),
        ("0/all/open-sides", 2837),
        ("0/all/overlap/open-sides", 47584),
    ],
)
def test_move_tree_counts_are_pinned(rules, lines):
    assert count_lines(Game(10, Rules.parse(rules)).position, 8) == lines


def test_rules_are_stored_by_name():
    assert [Rules.parse(str(rules)) for rules in EVERY_RULE_SET] == EVERY_RULE_SET
    assert str(Rules.RELAXED) == "2/pyramid"


def test_a_preset_is_read_by_its_name_however_that_is_written():
    for key, rules in PRESETS.items():
        names = (key, key.replace("_", "-"), key.upper(), f" {rules_title(rules)} ")
        assert {Rules.parse(name) for name in names} == {rules}
    with pytest.raises(RulesError, match=r"'easy' is no rule set.*three-passes"):
        Rules.parse("easy")


@pytest.mark.parametrize("name", ["5/all", "0/some", "0/all/sideways", "clasic", ""])
def test_unknown_rules_are_refused(name):
    with pytest.raises(RulesError):
        Rules.parse(name)


def test_values_compare_by_what_they_mean():
    assert Move("pair", ("7c", "6d")) == Move.parse("6d+7c")
    assert Deal(str(SAMPLE)) == SAMPLE
    assert Position(SAMPLE) != Position(SAMPLE, Rules(overlap=True))
    one_pass, endless = [*THROUGH_THE_STOCK, "redeal"], Rules(redeals=None)
    assert len({Game(SAMPLE, endless, one_pass * n).position for n in range(4)}) == 2


def test_a_copy_goes_its_own_way():
    game = Game(SAMPLE, moves=["draw"])
    twin = copy.copy(game)
    twin.undo()
    twin.play("5d+8d")
    assert (game.moves, game.position) == ((Move.parse("draw"),), Position(SAMPLE).play("draw"))


def test_a_games_line_can_be_read_and_walked():
    game = Game(SAMPLE, moves=SAMPLE_WIN[:3])
    game.seek(1)
    assert (game.made, list(map(str, game.line))) == (1, SAMPLE_WIN[:3])
    assert game.position_after(3) == Game(SAMPLE, moves=SAMPLE_WIN[:3]).position
    for made in (-1, 4, "1"):
        with pytest.raises(IllegalMoveError, match="moves 0 to 3"):
            game.seek(made)


def test_what_is_unseen_and_what_covers_a_card():
    game = Game(SAMPLE, Rules(redeals=1), ["5d+8d", "draw"])
    assert game.position.unseen == SAMPLE.cards[30:]
    covers = [game.position.covering(card) for card in ("8h", "2s", "5s", "5d", "4h")]
    assert covers == [("9c", "2h"), ("5s",), (), (), ()]
    assert Game(SAMPLE, Rules(redeals=1), [*THROUGH_THE_STOCK, "redeal"]).position.unseen == ()
    assert (SAMPLE.place_of("10♦"), SAMPLE.name_of("Td"), SAMPLE.has_suits) == (2, "10♦", True)


def test_a_new_move_forgets_all_the_undone_ones():
    game = Game(SAMPLE, moves=["draw"] * 3)
    game.restart()
    game.play("5d+8d")
    assert (game.can_redo, len(game.line)) == (False, 1)


@pytest.mark.parametrize("redeals", [-1, 5, True, 2.0])
def test_redeals_out_of_range_are_refused(redeals):
    with pytest.raises(RulesError, match="0 to 4"):
        Rules(redeals=redeals)
