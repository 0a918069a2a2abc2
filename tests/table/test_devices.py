"""An import is a union. Devices that exchange their games end up alike, and lose nothing."""

import json
import random
from contextlib import ExitStack
from itertools import permutations

import pytest

from harness.histories import export_of
from harness.seat import Seat
from pyramid_solitaire import Deal, solve
from pyramid_solitaire._store.json_stream import members
from tests.support import (
    BLUNDER,
    SAMPLE,
    SAMPLE_WIN,
    anywhere,
    begin,
    day_on_show,
    is_answer_right,
    last_game,
    lose,
    news,
    return_to,
    win,
)


@pytest.fixture
def device(tmp_path):
    with ExitStack() as stack:
        yield lambda name: stack.enter_context(Seat(tmp_path / name))


@pytest.fixture
def pair(device):
    """Two devices, with one game on both their tables, three moves in."""
    home, away = device("home"), device("away")
    home.open(SAMPLE, moves=SAMPLE_WIN[:3])
    away.take_in(home.export())
    away.write("resume", id=last_game(away)["id"])
    return home, away


def exchange(*seats):
    exports = {seat: seat.export() for seat in seats}
    return [news(here.take_in(exports[there])) for here, there in permutations(seats, 2)]


def streaks(seat):
    return [(each["streak"], each["best_streak"]) for each in seat.read("statistics")]


def test_a_move_made_and_undone_elsewhere_erases_nothing(pair):
    home, away = pair
    home.play(SAMPLE_WIN[3:25])
    away.play(["draw"] * 2)
    away.write("seek", made=3)
    assert exchange(home, away) == [{"branched": 1}, {"branched": 1}]
    assert (home.read("view")["board"]["made"], return_to(away.read("view"))) == (25, 25)
    assert away.write("seek", made=25)["board"] == home.read("view")["board"]
    assert [sorted(each["moves"] for each in last_game(s)["tries"]) for s in pair] == [[5, 25]] * 2


def test_moves_made_elsewhere_bring_their_time_with_them(pair):
    home, away = pair
    away.play(SAMPLE_WIN[3:33])
    away.write("pulse", elapsed_ms=41_000)
    home.write("move", move=SAMPLE_WIN[3], elapsed_ms=3000)
    assert news(home.take_in(away.export())) == {"continued": 1}
    home.write("seek", made=return_to(home.read("view")))
    home.play(SAMPLE_WIN[33:])
    assert home.read("statistics")[0]["clean"]["best_time_ms"] == 41_000


def test_moves_that_come_by_way_of_a_third_device_bring_their_time_too(pair, device):
    home, away = pair
    third = device("third")
    third.take_in(home.export())
    third.write("resume", id=last_game(third)["id"])
    away.play(SAMPLE_WIN[3:33])
    away.write("pulse", elapsed_ms=41_000)
    home.play(SAMPLE_WIN[3:5])
    third.play(SAMPLE_WIN[3:4])
    home.take_in(away.export())
    third.take_in(home.export())
    view = third.write("seek", made=return_to(third.read("view")))
    assert (view["board"]["made"], view["elapsed_ms"]) == (33, 41_000)


def test_other_rules_elsewhere_take_no_score_from_the_moves_on_the_table(pair):
    home, away = pair
    score = home.play(SAMPLE_WIN[3:33])["board"]["score"]
    away.set_options("2/all")
    away.play(["draw"])
    begin(away, Deal.numbered(7))
    away.set_options("0/all")
    exchange(home, away)
    assert home.read("statistics") == away.read("statistics")
    assert home.read("statistics")[0]["best_score"] == score


def test_a_game_given_up_after_an_import_and_a_replay_ends_its_streak(device):
    home = device("home")
    win(home)
    won = home.read("view")["game_id"]
    begin(home)
    news(home.take_in(export_of(1)))
    home.write("replay", id=won)
    home.play(["draw"])
    win(home)
    assert streaks(home)[0] == (1, 1)


def test_a_game_won_on_both_devices_is_one_win_with_the_bests_of_each(pair):
    home, away = pair
    away.write("hint")
    for seat, time in ((away, 30_000), (home, 50_000)):
        seat.write("pulse", elapsed_ms=time)
        seat.play(SAMPLE_WIN[3:])
    assert exchange(home, away) == [{"branched": 1}] * 2
    (totals,) = home.read("statistics")
    assert away.read("statistics") == [totals]
    assert (totals["played"], totals["won"], totals["recent"]) == (1, 1, ["clean"])
    assert [totals[kind]["best_time_ms"] for kind in ("clean", "helped")] == [50_000, 30_000]
    assert [each["time_ms"] for each in last_game(home)["tries"]] == [50_000, 30_000]


