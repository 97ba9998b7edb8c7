"""What can stop a print."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.engine.cards import AnyCard
from parlour.engine.words import _

MOST_SHOWN = 20


class Fault(NamedTuple):
    """A card that cannot be printed, and why."""

    card: AnyCard
    cause: str

    @property
    def message(self) -> str:
        words = " ".join(" / ".join(self.card.texts).split())
        words = "".join(letter if letter.isprintable() else "?" for letter in words)
        start = words if len(words) <= 40 else words[:39] + "…"
        return _("card {code} (“{start}”): {cause}").format(
            code=self.card.code, start=start, cause=self.cause
        )

    def __str__(self) -> str:
        return f"{self.card.deck}: {self.message}" if self.card.deck else self.message


class PrintError(Exception):
    """The message is for the user. If cards are to blame, `faults` holds every one of them."""

    def __init__(self, message: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(message)
        self.faults = tuple(faults)

    @classmethod
    def blaming(cls, faults: Sequence[Fault]) -> "PrintError":
        return cls(abridged([str(fault) for fault in faults]), faults)

    @property
    def cards(self) -> frozenset[AnyCard]:
        """Add these to `Options.leave_out` to print the others."""
        return frozenset(fault.card for fault in self.faults)


class Cancelled(Exception):
    """The caller asked to stop, and nothing was written."""


def abridged(lines: Sequence[str]) -> str:
    more = len(lines) - MOST_SHOWN
    return "\n".join([*lines[:MOST_SHOWN], *([_("and {n} more.").format(n=more)] * (more > 0))])
