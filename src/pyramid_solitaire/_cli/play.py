"""`pyramid play`: serve the table and open the browser."""

import errno
import os
import secrets
import socket
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

import click

from .._engine.errors import PyramidError
from . import options

DEFAULT_PORT = 8713


@click.command()
@click.option(
    "--port",
    type=options.whole_number(0, 65535),
    metavar="N",
    help=f"Default: {DEFAULT_PORT}, or any free port.",
)
@click.option("--no-browser", is_flag=True, help="Only print the URL.")
@click.option("--lan", is_flag=True, help="Also serve your other devices, behind a secret link.")
@options.data_dir
def play(port: int | None, no_browser: bool, lan: bool, data_dir: Path | None) -> None:
    """Play in your browser. Ctrl-C stops the game, which is always saved."""
    from .._native.solve import runtime
    from .._server.files import DataFile
    from .._server.lock import sole_use_of
    from .._server.run import run
    from .._server.threads import ThreadedHost
    from .._table.table import Table

    runtime()  # A computer that cannot run the solver is told so before a browser opens.
    folder = options.data_folder(data_dir)
    secret = secrets.token_urlsafe(16) if lan else None
    query = f"?key={secret}" if lan else ""
    with suppress(KeyboardInterrupt), listen("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
        url = f"http://127.0.0.1:{port}/"
        with (
            sole_use_of(folder, "the link that it printed" if lan else url),
            closing(ThreadedHost()) as host,
        ):
            table = Table(DataFile(folder).open(), host)
            # The socket already queues connections, so the browser starts while the server loads.
            print(f"Pyramid is at {url}{query}", flush=True)
            if lan:
                from .lan import invite

                invite(port, query)
            print("Press Ctrl-C to stop. Your game is saved after every move.", file=sys.stderr)
            if not no_browser:
                threading.Thread(target=open_browser, args=(url + query,), daemon=True).start()
            run(table, host, secret, listener)


def listen(host: str, port: int | None) -> socket.socket:
    wanted = DEFAULT_PORT if port is None else port
    try:
        # macOS would let a game on loopback and a game with --lan both have the port.
        if wanted and _is_answered(wanted):
            raise OSError(errno.EADDRINUSE, "")
        listener = socket.create_server((host, wanted))
    except OSError as error:
        if port is None:
            return listen(host, 0)
        cause = os.strerror(error.errno) if error.errno else error
        raise PyramidError(f"Cannot use port {port} ({cause}). Choose another.") from None
    # Accepted connections inherit this; without it each reply can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _is_answered(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.05)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def open_browser(url: str) -> None:
    import webbrowser

    # With no display, Python would hand the terminal to a text browser, which cannot play.
    has_screen = sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    with suppress(webbrowser.Error, OSError):
        if has_screen and webbrowser.open(url):
            return
    print("No browser could be opened. Open the address above in one.", file=sys.stderr)