def test_the_puzzle_level_follows_the_order_of_the_answers(device):
    def answer_a_puzzle(seat, *, is_right):
        view = seat.write("puzzle/open", id=seat.write("puzzle/find"))
        position = seat.table.state.record.game.position
        moves = view["board"]["legal_moves"]
        seat.play([next(m for m in moves if is_right == bool(solve(position.play(m)).moves))])
        assert is_answer_right(seat) == is_right

    home, away = device("home"), device("away")
    for seat, is_right in ((home, False), (away, True), (away, True)):
        answer_a_puzzle(seat, is_right=is_right)
    assert exchange(home, away) == [{"puzzles": 2}, {"puzzles": 1}]
    assert [seat.read("progress")["puzzle_level"] for seat in (home, away)] == [2, 2]


def test_a_game_in_play_elsewhere_is_not_weighed_until_it_is_left(device):
    home, away = device("home"), device("away")
    home.open(BLUNDER.deal, moves=map(str, BLUNDER.moves))
    away.take_in(home.export())
    assert (away.write("progress/study"), last_game(away)["is_in_play"]) == (False, True)
    home.write("new")
    away.take_in(home.export())
    assert away.write("progress/study")


@pytest.mark.parametrize("elsewhere", [begin, lose])
def test_an_imported_game_breaks_no_streak(device, elsewhere):
    home, away = device("home"), device("away")
    win(home)
    elsewhere(away)
    resuited = begin(home, moves=SAMPLE_WIN[:3])
    elsewhere(away)
    home.take_in(away.export())
    assert streaks(home) == [(1, 1)]
    home.play(map(resuited, SAMPLE_WIN[3:]))
    begin(home)
    exchange(home, away)
    assert streaks(home) == streaks(away) == [(2, 2)]


def test_a_streak_goes_on_at_a_new_device_and_ends_there(device):
    old, new = device("old"), device("new")
    win(old)
    win(old)
    new.take_in(old.export())
    win(new)
    assert new.write("result", today="2026-03-10")["records"] == ["Best streak: 3 wins"]
    lose(new)
    exchange(old, new)
    assert streaks(old) == streaks(new) == [(0, 3)]


@pytest.mark.parametrize("imports_first", [False, True])
def test_an_import_revives_no_streak_that_was_lost_here(device, imports_first):
    home, away = device("home"), device("away")
    win(home)
    away.take_in(home.export())
    begin(away)
    if imports_first:
        home.take_in(away.export())
    lose(home)
    exchange(home, away)
    assert streaks(home) == streaks(away) == [(0, 1)]


def test_a_second_import_ends_the_first(seat):
    first, _ = (seat.start_import(export_of(1)).json()["id"] for _ in range(2))
    refused = seat.post("/_api/import/step", json={"id": first, "step": 0})
    assert "Another import was begun" in refused.text


def test_a_step_that_is_asked_for_again_is_counted_once(seat):
    started = seat.start_import(export_of(3)).json()["id"]
    answers, step = [], 0
    while not (answers and answers[-1]["is_done"]):
        answers += [seat.read("import/step", id=started, step=step) for _ in range(2)]
        step += 1
    assert (answers[-1]["added"], answers[-1]["known"], answers[::2]) == (3, 0, answers[1::2])


def test_an_import_that_stops_has_said_how_much_came_in_and_a_second_completes_it(seat):
    export, step = export_of(60), 0
    progress = seat.start_import(export).json()
    while not progress["added"]:
        progress, step = seat.read("import/step", id=progress["id"], step=step), step + 1
    added = progress["added"]
    assert added == sum(each["played"] for each in seat.read("statistics")) < 60
    assert news(seat.take_in(export)) == {"added": 60 - added, "known": added}


@pytest.mark.parametrize("place", ["file", "game"])
def test_a_mass_of_unknown_keys_is_read_with_pauses(place):
    unknown = {f"k{n}": [n] for n in range(30_000)}
    whole = {"games": [unknown]} if place == "game" else unknown | {"games": []}
    found = list(members(json.dumps(whole).encode(), "games"))
    assert (len(found) >= 30_000, found[-1]) == (
        True,
        ("games", unknown) if place == "game" else ("k29999", [29_999]),
    )


def history_of(seat):
    """Return all that a player can see of their history, without this device's own ids."""
    games, skip = [], 0
    while skip is not None:
        page = seat.read("games", skip=skip)
        games, skip = [*games, *(anywhere(game) for game in page["games"])], page["older"]
    progress = seat.read("progress")
    return {
        "totals": (seat.read("statistics"), seat.read("challenge/totals")),
        "calendar": day_on_show(seat)["month"],
        "days": day_on_show(seat, "2026-03-11")["streak"],
        "games": games,
        "puzzles": json.loads(seat.export())["puzzles"],
        "level": (progress["puzzle_level"], progress["puzzles_solved"]),
    }


def bests_of(seat):
    """Return each personal best, as a figure that may only rise."""
    bests = {"stars": seat.read("challenge/totals")["stars"]}
    for totals in seat.read("statistics"):
        bests |= {(totals["rules"], name): totals[name] for name in ("best_score", "best_streak")}
        for kind in ("clean", "helped"):
            if totals[kind]["fewest_moves"]:
                for name in ("best_time_ms", "fewest_moves"):
                    bests[totals["rules"], kind, name] = -totals[kind][name]
    return bests


