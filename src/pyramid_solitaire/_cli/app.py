"""The subcommands together, and how their errors end the program."""

import sys
from importlib import import_module

import click

from .._engine.errors import PyramidError
from .._store.errors import StoreError
from . import INTERRUPTED, console

_COMMANDS = ("play", "deal", "solve", "review", "survey", "stats")


class _Commands(click.Group):
    """Each is a function in a module of the same name, which loads only if it is wanted."""

    def list_commands(self, _: click.Context) -> list[str]:
        return [*_COMMANDS]

    def get_command(self, _: click.Context, name: str) -> click.Command | None:
        return getattr(import_module(f".{name}", __package__), name) if name in _COMMANDS else None

    def invoke(self, context: click.Context) -> object:
        try:
            return super().invoke(context)
        except KeyboardInterrupt:
            # click would print "Aborted!", and give the status of a failure.
            sys.exit(INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pyramid-solitaire", message="pyramid %(version)s")
def _pyramid() -> None:
    """Pyramid solitaire. With no command it plays, and takes the options of play."""


def run(arguments: list[str]) -> None:
    console.spell_out_what_cannot_be_written()
    if not arguments or (
        arguments[0][:1] == "-" and arguments[0] not in ("-h", "--help", "--version")
    ):
        arguments = ["play", *arguments]
    try:
        _pyramid(arguments, prog_name="pyramid")
    except (PyramidError, StoreError, OSError) as error:
        console.complain(str(error))
        sys.exit(2 if isinstance(error, PyramidError) else 1)
