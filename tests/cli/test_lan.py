"""Requests go to loopback, or stay inside network namespaces that the test has made."""

import json
import re
import socket
import subprocess
import sys

import ifaddr
import pytest

from harness.client import Client
from harness.program import Program
from pyramid_solitaire._cli import lan, play
from tests.support import ROOT

PHONE = {"Host": "192.168.1.20:8713", "Origin": "http://192.168.1.20:8713"}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    with Program(tmp_path_factory.mktemp("lan"), "--lan", "--port", "0") as running:
        yield running


@pytest.fixture
def device(program):
    with Client(f"http://127.0.0.1:{program.port}") as client:
        yield client


@pytest.mark.parametrize("headers", [{}, PHONE], ids=["here", "phone"])
@pytest.mark.parametrize("key", ["", "?key=", "?key=wrong", "?key=%C3%A9"])
def test_without_the_secret_nothing_is_read_or_changed(device, headers, key):
    for path in ("/", "/static/main.js", "/_api/view", "/_api/export"):
        assert device.get(path + key, headers=headers).status_code == 403
    assert device.post(f"/_api/new{key}", json={"revision": 0}, headers=headers).status_code == 403


def test_the_link_lets_a_device_in_but_not_a_foreign_site(program, device):
    assert len(program.url.partition("key=")[2]) >= 22
    assert "HttpOnly" in device.get(program.url).headers["set-cookie"]
    assert device.play(["draw"])["board"]["made"] == 1
    assert device.get("/_api/view", headers=PHONE).status_code == 200
    assert device.get("/_api/view", headers={"Host": "evil.example"}).status_code == 403
    assert "key" not in device.read("link")


def test_without_lan_only_loopback_is_served(monkeypatch, client):
    def refuse(address):
        raise SystemExit(address[0])

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(SystemExit, match=r"127\.0\.0\.1"):
        play.play(["--port", "0"])
    assert client.get("/", headers=PHONE).status_code == 403


def test_the_invitation_has_the_link_and_its_code(monkeypatch, capsys):
    monkeypatch.setattr(lan, "_addresses", lambda: ["192.168.1.20"])
    lan.invite(8713, "?key=abc")
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8713/?key=abc" in printed
    assert printed.count("█") > 100


def test_a_console_without_blocks_gets_the_code_in_colours(monkeypatch, capsys):
    monkeypatch.setattr(lan, "_addresses", lambda: ["192.168.1.20"])
    monkeypatch.setattr(lan, "can_write", lambda _: False)
    lan.invite(8713, "?key=abc")
    printed = capsys.readouterr().out
    assert (printed.isascii(), printed.count("\x1b[7m") > 100) == (True, True)


@pytest.mark.parametrize("virtual", ["VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"])
def test_wifi_comes_before_a_virtual_adapter_on_windows(monkeypatch, capsys, virtual):
    found = [("{1}", virtual, "192.168.56.1"), ("{2}", "Intel(R) Wi-Fi 6", "192.168.178.23")]
    adapters = [ifaddr.Adapter(guid, name, [ifaddr.IP(ip, 24, name)]) for guid, name, ip in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    lan.invite(8713, "")
    assert "scan this or open http://192.168.178.23" in capsys.readouterr().out


def test_a_phone_on_another_host_scans_the_code_plays_and_copies_a_link():
    own_network = "unshare --user --map-root-user --net"
    if subprocess.run(f"{own_network} ip link add type veth", shell=True).returncode:
        pytest.skip("needs Linux, iproute2, and leave to make network namespaces")
    command = [*own_network.split(), sys.executable, "-m", "harness.two_hosts"]
    found = json.loads(subprocess.check_output(command, cwd=ROOT, timeout=200))
    assert re.fullmatch(r"http://192\.168\.77\.5:8713/\?key=.{22}", found["url"])
    assert (found["refusal"][0], "needs its secret link" in found["refusal"][1]) == (403, True)
    assert (found["counts"], found["is_secure"]) == ([23, 1, 0], False)
    assert re.fullmatch(r"http://192\.168\.77\.5:8713/\?deal=\d+", found["link"])
