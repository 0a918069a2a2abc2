"""Real touch events, as Chromium gets them from a screen."""

import time

from playwright.sync_api import Page

Point = tuple[float, float]


class Finger:
    """Each event carries its own time, so a slow machine does not stretch a gesture.

    Several fingers are told apart by their numbers.
    """

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.context.new_cdp_session(page)
        self._time = 0.0
        self._touching: dict[int, Point] = {}

    def rest(self) -> None:
        """Long enough for the next touch to begin a new gesture."""
        self._page.wait_for_timeout(450)
        self._time = 0

    def down(self, point: Point, after: float = 0, finger: int = 0) -> None:
        self._touching[finger] = point
        self._send("touchStart", self._touching, after)

    def move(self, point: Point, after: float = 0.016, finger: int = 0) -> None:
        self._touching[finger] = point
        self._send("touchMove", self._touching, after)

    def up(self, after: float = 0.04, finger: int = 0) -> None:
        self._send("touchEnd", {finger: self._touching.pop(finger)}, after)

    def tap(self, point: Point, after: float = 0, held: float = 0.04) -> None:
        self.down(point, after)
        self.up(held)

    def double_tap(self, point: Point) -> None:
        self.tap(point)
        self.tap((point[0] + 3, point[1] + 2), after=0.14)

    def _send(self, kind: str, touches: dict[int, Point], after: float) -> None:
        self._time = (self._time or time.time()) + after
        self._page.wait_for_timeout(max(self._time - time.time(), 0) * 1000)
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in touches.items()]
        event = {"type": kind, "touchPoints": points, "timestamp": self._time}
        self._session.send("Input.dispatchTouchEvent", event)
