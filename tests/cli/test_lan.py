"""Every request here goes to loopback; another device is played by its Host header."""

import socket

import pytest

from harness.client import Client
from harness.program import Program
from pyramid_solitaire._cli import lan, play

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
    for path in ("/", "/static/js/main.js", "/_api/view", "/_api/export"):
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
        play.play()
    assert client.get("/", headers=PHONE).status_code == 403


def test_the_invitation_has_the_link_and_its_code(monkeypatch, capsys):
    monkeypatch.setattr(lan, "_addresses", lambda: ["192.168.1.20"])
    lan.invite(8713, "?key=abc")
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8713/?key=abc" in printed
    assert printed.count("█") > 100
