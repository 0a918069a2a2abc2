"""Statistics are a function of the stored games: not of the table, the clock or the machine."""

import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from harness.seat import Seat
from tests.support import NO_PAIRS, SAMPLE, SAMPLE_WIN, anywhere, begin, day_on_show

HOUR = 3_600_000


def summary(seat):
    games = [anywhere(game) | {"is_in_play": None} for game in seat.read("games")["games"]]
    return seat.read("statistics"), day_on_show(seat)["month"], games


class Play(RuleBasedStateMachine):
    """`seat` plays with a wandering clock. `steady` does the same with a true one."""

    @initialize()
    def sit_down(self):
        self.folder = tempfile.TemporaryDirectory()
        self.seat, self.steady, self.copy = (Seat(Path(self.folder.name, n)) for n in "abc")

    def teardown(self):
        for seat in (self.seat, self.steady, self.copy):
            seat.__exit__()
        self.folder.cleanup()

    def both(self, act):
        for seat in (self.seat, self.steady):
            act(seat)
        assert self.seat.read("statistics") == self.steady.read("statistics")

    def past_game(self, seat, index):
        games = seat.read("games")["games"]
        return games[index % len(games)]["id"]

    @rule(
        deal=st.sampled_from([(SAMPLE, SAMPLE_WIN), (NO_PAIRS, ["draw"] * 23)]), short=st.booleans()
    )
    def play_a_game(self, deal, short):
        cards, moves = deal
        self.both(lambda seat: begin(seat, cards, moves[:2] if short else moves))

    @rule(day=st.sampled_from(["2026-03-10", "2026-03-11"]))
    def take_a_daily(self, day):
        self.both(lambda seat: seat.write("daily", day=day, rules="0/all"))

    @rule()
    def deal(self):
        self.both(lambda seat: seat.write("numbered", text="22"))

    @rule(name=st.sampled_from(["undo", "redo", "restart", "hint"]))
    def press(self, name):
        self.both(
            lambda seat: seat.attempt(name) if seat.read("view")["number"] in (None, 22) else None
        )

    @rule()
    def draw(self):
        self.both(lambda seat: seat.attempt("move", move="draw"))

    @rule(hours=st.integers(-9, 9))
    def set_the_clock(self, hours):
        self.seat.host.clock_error_ms = hours * HOUR

    @precondition(lambda self: self.seat.read("statistics"))
    @rule(name=st.sampled_from(["resume", "replay", "review", "back"]), index=st.integers(0, 9))
    def look_elsewhere(self, name, index):
        before = summary(self.seat)
        if name == "back":
            self.both(lambda seat: seat.attempt(name))
        else:
            self.both(lambda seat: seat.write(name, id=self.past_game(seat, index)))
        assert summary(self.seat) == before

    @rule()
    def carry_everything_to_another_machine(self):
        before, export = summary(self.seat), self.seat.export()
        self.copy.take_in(export).raise_for_status()
        assert summary(self.copy) == before
        assert self.seat.take_in(self.copy.export()).json()["added"] == 0
        assert summary(self.seat) == before


def test_statistics_follow_from_the_stored_games_alone(sample_size):
    seeded = settings(
        max_examples=sample_size(8, 12),
        stateful_step_count=23,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Play, settings=seeded)
