"""A page in a browser that Playwright cannot drive, by what both WebDriver protocols share."""

import json
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any

_PATIENCE_MS = 55_000


class DrivenPage(ABC):
    @abstractmethod
    def open(self, url: str) -> None: ...

    @abstractmethod
    def _text_of(self, promise: str) -> str: ...

    @abstractmethod
    def _perform(self, mouse: dict[str, Any]) -> None:
        """Then let go, or else the next click would count as the second half of this one."""

    def evaluate(self, expression: str) -> Any:
        promise = f"(async () => JSON.stringify(await ({expression}) ?? null))()"
        return json.loads(self._text_of(promise))

    def wait_for(self, selector: str) -> None:
        self.wait_until(f"document.querySelector({selector!r})")

    def wait_through_a_reload(self, selector: str) -> None:
        """A script fails if its page goes, so this asks afresh each time."""
        deadline = time.monotonic() + _PATIENCE_MS / 1000
        while time.monotonic() < deadline:
            with suppress(AssertionError, ValueError):
                if self.evaluate(f"document.querySelector({selector!r}) !== null"):
                    return
            time.sleep(0.05)
        raise AssertionError(f"Never {selector}.")

    def wait_until(self, condition: str) -> None:
        """Give up before the driver does, so that a failure can tell what the page says."""
        shown_instead = self.evaluate(f"""new Promise((done) => {{
          const look = () => ({condition}) ? done() : setTimeout(look, 10);
          setTimeout(() => done(`${{location}}: ${{document.body.innerText}}`), {_PATIENCE_MS});
          look(); }})""")
        assert shown_instead is None, f"Never {condition}. The page says: {shown_instead}"

    def click(self, selector: str, button: int = 0) -> None:
        box = self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect()")
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": button},
            {"type": "pointerUp", "button": button},
        ]
        self._perform({"type": "pointer", "id": "mouse", "actions": steps})
