"""Arguments and options that several commands share."""

import math
import os
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypedDict, TypeVar

import click

from .._engine.deals import Deal, parse_deal_number
from .._engine.errors import DealError, PyramidError, quoted
from .._engine.family import FAMILY
from .._engine.layout import DECK_SIZE
from .._engine.rules import PYRAMID_PRESETS, Rules, changed, rules_of_game, variant_of
from .._entry.layout import Layout, as_dealt
from .._native.reading import as_text
from .._reader.layouts import SIZE_LIMIT, read_layouts
from .._reader.stated_rules import agreed_rules, other_rules, rules_for


def preset_flag(preset: str) -> str:
    return preset.replace("_", "-")


_PRESETS = {preset_flag(name): rules for name, rules in PYRAMID_PRESETS.items()}

_Function = TypeVar("_Function", bound=Callable[..., None])


def whole_number(least: int, most: float = math.inf) -> Callable[[object], int]:
    """Return an option's type. It reads 2,400 too, as the commands print it."""
    span = f"from {least} up" if most == math.inf else f"from {least} to {most:,}"

    def read(given: object) -> int:
        text = str(given).strip()
        if (
            re.fullmatch(r"\+?(\d{1,99}|\d{1,3}([,_]\d{3}){1,9})", text)
            and least <= (number := int(text.replace(",", ""))) <= most
        ):
            return number
        raise click.BadParameter(f"{quoted(text)} is not a whole number {span}.")

    return read


deal_source = click.argument("source", metavar="DEAL")
reverse_stock = click.option(
    "--reverse-stock", is_flag=True, help="The stock is typed from its bottom card up."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
data_dir = click.option(
    "--data-dir",
    type=Path,
    metavar="DIR",
    help="Where games are saved. Default: your user data folder.",
)
moves = partial(
    click.option, "--moves", metavar='"..."', help='The moves made, such as "draw Kh 7c+6d".'
)
_RULE_FLAGS = (
    click.option("--game", metavar="|".join(FAMILY), help="The default is pyramid."),
    click.option(
        "--rules",
        "preset",
        metavar="|".join(_PRESETS),
        help="A preset. The next four options change it.",
    ),
    click.option(
        "--redeals", metavar="0..4|unlimited", help="Passes through the stock after the first."
    ),
    click.option("--goal", metavar="all|pyramid", help="Clear all 52 cards, or only the pyramid."),
    click.option(
        "--overlap", is_flag=True, help="A card may pair with the last card that covers it."
    ),
    click.option("--open-sides", is_flag=True, help="The ends of a row need only one cover gone."),
)


class RuleFlags(TypedDict):
    game: str | None
    preset: str | None
    redeals: str | None
    goal: str | None
    overlap: bool
    open_sides: bool


def rule_flags(command: _Function) -> _Function:
    for flag in reversed(_RULE_FLAGS):
        command = flag(command)
    return command


def rules_from(flags: RuleFlags, layout: Layout | None = None) -> Rules:
    """Return the rules that the flags and the layout give together. They must not disagree."""
    game, preset, redeals = flags["game"], flags["preset"], flags["redeals"]
    rules = rules_of_game((game or "pyramid").lower())
    if layout and (game is None or rules_for(layout, rules).game == rules.game):
        rules = rules_for(layout, rules)
    if preset is not None:
        if preset.lower() not in _PRESETS:
            raise PyramidError(
                f"--rules must be one of {', '.join(_PRESETS)}, not {quoted(preset)}."
            )
        if game is not None and rules.game != "pyramid":
            raise PyramidError(
                f"--rules names a preset of Pyramid alone, not of {variant_of(rules).title}."
            )
        rules = _PRESETS[preset.lower()]
    rules = changed(
        rules, redeals, flags["goal"], flags["overlap"] or None, flags["open_sides"] or None
    )
    if layout is None:
        return rules
    # Only --redeals or the text can say how many redeals are left. A preset cannot.
    wanted = rules_for(layout, rules) if redeals is None else rules
    if agreed_rules(layout, rules) != wanted:
        raise other_rules(layout, rules, "Leave out the flags that differ, or change it.")
    return wanted


def data_folder(chosen: Path | None) -> Path:
    try:
        return chosen.expanduser() if chosen else _usual_folder()
    except RuntimeError:
        raise PyramidError(
            f"There is no home folder for {quoted(chosen or '~', 200)}. Give --data-dir in full."
        ) from None


def _usual_folder() -> Path:
    name = "pyramid-solitaire"
    if sys.platform == "darwin":
        # Some versions of platformdirs follow XDG_DATA_HOME here and some do not, so saved games
        # may be in either place.
        from .._server.files import FILE_NAME

        usual, moved = Path.home() / "Library/Application Support", os.environ.get("XDG_DATA_HOME")
        places = [usual / name, *([Path(moved) / name] if moved else [])]
        used = [place / FILE_NAME for place in places if (place / FILE_NAME).exists()]
        return max(used, key=lambda file: file.stat().st_mtime).parent if used else places[0]
    import platformdirs

    return platformdirs.user_data_path(name, False)


def layouts_from(source: str, *, reverse_stock: bool) -> list[Layout]:
    if source.lstrip("#").replace(",", "").isdigit():
        layouts = [as_dealt(Deal.numbered(parse_deal_number(source)))]
    else:
        layouts = read_layouts(as_text(_text_from(source)))
    if reverse_stock and any(layout.deal and layout.deal.number for layout in layouts):
        raise DealError("--reverse-stock is for typed cards. A numbered deal has its own order.")
    if reverse_stock and any(layout.is_stock_ordered for layout in layouts):
        raise DealError("The stock's label gives its order. Leave out --reverse-stock.")
    return [layout.with_stock_reversed() for layout in layouts] if reverse_stock else layouts


def check_reversal(rules: Rules, *, reverse_stock: bool) -> None:
    if reverse_stock and not variant_of(rules).draw:
        raise DealError(f"{variant_of(rules).title} has no stock. Leave out --reverse-stock.")


def _text_from(source: str) -> str | bytes:
    if source == "-" and sys.stdin:
        if sys.stdin.isatty():
            print("Type or paste the cards, then Ctrl-D (Windows: Ctrl-Z, Enter).", file=sys.stderr)
        return sys.stdin.buffer.read(SIZE_LIMIT + 1)
    try:
        with Path(source).open("rb") as file:
            return file.read(SIZE_LIMIT + 1)
    except OSError as error:
        # The cards themselves, or a link, rather than a file's name.
        if "://" in source or (len(source) >= DECK_SIZE and not re.search(r"[/\\]", source)):
            return source
        raise DealError(
            f"Cannot read {quoted(source, 200)} ({error.strerror})."
            " Give a deal number, a file, or - for standard input."
        ) from None
