"""The kind of a pile that no heading settles. Each guess comes with its reason."""

import re
from pathlib import Path

from parlour.decks.importing.cleaning import has_blank
from parlour.decks.importing.found import Pile
from parlour.decks.importing.headings import kind_mentioned
from parlour.engine.words import _

HOW_MUCH = re.compile(r"(?i)\bhow (?:many|much|long|far|old|often)\b|\bwhat percent")
_SAMPLE = 500


def kind_names() -> dict[str, str]:
    return {
        "scenarios": _("scenarios"),
        "black": _("black cards"),
        "white": _("white cards"),
        "red": _("red cards"),
    }


def tell_kind(pile: Pile, path: Path, *, alone: bool) -> tuple[str, str]:
    """The kind or nothing, and why if it is a guess. `alone`: its file has no white cards."""
    drafts = pile.drafts[:: len(pile.drafts) // _SAMPLE + 1]
    texts = [draft.text[:1000].rstrip("\"'”’ ") for draft in drafts]
    blanks = sum(map(has_blank, texts))
    mostly_blanks = blanks * 2 >= len(texts)
    kind = pile.kind or kind_mentioned(path.name.rpartition(".")[0] or path.name)
    if kind in ("", "black") and not blanks:
        # "Question" and "Prompt" head scenarios too.
        if any(draft.keys.get("unit") for draft in drafts):
            return "scenarios", _("they have units")
        asking = sum(HOW_MUCH.search(text) is not None for text in texts)
        worded = "black" not in f"{pile.title} {path.name}".lower()
        if kind and alone and worded and asking * 2 > len(texts):
            return "", ""
    if kind and (pile.kind or kind == "black" or not mostly_blanks):
        return kind, ""
    prompts = sum(
        has_blank(text) or text.endswith(("?", ":")) or draft.keys.get("pick", "0") != "0"
        for text, draft in zip(texts, drafts, strict=True)
    )
    picks = all(draft.keys.get("pick", "0") != "0" for draft in drafts)
    if not kind and (mostly_blanks or (blanks and picks)) and prompts >= 0.85 * len(texts):
        return "black", _("they have blanks")
    return "", ""
