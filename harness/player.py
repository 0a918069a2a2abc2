"""A player at the page, using the real mouse."""

from collections.abc import Callable, Iterable
from typing import Any

from playwright.sync_api import Locator, Page, Route

from pyramid_solitaire import Deal, Position, Rules
from pyramid_solitaire._reader.links import write_link

from .speaker import Speaker


class Player:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url.rstrip("/")
        # Buttons are named in English, whatever the page speaks.
        self.say = Speaker()
        self.message = page.get_by_role("status")

    def open(self, deal: Deal | None = None, rules: Rules = Rules.CLASSIC) -> None:
        self.page.goto(self.url + (f"/?{write_link(Position(deal, rules))}" if deal else "/"))
        self.wait_for_the_table()

    def wait_for_the_table(self) -> None:
        slots = "body:not([data-loading]) [data-slot][data-count] >> visible=true"
        self.page.locator(slots).first.wait_for()
        self.settle()

    def settle(self) -> None:
        """Wait until every gesture so far has been answered."""
        self.page.locator("body:not([data-busy], :has([data-busy]))").wait_for()

    def intercept(
        self, pattern: str, handle: Callable[[Route], object], times: int | None = None
    ) -> None:
        """Like `Page.route`, which lets requests slip by for a moment if the page is open."""
        self.page.route(pattern, handle, times=times)
        self.page.route("**/probe", lambda route: route.fulfill(status=204))
        self.page.evaluate("async () => { while ((await fetch('probe')).status !== 204); }")

    def card(self, card: str) -> Locator:
        return self.page.locator(f'[data-card="{card}"]')

    def slot(self, pile: str) -> Locator:
        return self.page.locator(f"[data-slot={pile}]")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=self.say(name), exact=True)

    def press(self, *names: str) -> None:
        for name in names:
            self.button(name).click()
            self.settle()

    def reach(self, first: str, *names: str) -> None:
        """Like `press`, by way of the menu if that is where this screen has the first."""
        self.press(*([] if self.button(first).is_visible() else ["More"]), first, *names)

    def unfold(self, summary: str) -> None:
        self.page.locator("dialog[open] summary", has_text=self.say(summary)).click()

    def centre(self, target: Locator) -> tuple[float, float]:
        box = target.bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *cards: str) -> None:
        for card in cards:
            self.page.mouse.click(*self.centre(self.card(card)))
        self.settle()

    def play(self, moves: Iterable[str]) -> None:
        for move in moves:
            if move in ("draw", "redeal"):
                self.page.mouse.click(2, 2, button="right")
                self.settle()
            else:
                self.click(*move.split("+"))

    def play_by_keyboard(self, move: str) -> None:
        if move in ("draw", "redeal"):
            self.page.keyboard.press("d")
        else:
            for card in move.split("+"):
                self.pick_by_keyboard(card)
        self.settle()

    def pick_by_keyboard(self, card: str) -> None:
        has_focus = self.page.locator(f':focus > [data-card="{card}"]:not(.beneath)')
        for _ in range(20):
            if has_focus.count():
                self.page.keyboard.press("Enter")
                return self.settle()
            self.page.keyboard.press("ArrowRight")
        raise AssertionError(f"The arrow keys never reached {card}.")

    def counts(self) -> tuple[int, ...]:
        """Cards in the stock, the waste and the discard."""
        self.settle()
        piles = ("stock", "waste", "discard")
        return tuple(int(self.slot(pile).get_attribute("data-count") or -1) for pile in piles)

    def cards(self, selector: str) -> list[str]:
        self.settle()
        found: Any = self.page.locator(selector).evaluate_all("all => all.map(n => n.dataset.card)")
        return list(found)

    def pile(self, pile: str) -> list[str]:
        return self.cards(f"[data-pile={pile}]")

    def selected(self) -> list[str]:
        return self.cards("[aria-pressed=true] > [data-card]")
