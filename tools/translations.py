"""Checks the translations against the catalogue, and brings them up to date with it."""

import gettext
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import polib
from babel import Locale, UnknownLocaleError

_MARK = re.compile(r"\{[^{}]*\}|[{}]|</?\w+>")
_PLURAL_FORMS = re.compile(r"nplurals=(\d+); *plural=(.+?);?")
# The page tells the kinds of count apart in the same way, in `text/translate.js`.
_KINDS = ("zero", "one", "two", "few", "many", "other")
_COUNTS = range(201)


def update(path: Path, template: Path) -> None:
    """Add the new messages, untranslated, and drop those that have gone."""
    translated, entries = polib.pofile(path, wrapwidth=100), polib.pofile(template)
    before = {_key(entry): entry for entry in translated}
    for entry in entries:
        entry.occurrences = []
        if old := before.get(_key(entry)):
            entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
            entry.tcomment, entry.fuzzy = old.tcomment, old.fuzzy
    translated[:] = entries
    translated.save(newline="\n")


def faults_in(path: Path, template: Path) -> Iterator[str]:
    translated = polib.pofile(path)
    try:
        forms = _forms_of_counts(path.stem)
    except (ValueError, UnknownLocaleError):
        yield f"{path.name} is not named after a language's tag, as de.po and pt_PT.po are."
        return
    if _stated_forms(translated.metadata.get("Plural-Forms", "")) != (max(forms) + 1, forms):
        yield f"Plural-Forms must be Unicode's for this language, which has {max(forms) + 1}."
    given = {_key(entry): entry for entry in translated if not entry.obsolete}
    for english in polib.pofile(template):
        entry = given.pop(_key(english), None)
        if fault := _fault_of(entry, english, forms):
            yield f"{english.msgid!r} {fault}."
    yield from (f"{msgid!r} is no longer in the catalogue." for _, msgid in given)


def _key(entry: polib.POEntry) -> tuple[str | None, str]:
    return entry.msgctxt, entry.msgid


def _forms_of_counts(tag: str) -> list[int]:
    kinds = [*map(Locale.parse(tag.replace("-", "_")).plural_form, _COUNTS)]
    return [*map([kind for kind in _KINDS if kind in kinds].index, kinds)]


def _stated_forms(header: str) -> tuple[int, list[int]] | None:
    stated = _PLURAL_FORMS.fullmatch(header.strip())
    return (int(stated[1]), [*map(gettext.c2py(stated[2]), _COUNTS)]) if stated else None


def _fault_of(entry: polib.POEntry | None, english: polib.POEntry, forms: list[int]) -> str | None:
    if entry is None or not entry.translated():
        return "is not translated"
    texts = entry.msgstr_plural or {0: entry.msgstr}
    wanted_forms = max(forms) + 1 if english.msgid_plural else 1
    if entry.msgid_plural != english.msgid_plural or sorted(texts) != [*range(wanted_forms)]:
        return f"must have {wanted_forms} plural forms" if english.msgid_plural else "has no plural"
    wanted = set(_MARK.findall(english.msgid_plural or english.msgid))
    for form, text in texts.items():
        # A form for one count alone may spell it out. Russian's "one" is for 21 too.
        spared = {"{count}"} if english.msgid_plural and forms.count(form) == 1 else set()
        marks = Counter(_MARK.findall(text))
        if set(marks) | spared != wanted | spared:
            return f"must have {' '.join(sorted(wanted)) or 'no parameters'}, unlike {text!r}"
        if any(marks[f"<{tag}>"] != marks[f"</{tag}>"] for tag in ("b", "kbd")):
            return f"has a tag that is not closed, in {text!r}"
    return None
