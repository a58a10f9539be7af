"""Everything the window says, from assets/locales/<language>/<part>.yaml.

Text in ⟦ ⟧ is a hint at what to click or press, and is left out where that cannot be done.
"""

import re

from assets.catalogue import text_for

LANGUAGES = {"en": "English", "zh": "简体中文"}
_HINT = re.compile(" ?⟦.*?⟧")


class Phrase:
    """Something to say later, in whichever language is then chosen."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values


def say(language: str, key: str | Phrase, hints: bool = True, /, **values: object) -> str:
    if isinstance(key, Phrase):
        return say(language, key.key, hints, **key.values)
    filled = {n: say(language, v, hints) if isinstance(v, Phrase) else v for n, v in values.items()}
    text = text_for(language, key, filled)
    return text.replace("⟦", "").replace("⟧", "") if hints else _HINT.sub("", text)
