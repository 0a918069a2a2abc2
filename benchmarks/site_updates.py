"""Reloads with a new version waiting: 50 from the last release's site, and 50 from today's."""

from collections import Counter

from playwright.sync_api import sync_playwright

from harness.chromium import profile_in
from harness.file_server import serving
from harness.releases import build_last_release, update_by_reloading
from tools.build_site import build

from .report import report, scratch_folder

ROUNDS = 50


def main() -> None:
    taken = list[list[int]]()
    with scratch_folder() as folder, sync_playwright() as playwright:
        versions = release, today, later = [folder / name for name in ("release", "today", "later")]
        build_last_release(release)
        build(today)
        build(later, mark="later", like=today)
        for _ in range(ROUNDS):
            with (
                serving(release) as server,
                scratch_folder() as profile,
                profile_in(profile, playwright.chromium) as context,
            ):
                taken.append(update_by_reloading(context, server, versions))
    for index, start in enumerate(("the last release", "today's site")):
        for reloads, rounds in sorted(Counter(each[index] for each in taken).items()):
            report(f"From {start}, never dead, and new at reload {reloads}", rounds, "times")


if __name__ == "__main__":
    main()
