"""Games typed in from the middle, and moves in words."""

import random
from dataclasses import replace

import pytest

from pyramid_solitaire import (
    DealError,
    Game,
    Rules,
    UnreadableMoveError,
    read_deals,
    read_position,
    solve,
)
from pyramid_solitaire._coach.solving import guess
from pyramid_solitaire._entry.positions import Typed, position_of
from pyramid_solitaire._entry.writing import written
from pyramid_solitaire._reader.layouts import read_layouts
from pyramid_solitaire._reader.moves import read_game
from tests.support import DATA, EVERY_RULE_SET, FAMILY_RULE_SETS, SAMPLE, random_game

MIDDLE = Game(SAMPLE, moves="5d+8d draw draw").position
TEXT = written(Typed(MIDDLE))
EMPTY = "-- " * 28


def seen(position):
    parts = (position.pyramid, *position.piles, position.stock)
    return [[card and card.value for card in part] for part in parts], position.score


def typed(text, rules=Rules.CLASSIC):
    (layout,) = read_layouts(text)
    return position_of(layout, rules)


def test_the_form_is_the_documented_one():
    assert "\n--  5s  Ah  7d  9c  2h  --\n\nWaste: 8c 3s\nStock: 2d Jh" in TEXT
    assert seen(read_position(TEXT)) == seen(MIDDLE)
    rows, piles = TEXT.split("\n\n")
    assert seen(read_position(f"{piles}\n\nPyramid:\n{rows}")) == seen(MIDDLE)
    assert read_position(TEXT.replace("8c 3s\nStock:", "--\nStock: 8c 3s")).waste == ()
    assert len(read_layouts(f"{TEXT}\n\n{TEXT}\n\n{SAMPLE}")) == 3


@pytest.mark.parametrize("rules", EVERY_RULE_SET[::5] + FAMILY_RULE_SETS[::2], ids=str)
def test_any_position_reads_back_and_gets_the_same_verdict(sample_size, rules):
    for seed in range(sample_size(8, 25)):
        position = random_game(seed, rules, random.Random(seed).randint(1, 90)).position
        left = replace(rules, redeals=position.redeals_left)
        if not position.remaining:
            continue
        read = read_position(written(Typed(position)), left)
        on_one_line = read_position(" ".join(written(Typed(position)).split()), left)
        assert seen(read) == seen(on_one_line) == seen(position)
        assert {*read.legal_moves()} == {*position.legal_moves()}
        assert solve(read).verdict == solve(position).verdict


@pytest.mark.parametrize("left", [0, 4, 24])
def test_a_discard_that_is_listed_is_never_taken_for_the_pyramid(left):
    cards = sorted(SAMPLE.cards, key=lambda card: (min(card.value, 13 - card.value), card.suit))
    stock, gone = cards[52 - left :], cards[: 52 - left]
    for waste in ("", "Waste:\n"):
        read = read_position(f"{EMPTY}\n{waste}Stock: {' '.join(stock)}\nDiscard: {' '.join(gone)}")
        assert (any(read.pyramid), [*read.stock]) == (False, stock)


def test_nor_for_a_stock_that_is_empty():
    cards = sorted(SAMPLE.cards, key=lambda card: (min(card.value, 13 - card.value), card.suit))
    text = f"{' '.join(cards[:28])}\nStock: empty\nDiscard:\n{' '.join(cards[28:])}"
    assert read_position(text).stock == ()


def test_giza_in_eight_lines_of_three_has_to_say_that_they_are_piles():
    giza = Rules(game="giza")
    piles = [" ".join(pile) for pile in Game(SAMPLE, giza).position.piles]
    pyramid = " ".join(SAMPLE.cards[:28])
    with pytest.raises(DealError, match='"Pile 1:"'):
        read_position("\n".join([pyramid, "Piles:", *piles]), giza)
    labelled = (f"Pile{number}: {pile}" for number, pile in enumerate(piles, 1))
    assert read_position("\n".join([pyramid, *labelled]), giza).deal == SAMPLE


def test_a_link_has_its_own_rules_unless_others_are_given():
    link = "https://example.org/?deal=7&game=giza"
    assert read_position(link).rules == Rules(game="giza")
    assert read_position(link, Rules.CLASSIC).rules == read_position(TEXT).rules == Rules.CLASSIC


