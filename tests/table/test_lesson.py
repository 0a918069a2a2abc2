"""The welcome and the guided deal."""

import json
import random
import re
from collections import Counter

from harness.seat import Seat
from pyramid_solitaire import Card, Game, Rules
from pyramid_solitaire._coach.dealing import listed_deals
from pyramid_solitaire._coach.lesson import LESSON_DEAL, LESSON_RULES, lesson_in
from pyramid_solitaire._engine.layout import COVERS, PYRAMID, places_in
from tests.support import SAMPLE, offered


def test_only_a_new_players_first_deal_welcomes_and_not_for_long(seat):
    def welcomes(view):
        return ("None yet" in offered(view)) + view["message"].endswith("do you know?")

    after_moves = [welcomes(seat.play(["draw"])) for _ in range(6)]
    assert (after_moves, welcomes(seat.open(SAMPLE))) == ([2] * 5 + [0], 0)


def answer_the_welcome(seat, label):
    (offer,) = (each for each in seat.read("view")["offers"] if each["label"] == label)
    return seat.write(offer["does"], **offer["body"])


def test_who_knows_the_original_keeps_the_deal_and_is_not_asked_again(seat):
    begun = seat.play(["draw"])
    view = answer_the_welcome(seat, "The original")
    assert (view["board"], view["offers"], view["message"]) == (begun["board"], [], "")


def test_who_knows_microsofts_gets_fair_relaxed_deals_and_loses_no_move(seat):
    begun = seat.play(["draw"])
    view = answer_the_welcome(seat, "Microsoft’s")
    assert (view["headline"], offered(view)) == ("Relaxed · Easy", ["Back to previous game"])
    assert view["number"] in listed_deals(Rules.RELAXED, "easy")
    assert seat.write("back")["board"] == begun["board"]
    assert seat.write("new")["headline"] == "Relaxed · Easy"


def test_rules_chosen_in_options_answer_the_welcome(seat):
    seat.set_options("2/all")
    assert "None yet" not in offered(seat.read("view"))


def test_the_welcome_deals_nothing_that_an_import_has_brought(seat, tmp_path):
    first = seat.read("view")["number"]
    with Seat(tmp_path / "elsewhere") as other:
        other.table.dealer.promise(first)
        met = answer_the_welcome(other, "Microsoft’s")["number"]
        other.write("options", rules="0/all")
        other.play(["draw"])
        seat.take_in(other.export())
    assert answer_the_welcome(seat, "Microsoft’s")["number"] != met


def test_the_guided_deal_is_won_by_following_it_and_never_counts(seat):
    seat.set_options(fair_hints=True)
    begun = seat.open(SAMPLE, moves=["draw"])
    before, view, taught = seat.read("statistics"), seat.write("lesson"), []
    while view["board"]["status"] == "playing":
        taught.append(view["move_to_show"])
        view = seat.play([taught[-1] or view["board"]["legal_moves"][0]])
    assert taught[:8] == ["6h+7s", "Kd", "Ah+Qc", "4s+9h", "3c+Ts", "draw", "Ac+Qh", None]
    assert view["board"]["status"] == "won"
    assert seat.write("result", today="2026-03-10")["streak"]["figure"] is None
    assert (seat.read("statistics"), len(json.loads(seat.export())["games"])) == (before, 1)
    assert seat.write("back")["game_id"] == begun["game_id"]


def test_no_line_of_play_loses_the_guided_deal():
    """Over all that can be left of the pyramid, with the piles paired off as far as they go."""
    values = [card.value for card in LESSON_DEAL.cards]
    in_piles, seen, stack = Counter(values[28:]), {PYRAMID, 0}, [PYRAMID]
    while stack:
        left = stack.pop()
        free = [place for place in places_in(left) if not COVERS[place] & left]
        unseen = {left ^ (1 << place) for place in free} - seen
        seen |= unseen
        stack += unseen
        counts, ranks = Counter(values[p] for p in places_in(left)), {values[p] for p in free}
        # As many of a rank are left as of its partner, so a surplus has its partners in the piles.
        surplus = {rank: counts[rank] - counts[13 - rank] for rank in range(1, 13)}
        if all(more <= in_piles[13 - rank] for rank, more in surplus.items()):
            assert any(r == 13 or 13 - r in ranks or surplus[r] > 0 for r in ranks), bin(left)
    assert (len(seen), LESSON_RULES.redeals, LESSON_RULES.goal) == (1430, None, "pyramid")


def test_the_guided_deal_keeps_its_rules(seat):
    seat.write("lesson")
    assert seat.set_options("1/all").json()["rules"] == str(LESSON_RULES)


def test_whatever_is_played_each_sentence_of_the_guide_is_true_and_the_deal_is_won():
    said = set()
    for seed in range(60):
        game, chance = Game(LESSON_DEAL, LESSON_RULES), random.Random(seed)
        while game.position.status == "playing":
            position, moves, lesson = game.position, game.legal_moves(), lesson_in(game)
            named = {Card(name) for name in re.findall(r"(?:10|\w)[♣♦♥♠]", lesson.advice)}
            usable = {card for move in moves for card in move.cards}
            assert lesson.move in (None, *map(str, moves))
            assert not named or named == {*lesson.move.split("+")}
            for words, is_true in {
                "top of the stock": named & {*position.stock[:1]},
                "top of the waste": named & {*position.waste[:1]},
                "once both cards over it": named & {*position.pyramid[:21]},
                "has a free partner": position.stock and not usable & {*position.pyramid},
                "stock is empty": not position.stock,
            }.items():
                if words in lesson.advice:
                    assert is_true, lesson.advice
                    said.add(words)
            game.play(chance.choice(moves))
        assert game.position.is_won
    assert len(said) == 5
