"""Messages, and the catalogue of their templates."""

import json
import pickle
import re
from datetime import date

import pytest

from pyramid_solitaire import Game, IllegalMoveError
from pyramid_solitaire._engine.errors import PyramidError, message_of
from pyramid_solitaire._engine.messages import (
    Message,
    day_name,
    listed,
    message,
    one_of,
    percentage,
    plural,
    sentences,
    source_of,
    verbatim,
)
from pyramid_solitaire._page import page_html
from tools.write_catalogue import (
    CATALOGUE_FILE,
    CatalogueError,
    as_text,
    catalogue,
    catalogue_of,
    placeholders,
    uses_in,
)


@pytest.fixture(scope="module")
def gathered():
    return catalogue()


def test_the_catalogue_is_up_to_date(gathered):
    written = CATALOGUE_FILE.read_text(encoding="utf-8")
    assert written == as_text(gathered), "Run tools.write_catalogue."


def test_a_plural_has_the_placeholders_of_its_singular(gathered):
    plurals = [entry.id for entry in gathered if entry.pluralizable]
    assert plurals
    for one, many in plurals:
        assert placeholders(one) | {"count"} == placeholders(many) | {"count"}, one


SCRIPT = r"""
/** Call it as t(template).
 * @param {string} name */
export function t(name) {}
// Translators: A note
// of two lines.
const a = t("outer {x}" +
  ' it\'s', { x: t("inner") });
const b = `${t("in a template")} ${c ? `${tn("one", "many", 2)}` : ""}`;
const d = () => { return /["]/.test(a) ? t("after a pattern") : [...t(`spread`)]; };
split(a), other.t(a);
"""
PYTHON = """
raise Error(
    # Translators: A note.
    message("outer" " {x}", x=plural("{count} one", "{count} many", 2))
)
"""


def test_calls_are_found_wherever_they_stand():
    uses = uses_in("a.js", SCRIPT) + uses_in("a.py", PYTHON)
    assert [(use.line, use.templates, use.note) for use in uses] == [
        (7, ("outer {x} it's",), "Translators: A note of two lines."),
        (8, ("inner",), ""),
        (9, ("in a template",), ""),
        (9, ("one", "many"), ""),
        (10, ("after a pattern",), ""),
        (10, ("spread",), ""),
        (4, ("outer {x}",), "Translators: A note."),
        (4, ("{count} one", "{count} many"), ""),
    ]


@pytest.mark.parametrize(
    ("path", "call", "fault"),
    [
        ("a.js", "t(name)", "not a literal"),
        ("a.js", 't("a" + name)', "not a literal"),
        ("a.js", 't(won ? "a" : "b")', "not a literal"),
        ("a.js", "t(`a ${name}`)", "not a literal"),
        ("a.js", 'tn("a", many, 2)', "not a literal"),
        ("a.js", 't("a"), tn("a", "b", 2)', "another plural"),
        ("a.js", 'tn("a", "c", 2), tn("a", "b", 2)', "another plural"),
        ("a.js", "// Translators: Of nothing.", "No text follows"),
        ("a.py", 'message(f"a {name}")', "not a literal"),
        ("a.py", 'plural("a", many, 2)', "not a literal"),
        ("a.py", 'message("{one} {other}", one=1)', "Nothing is given for {other}"),
    ],
)
def test_a_text_that_cannot_be_translated_is_refused_with_its_place(path, call, fault):
    with pytest.raises(CatalogueError, match=f"^{path}:2: .*{fault}"):
        catalogue_of(uses_in(path, f"\n{call}"))


def test_the_catalogue_does_not_change_when_code_moves():
    calls = ['t("50% of it");', '// Translators: A note.\nt("a");', 't("a");']
    one, other = (
        as_text(catalogue_of(uses_in("a.js", "\n".join(order)))) for order in (calls, calls[::-1])
    )
    assert one == other
    assert '#. Translators: A note.\n#: a.js\nmsgid "a"' in one
    assert "python-format" not in one


@pytest.mark.parametrize(
    ("made", "english"),
    [
        (message("Deal {deal}: {points}", deal="1234", points=1290), "Deal 1234: 1,290"),
        (message("Not {text}.", text="{text}"), "Not {text}."),
        (plural("{count} card", "{count} cards", 1), "1 card"),
        (plural("{count} card", "{count} cards", 0), "0 cards"),
        (sentences(message("One."), None, verbatim(""), message("Two.")), "One. Two."),
        (one_of(["A"]), "A"),
        (one_of(["A", "B", 1000]), "A, B or 1,000"),
        (one_of(["A", "B"]), "A or B"),
        (listed(["A", "B", "C"]), "A, B, C"),
        (day_name(date(2026, 3, 4)), "4 Mar"),
        (day_name(date(2026, 3, 4), with_year=True), "4 Mar 2026"),
        (percentage(7), "7%"),
    ],
)
def test_a_message_is_its_english_and_survives_pickling(made, english):
    twin = pickle.loads(pickle.dumps(made))
    assert (made, twin, twin.source) == (english, english, made.source)


def test_a_source_holds_the_sources_of_its_parameters():
    cards = plural("{count} card", "{count} cards", 2)
    sent = source_of([sentences(message("{card} beats {cards}.", card="7♣", cards=cards)), "plain"])
    counted = {"template": "{count} card", "plural": "{count} cards", "params": {"count": 2}}
    sentence = {"template": "{card} beats {cards}.", "params": {"card": "7♣", "cards": counted}}
    assert json.loads(json.dumps(sent)) == [{"format": "sentences", "value": [sentence]}, "plain"]
    assert not isinstance(cards + ".", Message)


def test_an_error_gives_its_message_or_else_its_text():
    with pytest.raises(IllegalMoveError) as refused:
        Game(1).undo()
    assert message_of(refused.value).source == {"template": "There is no move to undo."}
    assert message_of(ValueError("Plain.")).source == {"format": "verbatim", "value": "Plain."}


def kinds_of(error):
    return [error, *(kind for each in error.__subclasses__() for kind in kinds_of(each))]


def test_every_kind_of_error_keeps_its_message_between_workers():
    reason = message("Not {text}.", text="so")
    for kind in kinds_of(PyramidError):
        twin = pickle.loads(pickle.dumps(kind(reason)))
        assert (type(twin), str(twin), message_of(twin).source) == (kind, reason, reason.source)


def test_a_context_is_written_as_one_and_never_shown():
    gathered = catalogue_of(uses_in("a.py", 'message("verb|Open"), message("Open")'))
    assert 'msgctxt "verb"\nmsgid "Open"' in as_text(gathered)
    assert (len(gathered), message("verb|Open")) == (2, "Open")
    assert not re.search(r'[>"][a-z]+\|[^"]', page_html())
    assert "<!--furniture|-->Table<" in page_html()
