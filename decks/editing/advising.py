"""`deck check`'s advice, for someone who sees cards and not the lines of a file."""

from collections.abc import Callable, Sequence

from parlour.decks.advice import advise_on
from parlour.decks.editing.entries import LETTERS, Entry
from parlour.decks.editing.numbering import numbers
from parlour.engine.cards import AnyCard, BlackCard, Prompt, RedCard, ScenarioCard, WhiteCard


def advice_on(
    kind: str, entries: Sequence[Entry], language: str, pause: Callable[[], object] = lambda: None
) -> dict[int, str]:
    """By card, with a line for each piece of advice."""
    numbered = numbers(kind, entries)
    entries = [entry for entry in entries if entry.text]
    cards = [_card(kind, entry) for entry in entries]
    codes = [f"{LETTERS[kind]}{numbered[entry.key]}" for entry in entries]
    advice: dict[int, str] = {}
    for at, message in advise_on(kind, cards, language, codes, in_yaml=False, pause=pause):
        key, sentence = entries[at].key, message[:1].upper() + message[1:]
        advice[key] = f"{advice[key]}\n{sentence}" if key in advice else sentence
    return advice


def _card(kind: str, entry: Entry) -> AnyCard:
    match kind:
        case "scenarios":
            return ScenarioCard((Prompt(entry.text),))
        case "black":
            return BlackCard(entry.text, entry.picks)
        case "red":
            return RedCard(entry.text, entry.action)
    return WhiteCard(entry.text)