class Household:
    """Three devices, whose clocks disagree, and a player who does anything on any of them."""

    def __init__(self, seats, chance):
        self.seats, self.chance = seats, chance
        self.exports, self.lines = [], set()
        for seat in seats:
            seat.host.clock_error_ms = chance.randint(-9, 9) * 3_600_000
            seat.write("new", kind="any")

    def write(self, seat, name, **body):
        clock = seat.read("view")["elapsed_ms"] + self.chance.randrange(3000)
        seat.attempt(name, elapsed_ms=clock, **body)
        record = seat.table.state.record
        if record.started_at is not None:
            self.lines.add((record.uid, " ".join(map(str, record.game.moves))))

    def play(self, seat):
        game = seat.table.state.record.game
        line = solve(game.position).moves if self.chance.random() < 0.7 else ()
        for made in range(self.chance.choice([1, 3, 12, 70, 70])):
            if moves := seat.table.state.record.game.legal_moves():
                move = line[made] if made < len(line) else self.chance.choice(moves)
                self.write(seat, "move", move=str(move))

    def go_back(self, seat):
        for name in self.chance.choices(["undo", "undo", "redo", "restart"], k=2):
            self.write(seat, name)

    def deal(self, seat):
        name, body = self.chance.choice(
            [
                *[("new", {"kind": "easy"})] * 3,
                ("open", {"query": "deal=3"}),
                ("daily", {"day": self.chance.choice(["2026-03-10", "2026-03-11"])}),
                ("challenge/daily", {"day": "2026-03-11"}),
            ]
        )
        self.write(seat, name, **body)
        self.play(seat)

    def return_to_a_game(self, seat):
        if games := seat.read("games")["games"]:
            game = self.chance.choice(games[:4])
            line_id = self.chance.choice([None, *(each["line_id"] for each in game["tries"])])
            if self.chance.random() < 0.2:
                self.write(seat, "replay", id=game["id"])
            else:
                self.write(seat, "resume", id=game["id"], line_id=line_id)
            self.chance.choice([self.go_back, self.play])(seat)

    def change_the_rules(self, seat):
        seat.set_options(self.chance.choice(["0/all", "0/all", "2/all"]), restart=True)

    def ask_for_help(self, seat):
        seat.attempt("hint")

    def answer_a_puzzle(self, seat):
        known = json.loads(seat.export())
        if not known["puzzles"]:
            lines = ("draw " * n + "draw" for n in range(6))
            place = {"cards": "".join(SAMPLE.cards), "rules": "0/all", "is_own": False}
            puzzles = [place | {"line": line} for line in lines]
            news(seat.take_in(json.dumps(known | {"games": [], "puzzles": puzzles}).encode()))
        view = seat.write("puzzle/open", id=self.chance.randint(1, 6))
        seat.play([self.chance.choice(view["board"]["legal_moves"])])
        is_answer_right(seat)

    def export(self, seat):
        self.exports.append(seat.export())

    def take_in(self, seat):
        self.export(self.chance.choice(self.seats))
        news(seat.take_in(self.chance.choice([self.exports[-1], *self.exports[-3:]])))

    def do_anything(self):
        seat = self.chance.choice(self.seats)
        usual = [self.play, self.go_back, self.deal, self.return_to_a_game, self.take_in]
        rare = [self.change_the_rules, self.ask_for_help, self.answer_a_puzzle, self.export]
        before = bests_of(seat)
        self.chance.choice(usual * 3 + rare)(seat)
        after = bests_of(seat)
        assert {key: best for key, best in before.items() if after.get(key, best) < best} == {}


def test_three_devices_that_play_and_exchange_at_random_end_up_alike(device, request, sample_size):
    for seed in range(sample_size(1, 4)):
        chance = random.Random(f"{request.config.getoption('--deal-seed')} {seed}")
        check_a_household([device(f"{name}{seed}") for name in "abcde"], chance)


def check_a_household(devices, chance):
    seats = devices[:3]
    household = Household(seats, chance)
    for _ in range(45):
        household.do_anything()
    latest = {seat: seat.export() for seat in seats}
    exports = [*household.exports, *latest.values()]
    # Two more devices have played nothing, and get the files in orders of their own.
    seats = devices
    for seat in seats:
        for export in chance.sample(exports, len(exports)):
            if export is not latest.get(seat):
                news(seat.take_in(export))
    history = history_of(seats[0])
    assert [history_of(seat) for seat in seats] == [history] * 5
    for seat in seats:
        assert set(news(seat.take_in(chance.choice(exports)))) <= {"known"}
        assert history_of(seat) == history
    games = json.loads(seats[-1].export())["games"]
    kept = [(game["uid"], f"{each['line']} ") for game in games for each in game["attempts"]]
    for uid, line in household.lines:
        assert any(game == uid and whole.startswith(line) for game, whole in kept)
