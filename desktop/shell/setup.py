"""Setting a game up: players, length, rules and decks."""

import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from parlour.decks.atomic import WriteError
from parlour.decks.describe import card_counts
from parlour.decks.library import read_installed
from parlour.desktop.host.host import Setup
from parlour.desktop.play.footer import Footer
from parlour.desktop.play.game_screens import GameScreens
from parlour.desktop.play.privacy import PrivacyRow
from parlour.desktop.shell.players_form import PlayersForm
from parlour.desktop.storage.settings import Settings
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.broken_deck import BrokenDeckRow
from parlour.desktop.widgets.button import ENTER, ESCAPE, Button
from parlour.desktop.widgets.controls import Field, Row, Stepper, Switch
from parlour.desktop.widgets.guard import AFTER_A_VISIT
from parlour.desktop.widgets.paint import Align, Style
from parlour.desktop.widgets.panel import Label, Scroller, put
from parlour.desktop.widgets.screen import Screen
from parlour.desktop.widgets.stage import stage_of
from parlour.engine.cards import Deck, mix
from parlour.engine.codec import DecodeError, decode, encode
from parlour.engine.table.errors import RuleError
from parlour.engine.words import _


class SetupScreen(Screen):
    ready = Signal(object)  # a Setup that deals
    cancelled = Signal()
    decks_wanted = Signal()
    privacy_chosen = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        screens: GameScreens,
        decks: Path,
        settings: Settings,
        privacy: str,
        ticked: Sequence[str] = (),
    ) -> None:
        super().__init__(parent)
        self.screens, self._settings = screens, settings
        self._first_player: QWidget | None = None  # their row, which may move; None for chance
        self._added_at = -math.inf
        self._mixed: tuple[tuple[str, ...], Deck] = (), Deck()
        self._heading = Label(self, _("Who's playing?"), Style(theme.PROMPT, align=Align.LEFT))
        look = Style(theme.PROMPT, theme.as_text(screens.lid.accent), align=Align.LEFT)
        self._title = Label(self, screens.lid.title(), look)
        names = settings.get("players", list[str]())
        self._players = PlayersForm(self, names, self._changed, self._complain)
        self._rules = Scroller(self, _("Rules"), 14)
        page, tall = self._rules.page, theme.CONTROL + Row.NOTE_HEIGHT
        caption = _("First {role}").format(role=screens.leader_title())
        first = Row(page, caption)
        self._first = first.hold(Stepper(first, caption, self._first_name, self._first_chosen))
        first.note.say(screens.first_player_hint())
        self._form = screens.options_form(page, self._last_options(), self._changed)
        rows = [(first, tall if first.note.text() else theme.CONTROL), *self._form.rows]
        rows += self._deck_rows(decks, ticked)
        rows.append((PrivacyRow(page, privacy, self.privacy_chosen.emit), tall))
        own = Row(page, "")
        own.hold(Button(own, _("Add cards of your own, in My decks"), self.decks_wanted.emit))
        self._rules.show_rows([*rows, (own, 36)])
        self._footer = Footer(self)
        Button(self._footer, _("Back"), self.cancelled.emit, key=ESCAPE)
        Button(self._footer, _("Start"), self._begin, key=ENTER, colour=screens.lid.accent)
        self._players.refresh()
        self.setFocusProxy(self._players.entry)

    def _key(self, name: str) -> str:
        return f"{self.screens.game.key}.{name}"

    def _last_options(self) -> Any:
        kind = self.screens.game.options
        try:
            return decode(kind, self._settings.get(self._key("options"), dict[str, object]()))
        except DecodeError:
            return kind()

    def _deck_rows(self, folder: Path, ticked: Sequence[str]) -> list[tuple[QWidget, float]]:
        files, errors = read_installed(folder)
        self._decks = {name: f.deck for name, f in files.items() if self.screens.uses(f.deck)}
        wanted = ticked or self._settings.get(self._key("decks"), list[str]())
        last = [name for name in wanted if name in self._decks]
        self._switches: dict[str, Switch] = {}
        rows: list[tuple[QWidget, float]] = []
        for name, deck in self._decks.items():
            row = Row(self._rules.page, "" if rows else _("Decks"))
            on = name in (last or self.screens.default_decks)
            switch = Switch(row, deck.name, self._changed, on=on, about=card_counts(deck))
            self._switches[name] = row.hold(switch)
            rows.append((row, 34))
        return rows + [(BrokenDeckRow(self._rules.page, error), 34) for error in errors]

    def _first_name(self, choice: int) -> str:
        return self._players.names[choice - 1] if choice else _("Leave it to chance")

    def _first_chosen(self) -> None:
        self._first_player = [None, *self._players.rows][self._first.value]

    def _setup(self) -> Setup:
        names = tuple(self._players.names)
        first = self._first.value - 1 if self._first.value else Random().randrange(len(names) or 1)
        chosen = tuple(name for name, switch in self._switches.items() if switch.isChecked())
        if chosen != self._mixed[0]:  # this runs at every keystroke, and decks can be huge
            self._mixed = chosen, mix([self._decks[name] for name in chosen])
        deck = self._mixed[1]
        return Setup(self.screens.game, names, first, deck, self._form.options(), chosen)

    def _changed(self) -> None:
        choices = [None, *self._players.rows]
        at = next((at for at, row in enumerate(choices) if row is self._first_player), 0)
        self._first.set(at, range(len(choices)))
        self._form.follow(len(self._players.rows))
        self._footer.guide(self._problem() or _("Ready when you are. F1 explains the game."))

    def _problem(self) -> str:
        if not all(name.strip() for name in self._players.names):
            return _("One seat has no name. Type one, or remove the seat.")
        try:
            self._setup().deal(seed=0)
        except RuleError as error:
            return str(error)
        return ""

    def _complain(self, message: str) -> None:
        self._footer.guide(message, alert=True)

    def _remember(self) -> None:
        setup = self._setup()
        with suppress(WriteError):  # if the disk is full, the game itself will say so
            self._settings.remember(
                {
                    "players": [name for name in setup.names if name.strip()],
                    self._key("decks"): setup.deck_names,
                    self._key("options"): encode(setup.options),
                }
            )

    def hideEvent(self, event: QHideEvent) -> None:
        self._remember()  # whichever way it is left, even by dropping a file on it

    def _begin(self) -> None:
        if self._players.entry.text().strip() and not self._players.add_typed():
            return
        if problem := self._problem():
            self._complain(problem)
            return
        self.ready.emit(self._setup())

    def press(self, key: str) -> bool:
        focus = self.window().focusWidget()
        if key != ENTER or not isinstance(focus, Field):
            return super().press(key)
        if focus is not self._players.entry:
            self._players.entry.setFocus()
        elif focus.text().strip():
            self._players.add_typed()
            self._added_at = stage_of(self).clock()
        elif stage_of(self).clock() - self._added_at > AFTER_A_VISIT:  # not a doubled Enter
            self._begin()
        return True

    def arrange(self, box: Box) -> None:
        box = box.inset(theme.MARGIN, 16).centred(1400)
        put(self._footer, box.cut_bottom(theme.BUTTON, 8))
        left = box.cut_left(box.width * 0.42, 44)
        put(self._heading, left.cut_top(56, 8))
        put(self._players, left)
        put(self._title, box.cut_top(56, 8))
        put(self._rules, box)
