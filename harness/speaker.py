"""What the page says in a language, for finding its controls by their English names."""

from pyramid_solitaire._languages import messages_in


class Speaker:
    def __init__(self, language: str = "en") -> None:
        self.language = language
        messages = {} if language == "en" else messages_in(language)
        self._messages = {key.rpartition("|")[2]: text for key, text in messages.items()} | messages

    def __call__(self, template: str, /, **params: object) -> str:
        """Translate and fill in. A plural is named by its singular, and takes its last form."""
        text = self._messages.get(template, template)
        return (text if isinstance(text, str) else text[-1]).format_map(params)
