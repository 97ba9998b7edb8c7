"""The files' piles as the user's choices have them: what each is, before any card is made."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from parlour.decks.importing.cleaning import has_blank
from parlour.decks.importing.found import Layout, Pile, Source, within
from parlour.decks.importing.kinds import tell_kind
from parlour.decks.importing.table_cards import piles_of
from parlour.decks.problems import LONGEST_CARD, DeckError, LineError, Problem
from parlour.engine.words import _

LEAVE_OUT = "leave out"

PileKey = tuple[int, str, str]  # its file's place among the sources, its title and stated kind
TableKey = tuple[int, int]


@dataclass(frozen=True)
class Choices:
    kinds: Mapping[PileKey, str] = field(default_factory=dict)  # a kind, or LEAVE_OUT
    layouts: Mapping[TableKey, Layout] = field(default_factory=dict)
    without_packs: frozenset[str] = frozenset()
    part_mixed: bool = False  # whether to ask apart about cards with a blank and those without


@dataclass(frozen=True)
class Lot:
    """A pile, and what it will be taken as."""

    key: PileKey
    source: Source
    pile: Pile
    kind: str  # empty while nobody has said
    guess: str  # the reason, if the kind was told from the cards themselves


def survey(sources: Sequence[Source], choices: Choices) -> list[Lot]:
    lots = []
    for at, source in enumerate(sources):
        piles = list(source.piles)
        for number, table in enumerate(source.tables):
            try:
                piles += piles_of(table, choices.layouts.get((at, number), table.layout))
            except LineError as error:
                raise DeckError(Problem(str(source.path), error.line, str(error))) from error
        piles = _merged(piles)
        alone = not any(pile.kind == "white" for pile in piles)
        if choices.part_mixed:
            piles = [part for pile in piles for part in _parted(pile, source, alone)]
        for pile in piles:
            key = (at, pile.title, pile.kind)
            if key in choices.kinds or (source.as_typed and pile.kind):
                kind, guess = choices.kinds.get(key, pile.kind), ""
            else:
                kind, guess = tell_kind(pile, source.path, alone=alone)
            lots.append(Lot(key, source, pile, kind, guess))
    return lots


def _merged(piles: Sequence[Pile]) -> list[Pile]:
    merged: dict[tuple[str, str], Pile] = {}
    for pile in piles:
        if drafts := [draft for draft in pile.drafts if draft.fault or draft.text.strip()]:
            key = (pile.title, pile.kind)
            merged.setdefault(key, Pile(*key)).drafts += drafts
    return list(merged.values())


def _parted(pile: Pile, source: Source, alone: bool) -> list[Pile]:
    if pile.kind or tell_kind(pile, source.path, alone=alone)[0]:
        return [pile]
    blank, rest = (
        Pile(within(pile.title, words), "") for words in (_("with a blank"), _("the rest"))
    )
    for draft in pile.drafts:
        (blank if has_blank(draft.text[:LONGEST_CARD]) else rest).drafts.append(draft)
    return [blank, rest] if blank.drafts and rest.drafts else [pile]


def count_packs(lots: Sequence[Lot]) -> Counter[str]:
    """Cards in each pack, in the files' order. Those in none count under the empty name."""
    return Counter(
        pack for lot in lots for draft in lot.pile.drafts for pack in draft.packs or ("",)
    )


def taken_as(kind: str, lots: Sequence[Lot]) -> dict[PileKey, str]:
    """What `--as` means: the piles of no known kind; else guesses; else all, if they are alike."""
    chosen = [lot for lot in lots if not lot.kind] or [lot for lot in lots if lot.guess]
    if not chosen and len({lot.kind for lot in lots}) == 1:
        chosen = list(lots)
    return {lot.key: kind for lot in chosen}
