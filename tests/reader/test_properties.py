"""Random positions in every accepted form, whole and damaged: each is itself, or is refused."""

import json
import random
from dataclasses import replace

import pytest

from pyramid_solitaire import DealError, Rules, read_position
from pyramid_solitaire._engine.rules import PRESETS, redeals_name, rules_title, variant_of
from tests.support import random_game

NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
SUITS = dict(zip("cdhs", ("clubs", "diamonds", "hearts", "spades"), strict=True))
SPELLINGS = [
    str,
    lambda card: card.upper().replace("T", "10"),
    lambda card: card.replace("T", "0")[::-1],
    lambda card: f"{card.value}{'♣♦♥♠'['cdhs'.index(card.suit)]}",
    lambda card: f"{NAMES[card.value - 1]} of {SUITS[card.suit]}",
    lambda card: chr(0x1F0A0 + 16 * "shdc".index(card.suit) + card.value + (card.value > 11)),
    lambda card: card[0].replace("T", "X"),
    lambda card: str(card.value),
]
STRANGE_WORDS = ["not", "umgekehrt", "inversé", "снизу", "逆", "bottom", "old", "left", "xyzzy"]


def as_rows(rows, piles, chance):
    gap = chance.choice([" ", "  ", "\t", ", ", ";", " | ", "\u00a0"])
    start = chance.choice(["", "Row {}: ", "{}. ", "R{} ", "Row {},"])
    lines = [start.format(number) + gap.join(row) for number, row in enumerate(rows, 1)]
    end = chance.choice([": ", ":\n", " = "])
    labelled = [f"{label}{end}{gap.join(cards)}" for label, cards in piles]
    chance.shuffle(labelled)
    return chance.choice(["\n", "\r\n", "\n\n"]).join([*lines, *labelled])


def on_one_line(rows, piles, chance):
    pyramid = chance.choice([" / ", " | ", "; "]).join(map(" ".join, rows))
    return " ".join([f"Pyramid: {pyramid}", *(f"{name}: {' '.join(each)}" for name, each in piles)])


def as_json(rows, piles, chance):
    parts = [("pyramid", rows), *piles]
    chance.shuffle(parts)
    return json.dumps(dict(parts), indent=chance.choice([None, 2]))


def as_code(rows, piles, _):
    lines = [f"{name.replace(' ', '_')} = {cards}" for name, cards in piles]
    return "\n".join(["pyramid = [", *(f"    {row}," for row in rows), "]", *lines])


def as_spreadsheet(rows, piles, chance):
    gap = chance.choice(",;\t")
    lines = [*rows, [], *([name, *cards] for name, cards in piles)]
    return "\n".join(gap.join(cells + [""] * (25 - len(cells))) for cells in lines)


FORMS = [as_rows, on_one_line, as_json, as_code, as_spreadsheet]


def seen(position):
    parts = (position.pyramid, *position.piles, position.stock)
    return [[card and card.value for card in part] for part in parts], position.rules


def example(chance):
    """Return a position's rows and labelled piles, its rules in words, and what they mean."""
    rules = chance.choice([*PRESETS.values()])
    moves = chance.choice([0, chance.randint(1, 30)])
    position = random_game(chance.randrange(1000), rules, moves).position
    left = replace(rules, redeals=position.redeals_left)
    spell, gap = chance.choice(SPELLINGS), chance.choice(["--", "**", "..", "___", "~~"])
    places = iter([spell(card) if card else gap for card in position.pyramid])
    rows = [[next(places) for _ in range(length)] for length in range(1, 8)]
    variant, piles = variant_of(rules), []
    stock = [("stock", position.stock)] if variant.draw else []
    for name, cards in [*zip(variant.pile_names, position.piles, strict=True), *stock]:
        label, step = name.replace("-", " "), 1
        if chance.random() < 0.3:
            label, step = f"{label} bottom first", -1
        piles.append((label, [*map(spell, cards[::step])]))
    said = {"game": rules_title(rules), "redeals left": redeals_name(left)}
    return rows, piles, said, (seen(position)[0], left)


def text_of(rows, piles, said, form, chance):
    text = form(rows, piles, chance)
    if form is as_json:
        return json.dumps(json.loads(text) | said, indent=chance.choice([None, 2]))
    return "\n".join(["A hard one", *(f"{name}: {value}" for name, value in said.items()), text])


def damaged(rows, piles, chance):
    rows, piles = [[*row] for row in rows], [*piles]
    one, other = chance.sample(range(7), 2)
    match chance.randrange(9):
        case 0:
            del rows[one]
        case 1:
            rows[one], rows[other] = rows[other], rows[one]
        case 2:
            rows.reverse()
        case 3:
            rows[one].append(rows[other].pop())
        case 4:
            rows.insert(one, rows[other])
        case 5:
            at = chance.randrange(len(piles))
            piles[at] = ("reserve", piles[at][1])
        case _:
            at, word = chance.randrange(len(piles)), chance.choice(STRANGE_WORDS)
            label = chance.choice(["{} {}", "{1} {0}", "{} ({})"]).format(piles[at][0], word)
            piles[at] = (label, piles[at][1])
    return rows, piles


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_read_as_itself_and_no_damage_makes_another_board(form, request, sample_size):
    chance = random.Random(f"{form.__name__} {request.config.getoption('deal_seed')}")
    refused, examples = 0, sample_size(60, 120)
    for _ in range(examples):
        rows, piles, said, expected = example(chance)
        text = text_of(rows, piles, said, form, chance)
        assert seen(read_position(text)) == expected, text
        text = text_of(*damaged(rows, piles, chance), said, form, chance)
        try:
            assert seen(read_position(text)) == expected, text
        except DealError:
            refused += 1
    assert refused > examples * 5 / 6


def test_a_plain_run_may_be_wrapped_at_any_width():
    for width in range(1, 53):
        position = random_game(width, Rules.CLASSIC, 0).position
        cards = position.deal.cards
        lines = (" ".join(cards[start : start + width]) for start in range(0, 52, width))
        assert read_position("\n".join(lines)) == position
