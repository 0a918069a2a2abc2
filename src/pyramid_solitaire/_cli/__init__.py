"""The `pyramid` command. Each subcommand loads the server or the solver only if it needs it."""

import sys

INTERRUPTED = 130


def main() -> None:
    # Nearly everything is imported in here, so that even an early Ctrl-C is a quiet one.
    try:
        import gc

        # Imports make many objects and little garbage: collecting less saves a tenth of start-up.
        gc.set_threshold(100_000)
        from .app import run

        run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
