"""Telling the player's other devices where the game is."""

import re
from ipaddress import IPv4Address

import ifaddr
import segno

from .console import can_write

# On Windows an adapter's name is a GUID, and only its description says what it is.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|tap|wg)|virtual|vmware|hyper-v|vpn|tailscale",
    re.IGNORECASE,
)


def invite(port: int, query: str) -> None:
    urls = [f"http://{address}:{port}/{query}" for address in _addresses()]
    if not urls:
        print("This computer is on no network, so no other device can reach it.", flush=True)
        return
    print(f"On a phone on the same network, scan this or open {urls[0]}")
    segno.make_qr(urls[0]).terminal(compact=can_write("▀▄█"), border=2)
    for url in urls[1:]:
        print(f"If that does not open, try {url}")
    print("Whoever has this link can play and read your games until you stop Pyramid.", flush=True)


def _addresses() -> list[IPv4Address]:
    """This computer's addresses, the likeliest to be on the home network first."""
    found = [
        (
            bool(_VIRTUAL.search(adapter.nice_name)),
            ip.ip.endswith(".1"),  # At home that is the router; here, a network of our own making.
            not ip.ip.startswith("192.168."),
            IPv4Address(ip.ip),
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [
        address
        for *_, address in sorted(found)
        if not (address.is_loopback or address.is_link_local)
    ]
