"""`pyramid stats`."""

import json
from dataclasses import asdict

from .._server.files import DataFile
from .._store.statistics import Totals, Wins, totals
from .options import AsJson, DataDir, data_folder


def stats(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Show your results under each rule set."""
    file = DataFile(data_folder(data_dir))
    found = totals(file.open()) if file.path.exists() else []
    if as_json:
        print(json.dumps({"rule_sets": [asdict(each) for each in found]}))
    else:
        print("\n\n".join(map(_report, found)) or "No games played yet.")


def _report(found: Totals) -> str:
    return "\n".join(
        [
            found.title,
            f"  Played {found.played:,}, won {found.won:,} ({found.win_rate})."
            f" Streak {found.streak:,}, best {found.best_streak:,}.",
            f"  {'':8}{'Wins':>8}{'Best time':>12}{'Fewest moves':>15}",
            _row("Clean", found.clean),
            _row("Helped", found.helped),
        ]
    )


def _row(name: str, wins: Wins) -> str:
    minutes, seconds = divmod((wins.best_time_ms or 0) // 1000, 60)
    time = f"{minutes}:{seconds:02}" if wins.won else "-"
    return f"  {name:8}{wins.won:8,}{time:>12}{wins.fewest_moves or '-':>15}"
