"""The end of a game: its album, and a rematch."""

import time
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from parlour.desktop.ending.album import Album
from parlour.desktop.play.desk import Desk, Scene
from parlour.desktop.play.lid import Lid
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ENTER, Button
from parlour.desktop.widgets.panel import put
from parlour.engine.table.story import outline
from parlour.engine.table.view import View
from parlour.engine.words import _


class Ending(Scene):
    def __init__(
        self,
        parent: QWidget,
        view: View,
        desk: Desk,
        rematch: Callable[[], object],
        lid: Lid | None = None,
        play_longer: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent, desk)
        story = lid.story(view, desk.decimal_mark) if lid else outline(view)
        game = lid.title() if lid else "Parlour"
        self.announcement = f"{story.verdict} {story.detail}"
        self.album = album = Album(self, story, game, desk.accent, time.time(), desk.on_tv)
        album.turned.connect(self.pointed)
        if not desk.on_tv:
            if play_longer:
                album.offer([Button(album, _("Play longer"), play_longer, key="L")])
            album.offer([Button(album, _("Rematch"), rematch, key=ENTER, colour=desk.accent)])

    def mirror(self, pointed_at: int) -> None:
        self.album.turn_to(pointed_at)

    def step_focus(self, forwards: bool) -> None:
        self.album.step(forwards)

    def arrange(self, box: Box) -> None:
        put(self.album, box)
