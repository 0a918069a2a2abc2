"""Sample games and helpers that many tests share."""

import csv
import io
import itertools
import random
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from harness.program import PYRAMID
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire._cli import app
from pyramid_solitaire._engine.cards import DECK
from pyramid_solitaire._engine.position import laid_out
from pyramid_solitaire._engine.rules import variant_of

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parent.parent

EVERY_RULE_SET = [
    Rules(redeals=redeals, goal=goal, overlap=overlap, open_sides=open_sides)
    for redeals, goal, overlap, open_sides in itertools.product(
        (0, 1, 2, 3, 4, None), ("all", "pyramid"), (False, True), (False, True)
    )
]
FAMILY_RULE_SETS = [
    Rules(game="giza"),
    *(
        Rules(game=game, redeals=redeals)
        for game in ("traditional", "tuts-tomb", "apophis")
        for redeals in (0, 1, 2, 3, 4, None)
    ),
]
FAMILY_PRESETS = [Rules(game=game) for game in ("traditional", "tuts-tomb", "apophis", "giza")]


def read_rows(name):
    with (DATA / name).open(newline="") as file:
        return list(csv.DictReader(file))


WON_GAMES = [
    (Rules.parse(row["rules"]), Deal(row["cards"]), row["moves"].split())
    for row in read_rows("won-games.csv")
]

FAMILY_WINS = [
    (Rules.parse(row["game"]), Deal(row["cards"]), row["moves"].split())
    for row in read_rows("family-won-games.csv")
]

#             Tc
#           7c  Td
#         7h  Jd  4c
#       Qc  As  Qh  2c
#     Ad  6h  4d  Js  Th
#   2s  9h  Ts  3d  8h  9d
# 5d  5s  Ah  7d  9c  2h  8d
# Stock: 3s 8c 2d Jh Ac Qs 3c 5h 4s Jc 6d 6c Qd 7s 9s 8s 6s Kc 5c 3h Ks Kh Kd 4h
_, SAMPLE, SAMPLE_WIN = WON_GAMES[0]

# Nothing can ever be removed: the bottom row's partners are buried, and no stock neighbours pair.
NO_PAIRS = Deal(
    "Jc Jd Jh Js Tc Td Th Ts Kc Kd Kh Ks 7c 7d 7h 7s Ac Ad Ah As 3s 2c 2d 2h 2s 3c 3d 3h"
    " 4c 4d 4h 4s 5c 5d 5h 5s 6c 6d 6h 6s 8c 8d 8h 8s 9c 9d 9h 9s Qc Qd Qh Qs"
)


def arranged(**places):
    """A deal with chosen cards at chosen places: `arranged(p21="Kh")`."""
    fixed = {int(name[1:]): card for name, card in places.items()}
    rest = iter(card for card in DECK if card not in fixed.values())
    return Deal([fixed.get(place) or next(rest) for place in range(52)])


def random_game(seed, rules, length, deal=None):
    """Random play that prefers removals, so that it gets deep into a deal."""
    chance = random.Random(seed)
    game = Game(deal or chance.randint(1, 10**6), rules)
    for _ in range(length):
        moves = game.legal_moves()
        removals = [move for move in moves if move.cards]
        if not moves:
            break
        game.play(chance.choice(removals if removals and chance.random() < 0.8 else moves))
    return game


def winnable_numbers(rules, how_many):
    numbers = (n for n in itertools.count(1) if solve(Game(n, rules).position).moves)
    return list(itertools.islice(numbers, how_many))


def stored_by_release_1(folder, *, with_log=False):
    """Its database, as Ctrl-C left it, or as a kill did: with the last game in its log alone."""
    path, source = folder / "pyramid.sqlite3", folder / "source.sqlite3"
    with closing(sqlite3.connect(source, isolation_level=None)) as connection:
        connection.executescript((DATA / "format-1.sql").read_text())
        connection.execute("UPDATE games SET made = 0 WHERE id = 3")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("UPDATE games SET made = 1 WHERE id = 3")
        if with_log:
            shutil.copy(source, path)
            shutil.copy(f"{source}-wal", f"{path}-wal")
    if not with_log:
        shutil.copy(source, path)
    source.unlink()
    return path


def run(*arguments, input=""):
    """Run the `pyramid` command to its end, in this process. It may not get as far as serving."""
    arguments, status = [*map(str, arguments)], 0
    stdin, stdout, stderr = (
        io.TextIOWrapper(io.BytesIO(content), encoding="utf-8", write_through=True)
        for content in (input.encode(), b"", b"")
    )
    with (
        patch.multiple("sys", stdin=stdin, stdout=stdout, stderr=stderr),
        patch(
            "pyramid_solitaire._server.run.run", side_effect=AssertionError("It began to serve.")
        ),
    ):
        try:
            app.run(arguments)
        except SystemExit as ending:
            status = ending.code
    printed, errors = (stream.buffer.getvalue().decode() for stream in (stdout, stderr))
    return subprocess.CompletedProcess(arguments, status, printed, errors)


