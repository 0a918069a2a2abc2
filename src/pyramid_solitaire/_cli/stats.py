"""`pyramid stats`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from .._engine.grades import KIND_TITLES
from .._engine.words import duration
from .._server.files import DataFile
from .._store.statistics import ChallengeTotals, Totals, Wins, challenge_totals, totals
from . import options
from .console import complain


@click.command()
@options.data_dir
@options.as_json
def stats(data_dir: Path | None, as_json: bool) -> None:
    """Show your results under each rule set."""
    file = DataFile(options.data_folder(data_dir))
    database = file.copy() if file.path.exists() else None
    found = totals(database) if database else []
    if data_dir and not file.path.exists():
        # A script may be asking before the first game, and still gets its answer.
        complain(f"There are no saved games in {file.path.parent}. Check --data-dir.")
    if as_json:
        print(json.dumps({"rule_sets": [asdict(each, dict_factory=_facts) for each in found]}))
    else:
        reports = [*map(_report, found)]
        if database and (results := challenge_totals(database)).played:
            reports.append(_of_challenges(results))
        print("\n\n".join(reports) or "No games played yet.")


def _facts(fields: list[tuple[str, object]]) -> dict[str, object]:
    """A win rate is wording, which a script should not come to rely on."""
    return {name: value for name, value in fields if name != "win_rate"}


def _report(found: Totals) -> str:
    return "\n".join(
        [
            found.title,
            f"  Played {found.played:,}, won {found.won:,} ({found.win_rate})."
            f" Streak {found.streak:,}, best {found.best_streak:,}."
            f" Best score {found.best_score:,}.",
            f"  {'':8}{'Wins':>8}{'Best time':>12}{'Fewest moves':>15}",
            _row("Clean", found.clean),
            _row("Helped", found.helped),
            *(
                f"  {KIND_TITLES[each.grade]}: played {each.played:,}, won {each.won:,}"
                f" ({each.win_rate})."
                for each in found.grades
            ),
        ]
    )


def _of_challenges(found: ChallengeTotals) -> str:
    return f"Challenges\n  Played {found.played:,}, met {found.met:,}. Stars {found.stars:,}."


def _row(name: str, wins: Wins) -> str:
    time = "-" if wins.best_time_ms is None else duration(wins.best_time_ms)
    return f"  {name:8}{wins.won:8,}{time:>12}{wins.fewest_moves or '-':>15}"