def test_one_unknown_card_is_worked_out_with_no_invented_suit():
    certain = read_position(TEXT.replace("Jh", "??"))
    assert (certain.stock, certain.deal.has_suits) == (MIDDLE.stock, True)
    # The other 5 that is not named is in the discard.
    either = read_position(TEXT.replace("5h", "??"))
    assert (seen(either), either.deal.has_suits) == (seen(MIDDLE), False)


def test_several_unknown_cards_need_the_discard(searcher):
    text = TEXT.replace("Jh", "??").replace("Kc", "??").replace("4h", "??")
    with pytest.raises(DealError, match=r'5 cards are not named, and only 3 .* "Discard:"'):
        typed(text)
    read = typed(f"{text}\nDiscard: 5d 8d")
    assert sorted(read.hidden) == ["4h", "Jh", "Kc"]
    orders = [("Jh", "Kc", "4h"), ("Jh", "4h", "Kc"), ("Kc", "Jh", "4h")]
    orders += [order[::-1] for order in orders]
    filled = (read_position(text.replace("??", "{}").format(*order)) for order in orders)
    wins = sum(solve(position).verdict == "winnable" for position in filled)
    assert guess(searcher, read.position, read.hidden).chance == wins / 6
    assert typed(written(read)).hidden == read.hidden


@pytest.mark.parametrize(
    ("piles", "verdict"),
    [("Waste: 6c\nStock: 7c ?? ??", "winnable"), ("Waste: 6c 7c\nStock: Kc ?? ??", "unwinnable")],
)
def test_a_verdict_is_given_when_every_order_agrees(searcher, piles, verdict):
    gone = " ".join(c for c in SAMPLE.cards if c not in piles and c not in ("5c", "8c"))
    read = typed(f"{EMPTY}\n{piles}\nDiscard: {gone}")
    assert guess(searcher, read.position, read.hidden).verdict == verdict


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("Stock:", ""), "Say where the stock starts"),
        (TEXT.replace("Waste: 8c 3s\nStock:", "Waste:\n8c 3s"), "Say where the stock starts"),
        (f"{TEXT.replace('8c 3s', '')}\nDrawn: 8c 3s", "'drawn' may change.*Waste"),
        (TEXT.replace("Stock:", "").replace("Waste:", ""), "Say where the stock starts"),
        (TEXT.replace(" 4h", ""), "one 4 but no 9"),
        (TEXT[: TEXT.index(" Jh Ac")], "also hold .* Other ranks .* every card left in the piles"),
        (TEXT.replace("Ad", "--").replace("Qc", "--"), "gap at row 4, card 1 lies under a card"),
        (TEXT.replace("8c", "8c 7h"), "7h is there twice: at row 3, card 1 and at waste card 2"),
        (TEXT.replace("--", "", 1), "Row 7 should have 7 cards, not 6"),
        (TEXT.replace("Kc", "--"), "In Pyramid, only the pyramid has emptied places"),
        (TEXT.replace("8c", "8c 5d 8d"), "at most 24 cards together, not 26"),
        (TEXT.replace("Kc", "??").replace(" 4h", "").replace(" 3h", ""), "No single card fits"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_position_that_cannot_be_is_refused(text, cause):
    with pytest.raises(DealError, match=cause):
        read_position(text)


def test_moves_in_words():
    text = "1. Remove 5d and 8d\n2. Draw 24 times\nRecycle, Draw."
    expected = Game(SAMPLE, Rules.RELAXED, ["5d+8d", *["draw"] * 24, "redeal", "draw"])
    assert read_game(SAMPLE, Rules.RELAXED, text).moves == expected.moves
    (ranks,) = read_deals((DATA / "typed/ok-numbers.txt").read_bytes())
    plural = read_game(ranks, Rules.CLASSIC, "Draw 8 times, Remove 4s and 9s")
    assert [card.value for card in plural.moves[-1].cards] == [4, 9]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("Remove 5d (Row 7, Pos 1) and 8d", r"Move 1: '\(row 7 pos 1\)' is not a place"),
        ("5d+8d\nDraw 3s\nDraw 8c", "Move 2: 'draw 3s' names a card"),
    ],
)
def test_another_programs_moves_are_refused_with_their_cause(moves, cause):
    with pytest.raises(UnreadableMoveError, match=cause):
        read_game(SAMPLE, Rules.CLASSIC, moves)


def test_a_pair_may_follow_a_draw():
    for text in ("draw 5s+8c", "draw 5s and 8c", "draw 5s (row 7, card 2) + 8c"):
        assert read_game(SAMPLE, Rules.CLASSIC, text).made == 2
