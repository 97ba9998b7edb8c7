"""Importing with nobody to ask, as the command line does."""

import difflib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from parlour.decks.importing.found import Source, quoted
from parlour.decks.importing.gathering import gather
from parlour.decks.importing.sources import no_cards, read_file
from parlour.decks.importing.survey import Choices, Lot, count_packs, survey, taken_as
from parlour.decks.keys import SECTIONS
from parlour.decks.problems import DeckError, Problem
from parlour.decks.reading import DeckFile
from parlour.engine.words import _


def read_any(path: Path) -> DeckFile:
    """A deck from a file in any supported format."""
    found = read_file(path)
    return found if isinstance(found, DeckFile) else import_sources([found])


def import_sources(
    sources: Sequence[Source], kind: str = "", packs: Sequence[str] = (), name: str = ""
) -> DeckFile:
    """The cards, with a warning for all that is left out. A file that gives none is an error."""
    choices = Choices()
    if kind or packs:
        lots = survey(sources, choices)
        without = _other_packs(packs, lots, sources[0].path) if packs else frozenset()
        choices = Choices(taken_as(kind, lots) if kind else {}, without_packs=without)
    gathered = gather(sources, choices, name)
    problems = gathered.warnings()
    if kind and not choices.kinds and gathered.lots:
        message = _("--as is not used: every card's kind is stated.")
        problems.append(Problem(str(sources[0].path), 0, message, warning=True))
    for source in sources:
        lots = [lot for lot in gathered.lots if lot.source is source]
        some_known = any(lot.kind for lot in lots)
        problems += (replace(_ask(lot), warning=some_known) for lot in lots if not lot.kind)
        if not lots:
            problems.append(no_cards(source))
    if not gathered.deck.cards and all(problem.warning for problem in problems):
        problems.append(Problem(str(sources[0].path), 0, _("none of its cards can be used.")))
    if not all(problem.warning for problem in problems):
        raise DeckError(*problems)
    return DeckFile(sources[0].path, gathered.deck, tuple(problems), gathered.lines)


def _ask(lot: Lot) -> Problem:
    first, title = lot.pile.drafts[0], lot.pile.title
    message = _(
        "{where}cannot tell the kind of {card} ({n:,} in all), so none is taken. Give them a"
        " heading such as “{nearest}”, or import them with --as scenario, black, white or red."
    )
    near = difflib.get_close_matches(title.strip("“”").lower(), SECTIONS, n=1)
    message = message.format(
        where=f"{title}: " if title else "",
        card=quoted(first.text),
        n=len(lot.pile.drafts),
        nearest=near[0] if near else "white",
    )
    return Problem(str(lot.source.path), first.line if lot.source.has_lines else 0, message)


def _other_packs(wanted: Sequence[str], lots: Sequence[Lot], path: Path) -> frozenset[str]:
    packs = count_packs(lots)
    known = {pack.casefold(): pack for pack in packs if pack}
    for name in wanted:
        if name.casefold() not in known:
            near = difflib.get_close_matches(name.casefold(), known, n=3, cutoff=0)
            hint = _("The nearest: {names}.") if near else _("It has no packs.")
            hint = hint.format(names=", ".join(quoted(known[pack]) for pack in near))
            message = _("no pack is named {name}.").format(name=quoted(name))
            raise DeckError(Problem(str(path), 0, f"{message} {hint}"))
    chosen = {name.casefold() for name in wanted}
    return frozenset(pack for pack in packs if pack.casefold() not in chosen)
