import html

import pytest

from harness.client import Client
from harness.program import Program
from tests.support import SAMPLE

CARDS = "".join(SAMPLE.cards)
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """One server does for all these tests, since none of them may change it."""
    folder = tmp_path_factory.mktemp("server")
    with Program(folder, "--port", "0") as program, Client(program.url) as connected:
        connected.open(SAMPLE, moves=["draw"])
        yield connected


@pytest.fixture(autouse=True)
def nothing_changes(client):
    before = client.read("view")
    yield
    assert client.read("view") == before


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("deal=0", "1 to 999,999,999"),
        ("deal=" + "9" * 5000, "1 to 999,999,999"),
        ("deal=1&deal=2", "deal twice"),
        ("deal=1&redeals=9", "Redeals must be"),
        ("deal=1&goal=most", "goal must be"),
        ("deal=1&overlap=maybe", "overlap must be 0 or 1"),
        ("redeals=2", "either deal= or cards="),
        (f"cards={CARDS[:-2]}", "Missing: 4h"),
        (f"cards=1x{CARDS[2:]}", "'1x' is not a card"),
    ],
    ids=lambda value: value[:24],
)
def test_a_malformed_link_names_its_cause(client, query, cause):
    page, write = client.get(f"/?{query}"), client.attempt("open", query=query)
    assert (page.status_code, write.status_code) == (400, 400)
    assert cause in html.unescape(page.text)
    assert cause in write.json()["error"]


def test_getting_a_good_link_changes_nothing_and_sets_a_policy(client):
    response = client.get("/?deal=5&utm_source=mail")
    assert response.status_code == 200
    assert "default-src 'self'" in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("move", "status", "cause"),
    [("5d+7d", 422, "make 12"), ("fly", 400, "not a move"), (7, 400, "body.move")],
)
def test_a_bad_move_names_its_cause(client, move, status, cause):
    response = client.attempt("move", move=move)
    assert (response.status_code, cause in response.json()["error"]) == (status, True)


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"\xff", b"[" * 50_000, b'{"revision":2,"move":"\\ud800"}'], ids=len
)
def test_a_malformed_body_is_refused(client, body):
    response = client.post("/_api/move", content=body, headers=JSON)
    assert response.status_code == 400
    assert response.json()["error"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_long_body_is_refused_with_the_limit(client, chunked):
    body = b" " * 70_000
    response = client.post("/_api/move", content=iter([body]) if chunked else body, headers=JSON)
    assert (response.status_code, "64,000 bytes" in response.text) == (413, True)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "evil.example"}, 403),
        ({"Host": "127.0.0.1.evil.example"}, 403),
        ({"Origin": "http://evil.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_foreign_requests_are_refused(client, headers, status):
    body = {"revision": client.read("view")["revision"]}
    assert client.post("/_api/undo", json=body, headers=headers).status_code == status


def test_a_get_may_read_but_never_change(client):
    view = client.get("/_api/view").json()
    assert client.get(
        "/_api/review/step", params={"revision": view["revision"], "made": 0}
    ).is_success
    assert client.get("/_api/undo", params={"revision": view["revision"]}).status_code == 405
    assert (client.get("/_api/fly").status_code, client.get("/fly").status_code) == (404, 404)
