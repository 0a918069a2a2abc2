"""Every reason is checked against the position, by other means than those that found it."""

import random
import re
from collections import Counter
from itertools import permutations

import pytest

from pyramid_solitaire import Game, Move, Rules
from pyramid_solitaire._coach.habits import HABITS, why_worse
from tests.support import random_game, twin_of

NUMBERS = {"no": 0, "none": 0, "one": 1, "two": 2, "three": 3, "four": 4}


def numbers_in(text):
    return [NUMBERS[word] for word in re.findall(r"\w+", text.lower()) if word in NUMBERS]


def over(position, card):
    """The cards that have to go before it is free, under the plain rules."""
    covers = set(position.covering(card))
    return covers.union(*(over(position, cover) for cover in covers))


def are_apart(position, one, other):
    return one in over(position, other) or other in over(position, one)


def in_reach(position, cards):
    return {
        other
        for card in cards
        for other in position.remaining
        if card.value + other.value == 13 and not are_apart(position, card, other)
    }


def check(searcher, before, played, best, reason):
    after, cards, numbers = before.play(played), reason.cards, numbers_in(reason.text)
    is_plain = not (before.rules.overlap or before.rules.open_sides)
    match reason.habit:
        case "counting":
            assert not searcher.can_win(after)
            assert not is_plain or len(in_reach(before.play(best), cards[:-1])) >= sum(
                card in before.play(best).pyramid for card in cards[:-1]
            )
            assert numbers[0] == len(cards) - 1 > numbers[1]
            assert not is_plain or numbers[1] == len(in_reach(after, cards[:-1]))
        case "trapped":
            card, *trapped, taken = cards
            assert taken in played.cards
            assert not any(searcher.can_win(after) for left in numbers[:1] if left == 0)
            if is_plain:
                assert all(are_apart(after, card, other) for other in trapped)
                assert numbers == [len(in_reach(after, [card]))]
        case "buried" | "passed":
            pile = before.waste if reason.habit == "buried" else before.stock
            (card,) = (
                {*pile} & {*cards} & {*best.cards} - {*played.cards}
                if played.cards
                else [next(c for c in cards if c in pile)]
            )
            assert card in before.available
            drawn = after.play("draw") if played.cards else after
            assert card not in (drawn.available if reason.habit == "buried" else drawn.stock)
        case "spent":
            assert [card in before.pyramid for card in cards] == [False, True]
            assert cards[0].value == cards[1].value
        case "shallow":
            said = [int(n) for n in re.search(r"(\d+) to (\d+)", reason.text).groups()]
            under = [sum(c in over(before, p) for p in before.pyramid if p) for c in cards[::-1]]
            assert said[0] > said[1]
            assert not is_plain or said == under
        case "regrouped":
            assert (cards[0] in before.waste, before.rules.game in ("tuts-tomb", "apophis")) == (
                True,
                True,
            )
        case "starved":
            rank = cards[0].value
            piles = Counter(card.value for card in after.stock + after.waste)
            assert numbers == [sum(c.value == rank for c in after.pyramid if c), piles[13 - rank]]
            assert before.rules.goal == "all"
            assert all(card in before.pyramid for card in played.cards)


@pytest.mark.parametrize(
    "rules",
    [
        "0/all",
        "2/pyramid",
        "1/all/overlap",
        "0/pyramid/open-sides",
        "traditional/0",
        "tuts-tomb",
        "apophis",
        "giza",
    ],
)
def test_every_reason_is_true_and_rests_on_seen_cards_alone(searcher, sample_size, rules):
    rules, habits = Rules.parse(rules), set()
    for seed in range(sample_size(80, 400) if rules.game == "pyramid" else sample_size(30, 80)):
        game = random_game(seed, rules, seed % 40)
        before = game.position
        twin = Game(twin_of(game, random.Random(seed)), rules, game.moves).position
        on_show = {*before.pyramid, *before.available}
        for played, best in permutations(before.legal_moves(), 2):
            reason = why_worse(before, played, best)
            assert reason == why_worse(twin, played, best)
            if reason:
                assert set(reason.cards) <= on_show
                check(searcher, before, played, best, reason)
                habits.add(reason.habit)
    assert rules != Rules.CLASSIC or habits == set(HABITS) - {"regrouped"}
    assert ("regrouped" in habits) == (rules.game in ("tuts-tomb", "apophis"))


def test_no_draw_is_said_to_bury_a_card_once_the_stock_is_empty():
    moves = """6c+7s 4s+9h draw draw 6d+7d Ah+Qc draw 2d+Js Ks 5c+8h draw 2h+Jc draw Ad+Qh 4c+9d
        Ac+Qs 3c+Td 4d+9c draw Kh 3h+Ts 2s+Jh draw 5d+8s 4h+9s 5s+8d draw 6h+7h Kd Kc 5h+8c 2c+Jd
        As+Qd"""
    before = Game(28207, moves=moves).position
    assert (before.stock, before.waste[0]) == (("3d",), "3s")
    assert why_worse(before, Move.parse("3d+Th"), Move.parse("3s+Th")) is None
