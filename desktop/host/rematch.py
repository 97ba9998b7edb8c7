"""The same table again."""

from pathlib import Path

from parlour.decks.library import installed
from parlour.decks.problems import DeckError
from parlour.decks.reading import read_deck
from parlour.desktop.host.host import Host, Setup
from parlour.engine.cards import mix
from parlour.engine.table.errors import NotEnoughCards
from parlour.engine.table.players import Presence
from parlour.engine.words import _


def rematch(host: Host, personal_decks: Path) -> Setup:
    """The same players, decks and rules, starting left of the last turn. May raise a RuleError."""
    paths, decks = installed(personal_decks), []
    for name in host.save.decks:
        if name not in paths:
            raise NotEnoughCards(_("The deck “{name}” is no longer there.").format(name=name))
        try:
            decks.append(read_deck(paths[name]).deck)
        except DeckError as error:
            raise NotEnoughCards(str(error)) from error
    view = host.view()
    seats = [seat for seat in view.seats if seat.presence is not Presence.LEFT]
    first = next((at + 1 for at, seat in enumerate(seats[:-1]) if seat.id == view.leader), 0)
    names = tuple(seat.name for seat in seats)
    return Setup(host.game, names, first, mix(decks), host.options, host.save.decks)
