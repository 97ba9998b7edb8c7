"""The hook that every visible string passes through, so that it can be translated."""

import gettext
import unicodedata

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def isolated(text: str) -> str:
    """Right-to-left text, marked so that it does not turn the sentence round it about."""
    if text.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return text
    return f"\u2068{text}\u2069"


def listed(names: list[str]) -> str:
    """Join names as a sentence would: "Mo, Kim and Lou"."""
    if len(names) < 2:
        return "".join(names)
    return _("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])
