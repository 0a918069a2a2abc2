"""The translations in `locale/`: one .po file for each language, named after its tag."""

import json
from functools import cache
from pathlib import Path

LOCALE = Path(__file__).parent / "locale"

# By their templates, with any context. A plural has a list of its forms.
Messages = dict[str, str | list[str]]


@cache
def languages() -> list[str]:
    """Return the tags of the languages other than English, such as "de"."""
    return sorted(path.stem for path in LOCALE.glob("*.po"))


@cache
def messages_in(language: str) -> Messages:
    """Leave out those that are not translated, which are then shown in English."""
    import polib  # Only now, so that a start in English does not wait for it.

    return {
        "|".join(filter(None, (entry.msgctxt, entry.msgid))): (
            entry.msgstr or [form for _, form in sorted(entry.msgstr_plural.items())]
        )
        for entry in polib.pofile(LOCALE / f"{language}.po", encoding="utf-8").translated_entries()
    }


def catalogue_script(language: str) -> str:
    """Return the script that hands a language's messages to the page's `language.js`."""
    data = json.dumps(messages_in(language), ensure_ascii=False, separators=(",", ":"))
    return f"speech.take({data})"
