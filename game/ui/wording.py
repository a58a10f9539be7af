"""Everything the window says, from assets/locales/<language>/<part>.yaml."""

from assets.catalogue import text_for

LANGUAGES = {"en": "English", "zh": "简体中文"}


class Phrase:
    """Something to say later, in whichever language is then chosen."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values


def say(language: str, key: str | Phrase, /, **values: object) -> str:
    if isinstance(key, Phrase):
        return say(language, key.key, **key.values)
    filled = {n: say(language, v) if isinstance(v, Phrase) else v for n, v in values.items()}
    return text_for(language, key, filled)
