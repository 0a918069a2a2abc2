"""The stand-in predicts what Python would answer, or else leaves the request to Python."""

import json
import random
import runpy
import subprocess
from pathlib import Path

import pytest

from pyramid_solitaire import Deal, Game, Position, Rules, solve
from pyramid_solitaire import _shapes as shapes
from pyramid_solitaire._coach.fixed_deals import board_number, daily_number
from pyramid_solitaire._reader.links import LinkError, day_of_link, read_link, write_link
from pyramid_solitaire._table.views import board_of
from tests.support import (
    EVERY_RULE_SET,
    FAMILY_RULE_SETS,
    FAMILY_WINS,
    ROOT,
    SAMPLE,
    SAMPLE_WIN,
    WON_GAMES,
)
from tools.site_openings import openings

ALL_RULES = EVERY_RULE_SET + FAMILY_RULE_SETS
sketch_of = runpy.run_path(str(ROOT / "site/python/sketch.py"))["sketch_of"]
replay = runpy.run_path(str(ROOT / "site/python/early_play.py"))["replay"]
# These say what the player can see and do. The rest is words, which Python may add to.
ESSENTIALS = ("revision", "board", "line_length", "elapsed_ms", "clock_runs", "settings", "rules")


@pytest.fixture(scope="module")
def stand_in():
    command = [ROOT / "scripts/node", "node", Path(__file__).with_name("stand_in.mjs")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:

        def call(*given):
            print(json.dumps(given), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline(), object_hook=in_order)

        call("useOpenings", openings())
        yield call


def in_order(found):
    return (
        found | {"legal_moves": sorted(found["legal_moves"])} if "legal_moves" in found else found
    )


def as_sent(value):
    return json.loads(shapes.write(value), object_hook=in_order)


def sketch_at(seat):
    async def sketch():
        await seat.table.deal_first_game()
        return as_sent(sketch_of(seat.table))

    return seat.run(sketch())


def essentials(view):
    abilities = {name: view["can"][name] for name in ("undo", "redo", "draw", "hint")}
    return {name: view[name] for name in ESSENTIALS} | abilities


def played_at_random(rules, chance):
    game = Game(chance.randrange(1, 10**9), rules)
    while game.made < 110 and (moves := game.legal_moves()):
        game.play(chance.choice(moves[:-1] if moves[1:] and chance.random() < 0.9 else moves))
    return game


def test_every_board_is_the_engines_under_every_rule_set(stand_in, sample_size):
    chance = random.Random(1)
    games = [played_at_random(rules, chance) for rules in ALL_RULES * sample_size(1, 20)]
    wins = (WON_GAMES + FAMILY_WINS)[:: sample_size(7, 1)]
    games += [Game(deal, rules, moves) for rules, deal, moves in wins]
    endings = set()
    for game in games:
        boards = stand_in("boards", game.deal.cards, str(game.rules), [*map(str, game.line)])
        for made, board in enumerate(boards):
            assert board == as_sent(board_of(game, made)), (game.rules, game.deal.number, made)
        endings.add(boards[-1]["status"])
    assert endings >= {"won", "stuck"}


def test_a_new_players_first_view_and_links_are_pythons_word_for_word(stand_in, seat):
    number = openings()["first_deals"][-1]
    seat.table.dealer.promise(number)
    first = stand_in("firstTable", number)
    assert first == sketch_at(seat)
    starts = [Position(Deal.numbered(n), rules) for n, rules in enumerate(ALL_RULES, 1)]
    for query in map(write_link, [*starts, Position(SAMPLE)]):
        table = sketch_at(seat)
        body = {"revision": table["view"]["revision"], "query": query}
        predicted = stand_in("predict", table, "open", body)["table"]
        seat.write("open", **body)
        assert predicted == sketch_at(seat), query


@pytest.mark.parametrize("rules", ["0/all", "2/pyramid"])
@pytest.mark.parametrize("moves", [[], ["draw"]])
def test_an_answer_to_the_welcome_is_predicted_word_for_word(stand_in, seat, rules, moves):
    steps, table = played_early(stand_in, sketch_at(seat), *moves)
    assert table["view"]["message"] == sketch_at(seat)["view"]["message"]
    body = {"revision": table["view"]["revision"], "rules": rules}
    predicted = stand_in("predict", table, "welcome", body)["table"]
    seat.run(replay(seat.table, [*steps, step_at(table, "welcome", body)]))
    actual = sketch_at(seat)
    # Only Python offers the way back to a game that was begun.
    assert predicted["view"] == actual["view"] | {"offers": []}
    assert all(predicted[key] == actual[key] for key in ("cards", "line", "link", "next_game_id"))


def test_a_dailys_link_is_named_as_one_and_a_challenges_claims_no_aim(stand_in, seat):
    table, day = sketch_at(seat), day_of_link("daily=2026-03-10", "daily")
    start = Position(Deal.numbered(daily_number(day, Rules.RELAXED, "hard")), Rules.RELAXED)

    def opened(**keys):
        body = {"revision": 0, "query": write_link(start, **keys)}
        return stand_in("predict", table, "open", body)["table"]["view"]

    seat.write("open", query=write_link(start, daily=str(day)))
    named = ("deal_name", "message", "daily", "aim", "board")
    predicted, actual = opened(daily=str(day)), sketch_at(seat)["view"]
    assert [predicted[key] for key in named] == [actual[key] for key in named]
    assert opened(daily="2026-02-30")["daily"] is None
    assert opened(challenge="score")["aim"]["value"] == "Aim loading…"


def test_a_runs_link_is_played_early_and_the_end_of_its_board_is_left_to_python(stand_in, seat):
    query = write_link(Position(Deal.numbered(board_number(7, 1)), Rules.RELAXED), run="7")
    *line, last = map(str, solve(read_link(query)).moves)
    steps, table = played_early(stand_in, sketch_at(seat), query, *line)
    assert stand_in("predict", table, "move", {"move": last}) is None
    seat.run(replay(seat.table, steps))
    assert essentials(table["view"]) == essentials(sketch_at(seat)["view"])
    assert seat.play([last])["headline"] == "Board 2 · Easy"


CARDS = "".join(SAMPLE.cards)
READ_AT_ONCE = [
    "deal=7&fbclid=x&utm_source=mail",
    "deal=7&amp;redeals=2&#38;goal=pyramid.",
    "deal=007&deal=007&overlap=0&open-sides=1",
    "game=tuts-tomb&deal=999999999&redeals=1)",
    "deal=7&game=giza&redeals=0",
    f"cards={CARDS.lower().replace('t', '10')}",
    "fbclid=x",
    "daily=2026-03-10",
]
LEFT_TO_PYTHON = [
    *("deal=0", "deal=1000000000", "deal=", "deal=1e3", "deal=1,234", "deal=7&deal=8", "redeals=2"),
    *("deal=7&redeals=5", "deal=7&redeals=", "deal=7&goal=x", "deal=7&overlap=2", "deal=7&game=x"),
    *(
        "run=7",
        "deal=7&game=giza&redeals=1",
        "deal=7&game=giza&goal=all",
        "deal=7&game=constructor",
    ),
    *(f"cards={CARDS[2:]}", f"cards={CARDS}x", f"cards={CARDS[:2]}{CARDS[:-2]}"),
    f"deal=7&cards={CARDS}",
]


def test_a_link_is_read_as_python_reads_it_or_not_at_all(stand_in):
    for query in READ_AT_ONCE:
        link, start = stand_in("readLink", query), read_link(query)
        if start is None:
            assert link == "no deal"
        else:
            assert Position(Deal(link["cards"]), Rules.parse(link["rules"])) == start, query
            assert (link["number"], read_link(link["query"])) == (start.deal.number, start)
    assert [query for query in LEFT_TO_PYTHON if stand_in("readLink", query)] == []
    with pytest.raises(LinkError):
        read_link(LEFT_TO_PYTHON[0])


def step_at(table, name, body):
    deal, made = "".join(table["cards"][:5]), table["view"]["board"]["made"]
    return {"name": name, "body": body, "deal": deal, "made": made}


def played_early(stand_in, table, *requests):
    """Each is a link's query, or a move. Returns the steps, and the table after them."""
    steps = []
    for text in requests:
        name, body = ("open", {"query": text}) if "=" in text else ("move", {"move": text})
        steps.append(step_at(table, name, body | {"revision": table["view"]["revision"]}))
        table = stand_in("predict", table, name, steps[-1]["body"])["table"]
    return steps, table


def some_request(view, chance):
    wanted = chance.choice(["move"] * 12 + ["undo", "undo", "redo", "pulse", "options", "restart"])
    if wanted == "move" and view["board"]["legal_moves"]:
        cards = chance.choice(view["board"]["legal_moves"]).split("+")
        return wanted, {"move": "+".join(chance.sample(cards, len(cards)))}
    if wanted == "options":
        return wanted, {"switches": {"sounds": not view["settings"]["sounds"]}, "cloth": "dusk"}
    return wanted if view["can"].get(wanted) or wanted == "restart" else "pulse", {}


def test_what_is_played_early_is_what_python_makes_of_it(stand_in, seat, sample_size):
    chance = random.Random(2)
    for rules in chance.sample(ALL_RULES, sample_size(8, len(ALL_RULES))):
        seat.open(Deal.numbered(chance.randrange(1, 10**9)), rules)
        table, steps = sketch_at(seat), []
        for second in range(chance.randrange(1, 70)):
            view = table["view"]
            name, body = some_request(view, chance)
            body |= {"revision": view["revision"], "elapsed_ms": view["elapsed_ms"] + second}
            steps.append(step_at(table, name, body))
            table = stand_in("predict", table, name, body)["table"]
        seat.run(replay(seat.table, steps))
        actual = sketch_at(seat)
        assert table["line"] == actual["line"]
        # Redo after Restart brings back the time, which only Python has kept.
        assert table["view"]["elapsed_ms"] <= actual["view"]["elapsed_ms"]
        table["view"]["elapsed_ms"] = actual["view"]["elapsed_ms"]
        assert essentials(table["view"]) == essentials(actual["view"])


def until_stuck(rules):
    game = Game(7, rules)
    while game.position.status == "playing":
        game.play(game.legal_moves()[0])
    assert game.position.status == "stuck"
    return game


@pytest.mark.parametrize(
    "game",
    [Game(SAMPLE, moves=SAMPLE_WIN), until_stuck(Rules.CLASSIC), until_stuck(Rules(redeals=None))],
    ids=["won", "stuck", "stuck with redeals"],
)
def test_an_ending_is_told_as_python_tells_it(stand_in, seat, game):
    line = [*map(str, game.line)]
    seat.open(game.deal, game.rules, line[:-1])
    table = sketch_at(seat)
    body = {"revision": table["view"]["revision"], "move": line[-1]}
    predicted = stand_in("predict", table, "move", body)["table"]["view"]
    seat.write("move", **body)
    actual = sketch_at(seat)["view"]
    assert (essentials(predicted), predicted["message"]) == (essentials(actual), actual["message"])
    assert stand_in("predict", table | {"is_rated": False}, "move", body) is None


def test_what_only_python_can_tell_is_left_to_it(stand_in, seat):
    seat.open(SAMPLE, moves=["draw"])
    seat.open(Deal.numbered(7), moves=["draw"])
    seat.open(Deal.numbered(8), moves=["draw"])
    table = sketch_at(seat)

    def answer(name, table=table, **body):
        return stand_in("predict", table, name, {"revision": table["view"]["revision"]} | body)

    assert answer("open", query="deal=8")["table"]["view"]["board"]["made"] == 1
    assert answer("open", query="deal=7") is answer("open", query=f"cards={CARDS}") is None
    assert answer("open", answer("open", query="deal=9")["table"], query="deal=8") is None
    assert answer("move", move="redeal") is None
    assert answer("undo", table | {"moves_given": 1}) is None
    assert answer("options", rules="2/all") is None
    assert answer("move", move="draw", revision=0) == "stale"


def moves_of_games(seat):
    games = json.loads(seat.export())["games"]
    return sorted((game["number"], game["bookmark"]["made"]) for game in games)


def test_a_link_gets_the_id_that_python_gives_it_whichever_game_is_in_play(stand_in, seat):
    for number in (7, 8, 9):
        seat.open(Deal.numbered(number), moves=["draw"])
    seat.write("open", query="deal=7")
    steps, table = played_early(stand_in, sketch_at(seat), "deal=98", "deal=99")
    seat.run(replay(seat.table, steps))
    assert table["view"]["game_id"] == seat.read("view")["game_id"]


def test_moves_in_a_deal_that_was_begun_long_ago_are_kept_beside_that_game(stand_in, seat):
    seat.open(Deal.numbered(7), moves=["draw"] * 3)
    seat.open(Deal.numbered(8), moves=["draw"])
    forgetful = sketch_at(seat) | {"begun": []}
    steps, _ = played_early(stand_in, forgetful, "deal=7", "draw", "draw", "deal=9", "draw")
    seat.run(replay(seat.table, steps))
    assert moves_of_games(seat) == [(7, 2), (7, 3), (8, 1), (9, 1)]


def test_moves_in_a_game_that_has_moved_on_are_passed_over_and_later_games_kept(stand_in, seat):
    seat.open(Deal.numbered(7), moves=["draw"])
    steps, _ = played_early(stand_in, sketch_at(seat), "draw", "draw", "deal=9", "draw")
    seat.write("undo")
    seat.write("redo")
    seat.run(replay(seat.table, steps))
    assert moves_of_games(seat) == [(7, 1), (9, 1)]


@pytest.mark.parametrize(
    ("name", "body"), [("lesson", {}), ("challenge/daily", {"day": "2026-03-10"})]
)
def test_a_game_with_another_objective_goes_on_before_python(stand_in, seat, name, body):
    view = seat.write(name, **body)
    move = view["move_to_show"] or view["board"]["legal_moves"][0]
    steps, table = played_early(stand_in, sketch_at(seat), move)
    seat.run(replay(seat.table, steps))
    assert essentials(table["view"]) == essentials(sketch_at(seat)["view"])
