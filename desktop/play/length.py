"""Set-up rows that both games have: the length, and the timer."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from parlour.desktop.widgets.controls import Choice, Row
from parlour.engine.words import _


def estimate(seconds: float) -> str:
    """To the nearest five minutes: it is only a guess."""
    hours, minutes = divmod(max(5, 5 * round(seconds / 300)), 60)
    if not hours:
        return _("about {minutes} minutes").format(minutes=minutes)
    if not minutes:
        return _("about {hours} h").format(hours=hours)
    return _("about {hours} h {minutes} min").format(hours=hours, minutes=minutes)


class TimerRow(Row):
    def __init__(
        self, parent: QWidget, seconds: Sequence[int], value: int, changed: Callable[[], object]
    ) -> None:
        super().__init__(parent, _("Timer"))
        options = [(0, _("None")), *((n, _("{n} seconds").format(n=n)) for n in seconds)]
        self.choice = self.hold(Choice(self, options, value, changed))
