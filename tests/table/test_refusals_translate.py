"""Whatever a player can get wrong is refused in a message that the page can translate."""

import json
import re

import pytest

from tests.support import DATA, SAMPLE

# Words in a row are a sentence. What the player typed comes back in quotes, and is short.
PROSE = re.compile(r"[a-z]{2,} [a-z]{2,}")
QUOTED = re.compile(r"""'.*'|".*\"""")

BAD_FILES = [*sorted(DATA.glob("typed/bad-*")), *sorted(DATA.glob("misread/*"))]
LAYOUT = str(SAMPLE)


def loose_text(sent):
    """Yield each piece of a message that is outside any template."""
    if isinstance(sent, str):
        yield sent
    elif isinstance(sent, list):
        for each in sent:
            yield from loose_text(each)
    elif isinstance(sent, dict):
        yield from loose_text(sent.get("value", [*sent.get("params", {}).values()]))


def assert_translatable(response):
    assert not response.is_success
    error = json.loads(response.content)["error"]
    assert "template" in error or error["format"] == "sentences", error
    prose = [text for text in loose_text(error) if PROSE.search(QUOTED.sub("", text))]
    assert not prose


def pasted(seat, text):
    return seat.post("/_api/solve/read", json={"text": text, "rules": "0/all"})


def test_the_sample_files_that_are_refused(seat):
    answers = [pasted(seat, file.read_text(encoding="utf-8")) for file in BAD_FILES]
    refusals = [answer for answer in answers if not answer.is_success]
    assert len(refusals) > len(BAD_FILES) / 2
    for refusal in refusals:
        assert_translatable(refusal)


def test_slips_in_a_pasted_deal(seat):
    first, last = SAMPLE.cards[0], SAMPLE.cards[-1]
    for text in (
        "",
        f"{LAYOUT}\n\n{LAYOUT}",
        f"{LAYOUT}\nStock: 7c",
        f"Giza\nRelaxed\n{LAYOUT}",
        f"Redeals: 7\n{LAYOUT}",
        f"Redeals: 1\nRedeals: 2\n{LAYOUT}",
        LAYOUT.replace(first, "--"),
        LAYOUT.replace(first, "7"),
        LAYOUT.replace(first, "7z"),
        LAYOUT.replace(last, first),
        LAYOUT.replace(last, "\nWaste:"),
        LAYOUT.replace("Stock", "Stock of mine"),
        LAYOUT.partition("Stock")[0],
        re.sub("(?<=[2-9ATJQK])[cdhs]", "", LAYOUT.replace(last, first)),
    ):
        assert_translatable(pasted(seat, text))


def test_bad_links_numbers_and_moves(seat):
    for query in (
        "deal=0",
        "deal=1&deal=2",
        "redeals=1",
        "cards=7c7c",
        "cards=zz",
        "deal=1&game=golf",
        "deal=1&goal=some",
        "deal=1&redeals=9",
        "deal=1&overlap=yes",
        "deal=1&game=giza&redeals=1",
        "deal=1&game=giza&overlap=1",
    ):
        assert_translatable(seat.attempt("open", query=query))
    assert_translatable(seat.attempt("numbered", text="seven"))
    seat.open(SAMPLE)
    for move in ("7c+6d", "7c+7d", "7c", "redeal"):
        assert_translatable(seat.attempt("move", move=move))
    assert_translatable(seat.attempt("undo"))
    assert_translatable(seat.attempt("undo", revision=10_000))


@pytest.mark.parametrize(
    "damage",
    [
        {"format": "other"},
        {"version": 99},
        {"settings": {"rules": "9/all"}},
        {"settings": {"rules": "golf"}},
        {"stints": 1},
        {"stints": [{}]},
        {"puzzles": [[]]},
        {"game": {"cards": "7c"}},
        {"game": {"number": 1}},
        {"game": {"started_at": "noon"}},
        {"game": {"grade": "fiendish"}},
        {"game": {"attempts": []}},
        {"game": {"objective": "other"}},
        {"game": {"occasion": "other"}},
    ],
    ids=str,
)
def test_damaged_imports(seat, damage):
    export = json.loads((DATA / "format-3.export").read_bytes()) | damage
    export["games"][0] |= export.pop("game", {})
    assert_translatable(seat.take_in(json.dumps(export).encode()))
