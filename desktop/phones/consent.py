"""Asking the host before a phone gets a seat that is somebody's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from parlour.desktop.phones.guests import Asking, Guest
from parlour.desktop.phones.lobby import Lobby
from parlour.desktop.phones.room import Room
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ESCAPE
from parlour.desktop.widgets.paint import Style
from parlour.desktop.widgets.panel import Label, put
from parlour.desktop.widgets.screen import Dialog
from parlour.desktop.widgets.stage import Stage, stage_of
from parlour.engine.words import _, isolated


class _Question(Dialog):
    body_height = 90

    def __init__(self, over: QWidget, asking: Asking, room: Room) -> None:
        if asking.new:
            title = _("{name} would like to join")
            message = _("They play from the next turn. Their phone shows this number.")
        elif room.holder(asking.name):
            title = _("Move {name} to another phone?")
            message = _(
                "The old phone loses the seat, and the new one sees its cards."
                " Check that {name} is holding the phone that shows this number."
            )
        else:
            title = _("Is this {name}'s phone?")
            message = _(
                "It will play for {name}, and see their cards."
                " Check that they are holding the phone that shows this number."
            )
        name = isolated(asking.name)
        super().__init__(over, title.format(name=name), message.format(name=name))
        self.asking = asking
        self._number = Label(self, str(asking.number), Style(theme.HUGE, theme.MARKER), theme.WHITE)

    def press(self, key: str) -> bool:
        # It opens by itself, perhaps in the middle of somebody's typing.
        return super().press(key) if stage_of(self).guard.allows() else True

    def arrange_body(self, box: Box) -> None:
        put(self._number, box.centred(180))


class Consent:
    """One question at a time, and never over a booth or in the middle of another dialog."""

    def __init__(self, window: Stage, room: Room, answered: Callable[[], object]) -> None:
        self._window, self._room, self._answered = window, room, answered

    def follow(self) -> None:
        window = self._window
        waiting = [(guest, guest.asking) for guest in self._room.guests if guest.asking]
        if isinstance(top := window.layers[-1], _Question):
            if not any(asking is top.asking for _guest, asking in waiting):
                top.dismiss()
            return
        play = getattr(window, "play", None)
        busy = (play and play.visitor) or (len(window.layers) > 1 and not isinstance(top, Lobby))
        if waiting and not busy:
            guest, asking = waiting[0]
            question = _Question(window, asking, self._room)
            refuse, allow = (
                partial(self._answer, verdict, guest, asking)
                for verdict in (self._room.refuse, self._room.allow)
            )
            # Not Enter, which everyone is used to pressing.
            question.add(_("No"), refuse, key=ESCAPE)
            question.add(_("Let them in"), allow, key="Y", colour=theme.PAPER).open()

    def _answer(self, verdict: Callable[[Guest], None], guest: Guest, asking: Asking) -> None:
        if guest.asking is asking:
            verdict(guest)
        self._answered()
