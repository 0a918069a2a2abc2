"""The `pyramid` command in a process of its own."""

import re
import signal
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Self

PYRAMID = [sys.executable, "-m", "pyramid_solitaire"]


def heed_signals() -> None:
    """A shell's background job hands down "ignore Ctrl-C", and nohup "ignore a hang-up"."""
    for each in (signal.SIGINT, signal.SIGHUP):
        signal.signal(each, signal.SIG_DFL)


class Program:
    """`pyramid play`, running until it is killed or interrupted."""

    def __init__(
        self,
        data_dir: Path,
        *arguments: str,
        env: Mapping[str, str] | None = None,
        python: str = sys.executable,
    ) -> None:
        self.process = subprocess.Popen(
            [python, *PYRAMID[1:], "play", "--no-browser", "--data-dir", str(data_dir), *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=env,
            preexec_fn=heed_signals,
        )
        assert self.process.stdout
        printed = re.search(r"http://[\d.]+:(\d+)\S*", self.process.stdout.readline())
        if printed is None:
            raise RuntimeError(self.process.communicate()[1])
        self.url, self.port = printed[0], printed[1]

    def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
