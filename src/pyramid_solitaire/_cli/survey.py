"""`pyramid survey`."""

import json
import sys
from contextlib import closing, suppress
from dataclasses import asdict
from typing import Unpack

import click

from .._engine.deals import MAX_DEAL_NUMBER
from .._engine.errors import PyramidError
from .._engine.rules import rules_title
from . import INTERRUPTED, options

_DEAL_NUMBER = options.whole_number(1, MAX_DEAL_NUMBER)


@click.command()
@click.option(
    "--deals", type=_DEAL_NUMBER, required=True, metavar="N", help="How many deals to solve."
)
@click.option(
    "--first",
    type=_DEAL_NUMBER,
    default=1,
    metavar="N",
    help="The first deal's number. The default is 1.",
)
@click.option("--each", is_flag=True, help="Print a line for each deal, before the totals.")
@options.rule_flags
@click.option(
    "--jobs",
    type=options.whole_number(1, 512),
    metavar="N",
    help="The default, and the most, is one for each core.",
)
@options.as_json
def survey(
    deals: int,
    first: int,
    each: bool,
    jobs: int | None,
    as_json: bool,
    **flags: Unpack[options.RuleFlags],
) -> None:
    """Measure how many deals can be won. Ctrl-C reports the deals done so far."""
    from .._native.progress import progress_bar
    from .._native.survey import Tally, survey_batches

    rules = options.rules_from(flags)
    numbers = range(first, first + deals)
    if numbers[-1] > MAX_DEAL_NUMBER:
        raise PyramidError(f"The last deal is {MAX_DEAL_NUMBER:,}. Lower --first or --deals.")
    tally = Tally()
    with (
        suppress(KeyboardInterrupt),
        progress_bar("Solving", deals, is_wanted=not each) as advance,
        closing(survey_batches(numbers, rules, jobs)) as batches,
    ):
        for batch in batches:
            if each:
                for number, can_win in enumerate(batch, first + tally.deals):
                    print(_line(number, can_win, as_json))
            tally += Tally(len(batch), batch.count(True), batch.count(None))
            advance(len(batch))

    low, high = tally.interval()
    if as_json:
        print(json.dumps(asdict(tally) | {"rules": str(rules), "interval": [low, high]}))
    elif tally.deals:
        print(f"{rules_title(rules)}: {tally.winnable:,} of {tally.deals:,} deals can be won.")
        print(
            f"Win rate {tally.winnable / tally.deals:.3%} (95% interval {low:.3%} to {high:.3%})."
        )
        if tally.unknown:
            print(f"{tally.unknown:,} ran out of budget and are unknown.")
    if tally.deals < deals:
        print(f"Stopped after {tally.deals:,} of {deals:,} deals.", file=sys.stderr)
        sys.exit(INTERRUPTED)


def _line(number: int, can_win: bool | None, as_json: bool) -> str:
    verdict = {True: "winnable", False: "unwinnable", None: "unknown"}[can_win]
    return json.dumps({"deal": number, "verdict": verdict}) if as_json else f"{number} {verdict}"
