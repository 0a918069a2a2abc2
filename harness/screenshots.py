"""Takes the pictures in docs/images."""

import tempfile
from pathlib import Path

from pyramid_solitaire import Game, solve

from .chromium import chromium
from .client import Client
from .player import Player
from .program import Program

IMAGES = Path(__file__).parent.parent / "docs/images"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Program(Path(folder), "--port", "0") as program,
        Client(program.url) as client,
        chromium() as browser,
    ):
        for day in (1, 2, 3, 5, 6, 9, 10, 11, 14, 15, 18, 20, 21, 22, 23, 24, 25):
            grade = "easy" if day % 3 else "hard"
            number = client.write("daily", day=f"2026-12-{day:02}", grade=grade)["number"]
            client.play(map(str, solve(Game(number).position).moves))
        view = client.write("daily", day="2026-12-25", grade="hard")
        line = [str(move) for move in solve(Game(view["number"]).position).moves]
        made = next(n for n, move in enumerate(line) if n > 6 and "+" in move)
        client.play(line[:made])
        client.write("pulse", elapsed_ms=47_000)

        def shoot(player: Player, name: str, wait: int = 2200) -> None:
            player.page.mouse.move(0, 0)
            player.page.wait_for_timeout(wait)
            player.page.screenshot(path=IMAGES / f"{name}.png")

        phone = browser.new_page(viewport={"width": 390, "height": 720}, device_scale_factor=1.5)
        phone.clock.set_fixed_time("2026-12-25T12:00")
        player = Player(phone, program.url)
        player.open()
        player.press("Today")
        shoot(player, "today")
        player.press("Close")
        player.press("Hint", "Hint")
        shoot(player, "phone", wait=3000)
        client.set_options(large_print=True)
        phone.emulate_media(color_scheme="dark")
        player.open()
        shoot(player, "large-print")
        client.set_options(large_print=False)
        phone.close()

        player = Player(browser.new_page(viewport={"width": 1280, "height": 760}), program.url)
        player.open()
        player.click(line[made].split("+")[0])
        shoot(player, "table")
        while moves := client.read("view")["board"]["legal_moves"]:
            client.play(moves[:1])
        player.open()
        player.press("Review")
        player.page.get_by_text("Accuracy").first.wait_for(state="attached")
        shoot(player, "review", wait=500)


if __name__ == "__main__":
    main()
