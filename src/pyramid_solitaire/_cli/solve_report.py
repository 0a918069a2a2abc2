"""What `pyramid solve` prints."""

import json
from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass

from .._coach.solving import Gentler, Guess
from .._engine.aims import Aim, figure_in_words, figure_of
from .._engine.deals import text_of
from .._engine.moves import Move
from .._engine.position import play_line
from .._engine.rules import PRESETS, rules_title
from .._engine.words import counted
from .._entry.positions import Typed
from .._entry.writing import describe_line, write_line, written
from .._native.solve import Solution
from .options import preset_flag

_TOP_CARD = "Top of the stock: {card}. If that is its bottom card, {cure} --reverse-stock."
_RAISE = "Raise --seconds or --megabytes."
_TRY_SHORTEST = "Try --shortest for fewer."
_OUT_OF_REACH = "Out of reach on this board."
_PLACES = "Rows count from the apex, and cards from the left of the full row.\n"


@dataclass(frozen=True)
class Findings:
    solution: Solution
    guess: Guess | None = None
    # What would let it be won: the title of a preset or, for a game begun, other rules.
    gentler_preset: str | None = None
    gentler: Gentler | None = None


@dataclass
class Report:
    # As typed, and after the `made` moves.
    starts: list[Typed]
    posed: list[Typed]
    made: int
    aim: Aim | None
    need: int | None
    as_json: bool
    is_reversed: bool
    _done: int = 0

    def of_next(self, answers: Iterable[Findings]) -> str:
        lines: list[str] = []
        for answer in answers:
            start, posed = self.starts[self._done], self.posed[self._done]
            self._done += 1
            if self.as_json:
                lines.append(self._json(start, posed, answer))
            else:
                lines += [*self._heading(start), *self._findings(posed, answer)]
        return "\n".join(lines)

    def _json(self, start: Typed, posed: Typed, answer: Findings) -> str:
        solution = answer.solution
        found: dict[str, object] = {
            "verdict": solution.verdict,
            "moves": write_line(posed.position, solution.moves),
        }
        if self.aim:
            found |= {"best": solution.best, "best_winning": solution.best_winning}
        if self.need is not None:
            found["reached"] = solution.reached
        if solution.ran_out:
            found["ran_out"] = True
        if solution.best_so_far is not None:
            found["best_so_far"] = solution.best_so_far
        if posed.hidden:
            found["chance"] = answer.guess and answer.guess.chance
        if top := _top_of_stock(start):
            found["stock_top"] = top
        return json.dumps(found)

    def _heading(self, start: Typed) -> Iterator[str]:
        position, deal, deals = start.position, start.position.deal, len(self.starts)
        unnumbered = f"Deal {self._done} of {deals}" if deals > 1 else "Custom deal"
        name = f"Deal {deal.number}" if deal.number else unnumbered
        if self._done > 1:
            yield ""
        yield f"{name} ({rules_title(position.rules)})\n\n{written(start)}\n"
        if top := _top_of_stock(start):
            yield _TOP_CARD.format(card=top, cure="leave out" if self.is_reversed else "add")

    def _findings(self, posed: Typed, answer: Findings) -> Iterator[str]:
        solution = answer.solution
        # With the need met, whether the deal could be won is beside the point.
        if not solution.reached:
            yield from self._verdict(posed, answer)
        if self.aim and solution.verdict != "unknown":
            yield from self._figures(posed, answer, self.aim)
        if solution.moves:
            yield _PLACES
            yield from self._line(posed, solution.moves)
        is_win_apart = solution.best_winning not in (None, solution.best, solution.best_so_far)
        if self.aim and is_win_apart and not solution.reached:
            figure, moves = solution.best_winning or 0, solution.best_winning_moves
            yield f"\n{self._most('Most with a win', posed, figure, self.aim, moves)}\n"
            yield from self._line(posed, moves)

    def _figures(self, posed: Typed, answer: Findings, aim: Aim) -> Iterator[str]:
        solution, moves = answer.solution, answer.solution.moves
        if solution.reached:
            fewest = ", the fewest possible" if solution.is_shortest else ""
            figure = figure_of(play_line(posed.position, moves), aim)
            yield self._most("Reached", posed, figure, aim, moves, fewest)
            if not solution.is_shortest:
                yield f"A shorter line may exist. {_RAISE if solution.ran_out else _TRY_SHORTEST}"
        elif solution.best is None:
            title = "Best so far" if solution.reached is None else f"{_OUT_OF_REACH} Best so far"
            yield self._most(title, posed, solution.best_so_far or 0, aim, moves)
            yield f"The search ran out before it proved that the most. {_RAISE}"
        elif self.need is None:
            wins = solution.best == solution.best_winning
            title = "Most, and a win" if wins else "Most, without a win"
            yield self._most(title, posed, solution.best, aim, moves)
        else:
            short = self.need - (solution.best - figure_of(posed.position, aim))
            yield self._most(f"{_OUT_OF_REACH} Most", posed, solution.best, aim, moves)
            yield f"That leaves {short:,} to get on later boards."
            if not posed.position.is_won:
                yield _about_clearing(solution.best, solution.best_winning, aim)

    def _most(
        self, title: str, posed: Typed, figure: int, aim: Aim, moves: Sized, remark: str = ""
    ) -> str:
        """A need counts from the position, so its figures do too."""
        before = 0 if self.need is None else figure_of(posed.position, aim)
        what = f"{figure_in_words(figure - before, aim)}{' from here' if before else ''}"
        return f"{title}: {what}, in {counted(len(moves), 'move')}{remark}."

    def _verdict(self, posed: Typed, answer: Findings) -> Iterator[str]:
        solution, when = answer.solution, f" after move {self.made}" if self.made else ""
        if answer.guess:
            yield answer.guess.sentence
            yield "Best next move, on what is known:" if solution.moves else "No move is left."
        elif solution.verdict == "unknown":
            yield f"Unknown: the search ran out of budget. {_RAISE}"
        elif solution.verdict == "unwinnable":
            yield f"Unwinnable{when}: every way to play it has been ruled out."
            if preset := answer.gentler_preset:
                title = rules_title(PRESETS[preset])
                yield f"It can be won under {title}: --rules {preset_flag(preset)}."
            elif answer.gentler:
                yield f"It could be won {answer.gentler.in_words}."
        elif posed.position.is_won:
            yield "Already won."
        elif self.aim:
            if solution.ran_out:
                yield f"Winnable{when}."
        elif solution.ran_out:
            moves = counted(len(solution.moves), "move")
            yield f"Winnable{when}, in {moves}: the best line so far, when the search ran out."
            yield f"A shorter one may exist. {_RAISE}"
        else:
            fewest = ", the fewest possible." if solution.is_shortest else f". {_TRY_SHORTEST}"
            yield f"Winnable{when}, in {counted(len(solution.moves), 'move')}{fewest}"

    def _line(self, posed: Typed, moves: Iterable[Move]) -> Iterator[str]:
        for number, text in enumerate(
            describe_line(posed.position, moves, posed.hidden), self.made + 1
        ):
            yield f"{number:3}. {text}"


def _top_of_stock(start: Typed) -> str | None:
    """Return the card that was taken as the top of a typed stock."""
    deal, top = start.position.deal, next(iter(start.position.stock), None)
    return text_of(deal, top) if top and top not in start.hidden and not deal.number else None


def _about_clearing(best: int, best_winning: int | None, aim: Aim) -> str:
    if best_winning is None:
        return "The board cannot be cleared."
    if best_winning == best:
        return "Clearing the board costs nothing: this line clears it, which brings a new board."
    cost = figure_in_words(best - best_winning, aim)
    return f"Clearing the board would cost {cost}, but bring a new board. That line comes second."
