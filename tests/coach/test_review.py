import json
from collections import Counter

import pytest

from benchmarks.teaching import played_casually
from pyramid_solitaire import Game, Rules, review, solve
from pyramid_solitaire._coach.hints import winning_moves
from pyramid_solitaire._coach.odds import chances_at
from pyramid_solitaire._coach.phrases import as_better, named
from pyramid_solitaire._coach.proofs import why_it_lost
from pyramid_solitaire._coach.review import comment_on, find_losing_move, summarise
from tests.support import (
    DATA,
    NEEDS_A_PEEK,
    NO_PAIRS,
    SAMPLE,
    SAMPLE_LOSS,
    SAMPLE_WIN,
    run,
    winnable_numbers,
)

ERRORS = ("inaccuracy", "mistake", "blunder")


def by_first_pairs(number):
    game = Game(number)
    while game.position.status == "playing":
        game.play(game.legal_moves()[0])
    return game


def losing_moves(searcher, rules, numbers):
    """Each move that throws away a win, along the line that hints follow."""
    for number in numbers:
        position = Game(number, rules).position
        while winners := winning_moves(searcher, position):
            yield from ((position, move) for move in position.legal_moves() if move not in winners)
            position = position.play(winners[0])


def can_win_avoiding(searcher, start, cards, *, until_a_draw):
    """Move by move through the winnable positions, never removing all of `cards` in one move."""
    seen, stack = {start}, [start]
    while stack:
        position = stack.pop()
        if not position.legal_moves():
            return True
        for move in winning_moves(searcher, position)[::-1]:
            if until_a_draw and not move.cards:
                return True
            after = position.play(move)
            if not cards <= set(move.cards) and after not in seen:
                seen.add(after)
                stack.append(after)
    return False


@pytest.mark.parametrize("rules", ["0/all", "0/pyramid/overlap", "0/all/open-sides"])
def test_every_reason_is_true(searcher, sample_size, rules):
    kinds = Counter()
    for before, move in losing_moves(
        searcher, Rules.parse(rules), winnable_numbers(Rules.CLASSIC, sample_size(5, 10))
    ):
        proof = why_it_lost(searcher, before, move)
        if proof is None or len(before.discard) < 24:
            continue
        card = proof.card
        assert proof.text.count(before.deal.name_of(card)) == 1
        cards = {card, *(taken for taken in move.cards if taken.value + card.value == 13)}
        assert not can_win_avoiding(searcher, before, cards, until_a_draw=not move.cards), proof
        kinds[move.kind] += 1
    assert kinds["draw"]
    assert kinds["pair"]


@pytest.mark.parametrize(
    ("number", "made", "judgement", "title", "lead"),
    [
        (53, 1, "unclear", "Too close to call", "Luck decided a close call: move 1 lost the game"),
        (183621075, 8, "bad_luck", "Bad luck", "Luck decided: move 8 lost the game, but you could"),
        (944992602, 1, "mistake", "Blunder", "Move 1 lost the game. You paired 4♣ with 9♣."),
    ],
)
def test_the_command_and_the_page_judge_a_losing_move_alike(
    seat, number, made, judgement, title, lead
):
    moves = [*map(str, by_first_pairs(number).moves[:made])]
    printed = json.loads(run("review", number, "--moves", " ".join(moves), "--json").stdout)
    seat.open(Game(number).deal, moves=moves)
    assert (printed["judgement"], printed["summary"][: len(lead)]) == (judgement, lead)
    assert seat.write("review")["summary"] == printed["summary"]
    assert seat.write("review/comment", made=made - 1)["title"] == title


