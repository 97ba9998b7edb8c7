"""Hypothetically's rows in the set-up screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from parlour.desktop.play.length import TimerRow, estimate
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.controls import Row, Stepper
from parlour.engine.hypothetically.state import FEWEST_PLAYERS, TIMER_SECONDS, Options
from parlour.engine.words import _, ngettext

_LAPS = range(1, 21)
_SECONDS_A_TURN, _SECONDS_A_PLAYER = 50, 15


class HypotheticallyOptions:
    def __init__(self, parent: QWidget, last: Options, changed: Callable[[], object]) -> None:
        self._length = Row(parent, _("Length"))
        self._laps = self._length.hold(Stepper(self._length, _("Length"), _laps, changed))
        self._laps.set(last.laps, _LAPS)
        self._timer = TimerRow(parent, [TIMER_SECONDS], last.timer, changed)
        self._timer.note.say(_("A timer only hurries people. Nobody loses a go."))
        tall = theme.CONTROL + Row.NOTE_HEIGHT
        self.rows: list[tuple[QWidget, float]] = [(self._length, tall), (self._timer, tall)]

    def options(self) -> Options:
        return Options(laps=self._laps.value, timer=self._timer.choice.value)

    def follow(self, players: int) -> None:
        players = max(players, FEWEST_PLAYERS)
        turns = self._laps.value * players
        time = estimate(turns * (_SECONDS_A_TURN + _SECONDS_A_PLAYER * players))
        note = _("{turns} turns for {players} players: {time}.")
        self._length.note.say(note.format(turns=turns, players=players, time=time))


def _laps(laps: int) -> str:
    return ngettext("{n} lap of the table", "{n} laps of the table", laps).format(n=laps)
