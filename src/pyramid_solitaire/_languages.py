"""The translations in `locale/`: one .po file for each language, named after its tag."""

import json
import re
from functools import cache
from pathlib import Path

LOCALE = Path(__file__).parent / "locale"
# gettext's editors write pt_PT.
_TAG = re.compile(r"[a-z]{2,3}([-_][A-Z][a-z]{3})?([-_]([A-Z]{2}|[0-9]{3}))?")

# By their templates, with any context. A plural has a list of its forms.
Messages = dict[str, str | list[str]]


@cache
def languages() -> dict[str, Path]:
    """Return the file of each language but English by its tag, such as "de" or "pt-PT"."""
    files = sorted(path for path in LOCALE.glob("*.po") if _TAG.fullmatch(path.stem))
    return {path.stem.replace("_", "-"): path for path in files}


@cache
def messages_in(language: str) -> Messages:
    """Leave out those that are not translated, which are then shown in English."""
    import polib  # Only now, so that a start in English does not wait for it.

    return {
        "|".join(filter(None, (entry.msgctxt, entry.msgid))): (
            entry.msgstr or [form for _, form in sorted(entry.msgstr_plural.items())]
        )
        for entry in polib.pofile(languages()[language], encoding="utf-8").translated_entries()
    }


def catalogue_script(language: str) -> str:
    """Return the script that hands a language's messages to the page's `language.js`."""
    data = json.dumps(messages_in(language), ensure_ascii=False, separators=(",", ":"))
    return f"speech.take({data})"