def check_review(searcher, game):
    """Check each comment against the summary and the cards. Return what was seen."""
    finding, seen = find_losing_move(searcher, game), set()
    assert (finding.summary.count(".") <= 3, "%" in finding.summary) == (True, False)
    assert "%" not in (summarise(searcher, game).remark or "")
    for made in range(game.made):
        comment, before = comment_on(searcher, game, made), game.position_after(made)
        said, is_losing = comment.detail, made + 1 == finding.losing_move
        assert "%" not in said
        if not searcher.can_win(before):
            assert (comment.tone in ERRORS, comment.cost, comment.cost_in_words) == (False, 0, None)
            assert not said or said.endswith("would have lost too.")
        elif is_losing:
            is_blamed = comment.tone in ERRORS and "would have lost" not in said
            assert is_blamed == ("luck decided" not in finding.summary.lower())
        if comment.tone in ERRORS:
            better = said.partition("Better")[2].partition(": ")[2]
            moves = (named(before, move) for move in winning_moves(searcher, before))
            winners = [as_better([move]).removeprefix("Better: ") for move in moves]
            if not better.startswith(("drawing twice", *(f"drawing {n} " for n in range(25)))):
                assert better.startswith((*winners,)) == ("would have lost" not in said), said
            assert comment.cards or ". Then " in better or "times" in better or "twice" in better
        seen.add((comment.title, "would have lost" in said, is_losing))
    return seen


def test_nothing_in_a_review_contradicts_its_summary_or_the_cards(searcher, sample_size):
    games = [*map(by_first_pairs, (183621075, 944992602, *sample_size([], [2])))]
    games += [played_casually(n, Rules.CLASSIC) for n in sample_size([3, 50], [3, 14, 50, 52])]
    games += [NEEDS_A_PEEK, Game(NEEDS_A_PEEK.deal, moves="Kc Ks draw 2s+Jh")]
    seen = set().union(*(check_review(searcher, game) for game in games))
    assert {("Made no difference", True, False), ("Blunder", False, True)} <= seen
    errors = {kind[1:] for kind in seen if (kind[0] or "").lower() in ERRORS}
    assert errors == {(False, False), (False, True), (True, False), (True, True)}


def test_an_error_with_no_reason_shows_the_next_steps_but_no_unseen_card():
    game = by_first_pairs(944992602)
    whole, cut = (review(Game(game.deal, moves=game.moves[:n])).decisions[0] for n in (15, 1))
    assert whole.reason.startswith("Better on what you could see: drawing 9♦. Then pair 4♣")
    assert cut.reason == "Better on what you could see: drawing 9♦."


@pytest.mark.parametrize(
    ("deal", "moves", "expected"),
    [
        (
            SAMPLE,
            SAMPLE_LOSS,
            {"losing_move": 5, "judgement": "mistake", "winning_moves": ["2d+Jh"]},
        ),
        (SAMPLE, SAMPLE_WIN[:2], {"losing_move": None, "outcome": "winnable"}),
        (SAMPLE, SAMPLE_WIN, {"losing_move": None, "outcome": "won", "fewest_moves": 36}),
        (NO_PAIRS, ["draw"], {"losing_move": None, "outcome": "unwinnable"}),
    ],
)
def test_the_review_command(deal, moves, expected):
    found = json.loads(
        run("review", "-", "--moves", " ".join(moves), "--json", input=str(deal)).stdout
    )
    assert {key: found[key] for key in expected} == expected


def test_the_review_command_in_words_and_on_an_illegal_move():
    printed = run("review", DATA / "typed/ok-layout.txt", "--moves", " ".join(SAMPLE_LOSS)).stdout
    assert printed.startswith("Move 5 lost the game. Drawing buries the 2♦")
    refused = run("review", DATA / "typed/ok-layout.txt", "--moves", "draw Kh")
    assert (refused.returncode, "Move 2: K♥ is not on top" in refused.stderr) == (2, True)


def test_a_won_position_is_certain_though_cards_are_unseen(searcher):
    rules = Rules(goal="pyramid", overlap=True, open_sides=True)
    starts = (Game(number, rules) for number in winnable_numbers(rules, 200))
    ends = (Game(game.deal, rules, solve(game.position).moves).position for game in starts)
    won = next(position for position in ends if len(position.unseen) > 6)
    assert chances_at(searcher, won) == 1
