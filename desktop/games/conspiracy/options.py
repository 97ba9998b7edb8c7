"""Conspiracy Theory's rows in the set-up screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from parlour.desktop.play.length import TimerRow, estimate
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.controls import Choice, Row, Stepper, Switch
from parlour.engine.conspiracy.rounds import suggested_rounds
from parlour.engine.conspiracy.state import Options, RedCards
from parlour.engine.words import _, ngettext

_ROUNDS = range(1, 201)
_SECONDS_A_ROUND, _SECONDS_A_PLAY = 40, 45


class ConspiracyOptions:
    def __init__(self, parent: QWidget, last: Options, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._suggesting = True  # until the table sets the length itself
        self._length = Row(parent, _("Length"))
        self._rounds = self._length.hold(Stepper(self._length, _("Length"), _rounds, self._set))
        self._red_row = Row(parent, _("Red cards"))
        ways = [
            (RedCards.NONE, _("None")),
            (RedCards.THEME, _("Add a theme")),
            (RedCards.OWN_BLACK, _("Theme only")),
        ]
        self._red = self._red_row.hold(Choice(self._red_row, ways, last.red_cards, changed))
        tool, score = Row(parent, _("Extras")), Row(parent, "")
        about = _("Plays at random. If it wins, you swap cards.")
        self._tool = tool.hold(Switch(tool, _("The Tool"), changed, on=last.tool, about=about))
        about = _("Or play just for the laughs.")
        self._score = score.hold(
            Switch(score, _("Keep score"), changed, on=last.keep_score, about=about)
        )
        self._timer = TimerRow(parent, [30, 60], last.timer, changed)
        tall = theme.CONTROL + Row.NOTE_HEIGHT
        self.rows: list[tuple[QWidget, float]] = [
            *((self._length, tall), (self._red_row, tall)),
            *((tool, 34), (score, 34), (self._timer, theme.CONTROL)),
        ]

    def _set(self) -> None:
        self._suggesting = False
        self._changed()

    def options(self) -> Options:
        return Options(
            rounds=self._rounds.value,
            keep_score=self._score.isChecked(),
            tool=self._tool.isChecked(),
            red_cards=self._red.value,
            timer=self._timer.choice.value,
        )

    def follow(self, players: int) -> None:
        players = max(players, self.options().fewest_players)
        if self._suggesting:
            self._rounds.set(suggested_rounds(players), _ROUNDS)
        rounds = self._rounds.value
        time = estimate(rounds * (_SECONDS_A_ROUND + _SECONDS_A_PLAY * (players - 1)))
        each, extra = divmod(rounds, players)
        if extra:
            note = _("Some judge more often than others: {time}.")
        else:
            note = ngettext(
                "Everyone judges once: {time}.", "Everyone judges {n} times: {time}.", each
            )
        self._length.note.say(note.format(n=each, time=time))
        ways = {
            RedCards.NONE: _("The Judge turns a black card, and picks by taste."),
            RedCards.THEME: _("Each black card comes with a theme to aim for."),
            RedCards.OWN_BLACK: _("The Judge turns a theme; you hold your own black cards."),
        }
        self._red_row.note.say(ways[self._red.value])


def _rounds(rounds: int) -> str:
    return ngettext("{n} round", "{n} rounds", rounds).format(n=rounds)
