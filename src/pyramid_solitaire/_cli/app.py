"""The subcommands together, and how their errors end the program."""

import sys
from typing import Annotated

import typer

from .._engine.errors import PyramidError
from .._store.database import StoreError
from . import console, deal, play, review, solve, stats, survey

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play.play, deal.deal, solve.solve, review.review, survey.survey, stats.stats):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"pyramid {version('pyramid-solitaire')}")
        raise typer.Exit


@app.callback()
def _pyramid(
    _version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """Pyramid solitaire. With no command it plays, and takes the options of play."""


def run(arguments: list[str]) -> None:
    console.spell_out_what_cannot_be_written()
    if not arguments or (
        arguments[0][:1] == "-" and arguments[0] not in ("-h", "--help", "--version")
    ):
        arguments = ["play", *arguments]
    try:
        app(arguments, prog_name="pyramid")
    except (PyramidError, StoreError, OSError) as error:
        console.complain(str(error))
        sys.exit(2 if isinstance(error, PyramidError) else 1)
