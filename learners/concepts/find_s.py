"""Find-S (Mitchell, table 2.3)."""

from collections.abc import Iterable

from learners.concepts.language import Example, H, Language, X


def find_s(language: Language[H, X], examples: Iterable[Example[X]]) -> H:
    """The most specific hypothesis that covers the positive examples. Negatives are ignored."""
    hypothesis = language.nothing
    for instance, positive in examples:
        if positive and not language.covers(hypothesis, instance):
            (hypothesis,) = language.generalisations(hypothesis, instance)
    return hypothesis
