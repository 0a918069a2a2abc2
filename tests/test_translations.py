import re
import shutil

import polib
import pytest

from pyramid_solitaire._languages import LOCALE, languages, messages_in
from tools.translations import faults_in, update
from tools.write_catalogue import CATALOGUE_FILE

MOVES, TIP = "{count} move", "<b>Take Kings at once.</b> It never costs you the game."


def test_the_languages_promised_are_there():
    assert {"de", "es", "fr", "ja", "pt", "ru"} <= set(languages())


@pytest.mark.parametrize("path", sorted(LOCALE.glob("*.po")), ids=lambda path: path.stem)
def test_a_translation_has_every_message_with_its_parameters_and_plural_forms(path):
    assert (list(faults_in(path, CATALOGUE_FILE)), path in languages().values()) == ([], True)


def test_a_file_is_offered_under_its_tag_or_not_at_all(tmp_path, monkeypatch):
    for name in ("zh_CN", "pt-PT", "es_419", "de copy", "messages"):
        (tmp_path / f"{name}.po").touch()
    monkeypatch.setattr("pyramid_solitaire._languages.LOCALE", tmp_path)
    assert [*languages.__wrapped__()] == ["es-419", "pt-PT", "zh-CN"]


@pytest.mark.parametrize("language", languages())
def test_no_sentence_is_left_in_english(language):
    def words(text):
        return re.findall("[A-Za-z]{2,}", re.sub(r"\{\w+\}|<kbd>.*?</kbd>", "", text))

    same = [key for key, text in messages_in(language).items() if key in (text, text[0])]
    assert [key for key in same if len(words(key.rpartition("|")[2])) > 1] == []


@pytest.fixture
def small(tmp_path):
    """Russian and its template, cut down to three messages."""
    for source, name in ((LOCALE / "ru.po", "ru.po"), (CATALOGUE_FILE, "small.pot")):
        file = polib.pofile(source)
        file[:] = [entry for entry in file if entry.msgid in (MOVES, TIP, "Deal {number}")]
        file.save(tmp_path / name)
    return tmp_path / "ru.po", tmp_path / "small.pot"


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda po: po.remove(po.find(TIP)), "is not translated"),
        (lambda po: setattr(po.find(TIP), "msgstr", ""), "is not translated"),
        (lambda po: po.find(TIP).flags.append("fuzzy"), "is not translated"),
        (lambda po: setattr(po.find(TIP), "msgstr", "<b>a</b> <i>b</i>"), "must have </b> <b>,"),
        (lambda po: setattr(po.find(TIP), "msgstr", "<b>a</b> <b>"), "not closed"),
        (lambda po: setattr(po.find("Deal {number}"), "msgstr", "{nomer}"), "must have {number}"),
        (lambda po: po.find(MOVES).msgstr_plural.pop(2), "must have 3 plural forms"),
        (lambda po: po.find(MOVES).msgstr_plural.update({0: "odin"}), "must have {count}"),
        (lambda po: po.metadata.update({"Plural-Forms": "nplurals=3; plural=n%3;"}), "Unicode's"),
        (lambda po: po.append(polib.POEntry(msgid="Old", msgstr="a")), "no longer"),
    ],
)
def test_each_kind_of_fault_is_named(small, spoil, fault):
    translation = polib.pofile(small[0])
    spoil(translation)
    translation.save()
    (found,) = faults_in(*small)
    assert fault in found


def test_a_file_must_be_named_after_its_language(small):
    (found,) = faults_in(shutil.copy(small[0], small[0].with_name("russian.po")), small[1])
    assert "language's tag" in found


def test_an_update_keeps_the_translations_and_the_glossary_and_asks_for_what_is_new(small):
    template, before = polib.pofile(small[1]), polib.pofile(small[0])
    template.find(TIP).msgid = "New."
    template.save()
    update(*small)
    assert list(faults_in(*small)) == ["'New.' is not translated."]
    assert polib.pofile(small[0]).header == before.header != ""
