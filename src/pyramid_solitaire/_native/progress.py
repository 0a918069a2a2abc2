"""A bar that shows how far a long count has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def progress_bar(
    label: str, total: int, *, is_wanted: bool = True
) -> Iterator[Callable[[int], None]]:
    """Yield a function that adds to the count. Only a terminal or a notebook is shown the bar."""
    console = Console(stderr=True)
    is_shown = is_wanted and (console.is_terminal or console.is_jupyter)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not is_shown) as progress:
        yield partial(progress.advance, progress.add_task(label, total=total))
