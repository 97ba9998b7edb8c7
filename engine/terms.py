"""A prompt's terms in words, for cards and screens alike."""

from parlour.engine.cards import Terms
from parlour.engine.numbers import format_number
from parlour.engine.words import _


def describe_terms(terms: Terms, decimal_mark: str = ".") -> list[str]:
    """Whatever differs from a plain whole number, such as ["minutes", "to the nearest 5"]."""
    parts = [terms.unit] if terms.unit else []
    if terms.round is not None:
        parts.append(_("to the nearest {n}").format(n=format_number(terms.round, decimal_mark)))
    elif terms.decimals:
        parts.append(_("decimals allowed"))
    if terms.negatives:
        parts.append(_("negatives allowed"))
    return parts


def spell_out_terms(terms: Terms, decimal_mark: str = ".") -> list[str]:
    """For someone about to answer, who is told of whole numbers too."""
    whole = not terms.decimals and terms.round is None
    return describe_terms(terms, decimal_mark) + ([_("whole numbers")] if whole else [])
