"""A game in progress. This decides whether the booth is open, and for whom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from parlour.desktop.host.host import Host, Request
from parlour.desktop.play.clock import Clock
from parlour.desktop.play.cover import Cover
from parlour.desktop.play.desk import Desk, Scene
from parlour.desktop.play.ending import Ending
from parlour.desktop.play.game_screens import GameScreens
from parlour.desktop.play.menu import Menu
from parlour.desktop.play.privacy import TURNS_AWAY
from parlour.desktop.play.strip import SeatStrip
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ESCAPE, Button
from parlour.desktop.widgets.guard import AFTER_A_VISIT
from parlour.desktop.widgets.paint import NOTE, Align, Style, bounds
from parlour.desktop.widgets.panel import Label, discard, put
from parlour.desktop.widgets.screen import Screen, confirm_for_good, tell
from parlour.desktop.widgets.seats import PlayerPicker
from parlour.desktop.widgets.stage import stage_of
from parlour.engine.table.errors import RuleError
from parlour.engine.table.moves import TABLE, Action, Actor, EndGame, Event
from parlour.engine.table.players import PlayerId
from parlour.engine.table.view import View
from parlour.engine.words import _


@dataclass(frozen=True)
class Exits:
    """What the play screen asks of the window round it."""

    home: Callable[[], object]
    rematch: Callable[[], object]
    how_to_play: Callable[[], object]
    full_screen: Callable[[], object]
    remember_privacy: Callable[[str], object]


class PlayScreen(Screen):
    def __init__(
        self, parent: QWidget, host: Host, screens: GameScreens, privacy: str, exits: Exits
    ) -> None:
        super().__init__(parent)
        self.host, self.screens = host, screens
        self._privacy, self._exits = privacy, exits
        self.visitor: PlayerId | None = None  # who is in the booth
        self._called: PlayerId | None = None  # who asked to go next
        self._drawn_step = -1
        self._told_unsaved = False
        look = Style(theme.SMALL, theme.as_text(screens.lid.accent), align=Align.LEFT)
        self._title = Label(self, screens.lid.title().upper(), look)
        self._progress = Label(self, "", replace(NOTE, align=Align.RIGHT, elide=True))
        self._clock = Clock(self, host.timer)
        self._escape = Button(self, "", self._on_escape, key=ESCAPE)
        self._escape.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scene: Scene | None = None
        self._strip = SeatStrip(self, screens.leader_title(), self._call)
        host.listeners.append(listener := self._on_events)
        self.destroyed.connect(lambda: host.listeners.remove(listener))
        self._redraw()

    def cover(self) -> None:
        """Hide whatever is private, at once."""
        if self.visitor is not None:
            self._called, self.visitor = self.visitor, None
            self.host.end_visit()
            self._redraw()
            if isinstance(self.scene, Cover):
                self.scene.explain(_("The screen was hidden, so that visit starts again."))
            stage_of(self).guard.hold(AFTER_A_VISIT)

    def warn_if_unsaved(self) -> None:
        if self.host.save_problem and not self._told_unsaved and self.visitor is None:
            self._told_unsaved = True
            advice = _("You can play on. Parlour tries again after every move.")
            tell(self, _("This game is not being saved"), f"{self.host.save_problem}\n\n{advice}")
        self._told_unsaved &= bool(self.host.save_problem)

    def _on_events(self, events: Sequence[Event]) -> None:
        moved_on = self.host.step != self._drawn_step
        if moved_on:
            self._called = None
            if self.visitor not in self.screens.visitors(self.host.view()):
                self.visitor = None
        if moved_on or self.visitor is None:  # else what the visitor has typed would be lost
            self._redraw()
        self._clock.follow()
        self.warn_if_unsaved()

    def _send(self, step: int, actor: Actor, action: Action) -> None:
        if step == self.host.step:  # else a second click on a scene that is on its way out
            self.host.submit(actor, Request(action, step))

    def _lock_in(self, step: int, actor: Actor, action: Action) -> None:
        if self.visitor != actor:
            return
        self.visitor = self._called = None
        try:
            self._send(step, actor, action)
        except RuleError:
            self.visitor = actor
            raise
        self.host.end_visit()
        self._clock.follow()
        stage_of(self).guard.hold(AFTER_A_VISIT)

    def _enter_booth(self, player: PlayerId | None) -> None:
        if player is not None:
            self.visitor = player
            self.host.begin_visit(player)
            self._redraw()

    def _call(self, player: PlayerId | None) -> None:
        self._called = player
        self._redraw()

    def _call_someone(self) -> None:
        view = self.host.view()
        seats = [seat for seat in view.seats if seat.id in self.screens.visitors(view)]
        PlayerPicker(self, _("Who is taking the keyboard?"), seats, self._call).open()

    def step_focus(self, forwards: bool) -> None:
        if self.scene:
            self.scene.step_focus(forwards)

    def _on_escape(self) -> None:
        if self.visitor is not None:
            self.cover()
            return
        exits = self._exits
        if self.host.view().winners is not None:
            exits.home()
            return
        entries = [
            (_("How to play"), "F1", exits.how_to_play),
            (_("Full screen"), "F11", exits.full_screen),
            (_("Leave for now"), "L", self._leave),
            (_("End the game"), "E", self._end),
        ]
        Menu(self, entries, self._privacy, self._set_privacy).open()

    def _set_privacy(self, privacy: str) -> None:
        self._privacy = privacy
        self._exits.remember_privacy(privacy)
        self._redraw()

    def _leave(self) -> None:
        if self.host.save_problem:
            message = _("Its latest moves could not be saved, and will be lost.")
            confirm_for_good(self, _("Leave this game?"), message, _("Leave"), self._exits.home)
        else:
            self._exits.home()

    def _end(self) -> None:
        message = _("The scores so far decide the winner, and the game cannot be resumed.")
        end = partial(self._send, self.host.step, TABLE, EndGame())
        confirm_for_good(self, _("End the game now?"), message, _("End the game"), end)

    def _desk(self, up: PlayerId | None) -> Desk:
        step, visitor = self.host.step, self.visitor or TABLE
        return Desk(
            accent=self.screens.lid.accent,
            masked=self._privacy != TURNS_AWAY,
            decimal_mark=self.host.decimal_mark,
            parse_number=self.host.parse_number,
            send=partial(self._send, step, TABLE),
            send_privately=partial(self._send, step, visitor),
            lock_in=partial(self._lock_in, step, visitor),
            enter_booth=partial(self._enter_booth, up),
            call_someone=self._call_someone,
        )

    def _public_scene(self, view: View) -> Scene:
        up = self._called or next(iter(view.awaited), None)
        desk = self._desk(up)
        if view.winners is not None:
            return Ending(self, view, desk, self._exits.rematch)
        if view.paused:
            guidance = _("There are too few players to go on.")
            paused = Cover(self, desk, view.seat(view.leader), _("The game is paused"), guidance)
            paused.go_on(_("End the game"), self._end)
            return paused
        if up is None:
            return self.screens.scene(self, view, desk)
        cover = self.screens.cover(self, view, desk, up)
        if up not in view.awaited:
            cover.offer(_("Never mind"), partial(self._call, None), "N")
        return cover

    def _redraw(self) -> None:
        if self.scene is not None:
            discard(self.scene)
        self.scene = None
        self._drawn_step = self.host.step
        view = self.host.view()
        if self.visitor is not None:
            scene = self.screens.booth(self, self.host.view(self.visitor), self._desk(None))
            status = _("Only {name} should see this").format(name=view.name(self.visitor))
        else:
            scene = self._public_scene(view)
            status = _("Game over")
            if view.winners is None:
                progress = self.screens.lid.progress(view.turn, view.turns)
                status = "  ·  ".join([progress, *self.screens.reminders(view)])
        self._strip.follow(view, scene.spotlight, self.screens.visitors(view))
        self._strip.setVisible(not (self.visitor or view.winners or scene.crowded))
        self.scene = scene
        self._progress.say(_("Not saved") + " · " + status if self.host.save_problem else status)
        self._escape.relabel(
            _("Hide") if self.visitor else _("Home") if view.winners else _("Menu")
        )
        self._clock.follow()
        self.arrange(bounds(self))
        scene.show()
        self.setFocusProxy(scene)
        scene.setFocus()
        stage_of(self).guard.hold()

    def arrange(self, box: Box) -> None:
        box = box.inset(theme.MARGIN, 16)
        header = box.cut_top(40, 10)
        put(self._escape, header.cut_right(140))
        put(self._title, header.cut_left(200))
        put(self._clock, header.cut_left(250))
        put(self._progress, header)
        if not self._strip.isHidden():
            put(self._strip, box.cut_bottom(self._strip.wanted_height))
        if self.scene:
            put(self.scene, box)