def run_as_process(*arguments, **options):
    """Run the `pyramid` command to its end, for what only a process of its own can show."""
    command = [*PYRAMID, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


# The fifth move loses: the 2♦ had to pair with the J♥.
SAMPLE_LOSS = ["5d+8d", *["draw"] * 6]

# Its last move, and no other, is a blunder.
BLUNDER = Game(1269, moves="3c+Tc 2s+Jh 5s+8s Ad+Qs draw 2c+Jd")

# Its last move looks like a mistake, and is the only one that keeps the win.
NEEDS_A_PEEK = Game(78, moves="Kc Ks draw 2s+Jc")


def blunder_then_leave(client):
    client.open(BLUNDER.deal, moves=map(str, BLUNDER.moves))
    client.write("new")


def meet(client, request, **body):
    """Set a challenge, and follow its hints to the end."""
    view = client.write(request, **body)
    while view["board"]["status"] == "playing":
        view = client.write("move", move=client.write("hint")["moves"][0])
    return view


def begin(client, deal=SAMPLE, moves=("draw",)):
    """Make these moves in a deal that is new to the client: `deal`, with its suits changed round.

    Returns a function that changes other moves in the same way.
    """
    played = sum(each["played"] for each in client.read("statistics"))
    suits = dict(zip("cdhs", [*itertools.permutations("cdhs")][played % 24], strict=True))

    def resuited(text):
        return re.sub("(?<=[A-Z2-9])[cdhs]", lambda suit: suits[suit[0]], text)

    client.open(Deal(map(resuited, deal.cards)), moves=map(resuited, moves))
    return resuited


def win(client, elapsed_ms=0, between=lambda: None):
    resuited = begin(client, moves=SAMPLE_WIN[:-1])
    between()
    client.write("move", move=resuited(SAMPLE_WIN[-1]), elapsed_ms=elapsed_ms)


def lose(client):
    begin(client, NO_PAIRS, ["draw"] * 23)


def play_first_moves(client):
    """Take the first pair in sight, or else draw, until the game ends."""
    while (board := client.read("view")["board"])["status"] == "playing":
        client.write("move", move=board["legal_moves"][0])
    return board


def offered(view):
    return [each["label"] for each in view["offers"]]


def remark(client, today="2026-03-10"):
    """Return what the coach says unasked about the view on show."""
    return client.write("remark", today=today)["remark"]


def is_answer_right(client):
    """Have the puzzle on the table judged. None: the choice has only been put off."""
    first_offer = offered(remark(client))[0]
    return {"Next puzzle": True, "Try again": False, "Show the answer": None}[first_offer]


def rewind_in(advice):
    """Return how many moves a hint offers to rewind to, or None."""
    return return_to(advice["remarks"][0])


def can_go_back(view):
    return "Back to previous game" in offered(view)


def return_to(view):
    return next((each["body"]["made"] for each in view["offers"] if "made" in each["body"]), None)


def news(response):
    """Return the counts of an import that are not 0."""
    kinds = ("added", "continued", "branched", "known", "puzzles")
    return {name: count for name in kinds if (count := response.raise_for_status().json()[name])}


def anywhere(game):
    """Return a past game without what holds only on one device."""
    best, *tries = (each | {"is_on_table": None} for each in (game["best"], *game["tries"]))
    return game | {"id": None, "best": best, "tries": tries}


def last_game(client):
    return client.read("games")["games"][0]


def stored_by_release_2(folder):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / "pyramid.sqlite3")) as connection:
        connection.executescript((DATA / "format-2.sql").read_text())
    return folder / "pyramid.sqlite3"


def twin_of(game, chance):
    """A deal that differs only in the order of the cards that the game has not shown."""
    unseen = list(game.position.unseen)
    chance.shuffle(unseen)
    return Deal([*game.deal.cards[: 52 - len(unseen)], *unseen])


# With no redeal, the apex has to take the A♣ at once. Pairing the 6♣ first would bury it.
EITHER_OR = f"Qc {'-- ' * 27}\nWaste:\nStock: Ac 2c 6c 7c 3c Jc Tc"


def late_positions(rules, chance, count):
    """Some 14 cards, of which few enough are in the pyramid that it might be cleared."""
    # Every redeal from several piles makes a new order.
    is_unruly = variant_of(rules).piles > 1 and rules.redeals not in (0, 1, 2)
    for _ in range(count):
        in_pyramid = chance.choice([3, 6] if is_unruly else [1, 3, 6, 6, 10, 10])
        kings = chance.sample(DECK[48:], chance.randint(0, 1 if is_unruly else 3))
        lows = chance.sample(DECK[:24], 5 if is_unruly else chance.randint(5, 7))
        cards = [*kings, *lows, *(DECK[47 - DECK.index(low)] for low in lows)]
        chance.shuffle(cards)
        gone = [card for card in DECK if card not in cards]
        places = [
            *range(in_pyramid),
            *sorted(chance.sample(range(28, 52), len(cards) - in_pyramid)),
        ]
        deal = Deal([(cards if place in places else gone).pop() for place in range(52)])
        left, variant = sum(1 << place for place in places), variant_of(rules)
        top = chance.randint(28, 52) if variant.draw else 52
        if variant.piles > 1 and variant.draw:
            # Such a stock has no gaps, and starts a draw.
            top = 28 + (3 * chance.randint(0, 8))
            stock = [place for place in places if place >= top]
            moved = [*range(top), *stock, *(p for p in range(top, 52) if p not in stock)]
            deal = Deal(deal.cards[place] for place in moved)
            left = sum(1 << moved.index(place) for place in places)
        yield laid_out(deal, rules, left, top)


def reachable(start):
    """The fewest moves to every position, breadth first over the engine's own moves."""
    moves_to, layer = {start: 0}, {start}
    while layer:
        depth = moves_to[next(iter(layer))] + 1
        layer = {position.play(move) for position in layer for move in position.legal_moves()}
        layer = {position for position in layer if position not in moves_to}
        moves_to |= dict.fromkeys(layer, depth)
    return moves_to


def parts_of(deal):
    """Return a deal as the Solve screen sends it."""
    return {"pyramid": deal.cards[:28], "stock": deal.cards[28:]}


def day_on_show(client, day="2026-03-10", today=None):
    return client.read("today", day=day, today=today or day)


def win_on_table(client):
    """Win the numbered deal that has just been dealt, and return the view that follows."""
    view = client.read("view")
    return client.play(
        map(str, solve(Game(view["number"], Rules.parse(view["rules"])).position).moves)
    )
