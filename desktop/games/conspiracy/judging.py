"""Every headline together, while the Judge chooses (C5)."""

from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from parlour.desktop.games.conspiracy.banner import RoundBanner
from parlour.desktop.games.conspiracy.newspaper import author_of, headline_of
from parlour.desktop.play.desk import Desk, Scene
from parlour.desktop.play.footer import Footer
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ENTER, Button, digit_key
from parlour.desktop.widgets.paint import (
    Align,
    Style,
    Text,
    bounds,
    draw_avatar,
    draw_card,
    draw_text,
    outline,
    plain,
)
from parlour.desktop.widgets.panel import put
from parlour.engine.cards import capitalised
from parlour.engine.conspiracy.dealer import Play
from parlour.engine.conspiracy.moves import Award
from parlour.engine.conspiracy.views import ConspiracyView, Judging
from parlour.engine.words import _

_MOST_IN_FULL = 6  # with more, the black card is shown once and the cuttings hold only answers


class Cutting(Button):
    words: Text = ""
    author = ("", "", "")

    @property
    def _roomy(self) -> bool:
        return bounds(self).height > 150

    def text_box(self) -> Box:
        box = bounds(self).inset(*((18, 14) if self._roomy else (8, 4)))
        if self._roomy:
            box.cut_bottom(36, 0)
        else:
            box.cut_left(30, 6)
        return box.moved(0, -2)

    def draw(self, painter: QPainter, box: Box) -> None:
        box.cut_bottom(5, 0)
        draw_card(painter, box, theme.WHITE if self.underMouse() else theme.PAPER, 10)
        if self.isChecked():
            outline(painter, box, theme.YELLOW, 8 if self._roomy else 5, 10)
        self.draw_focus(painter, box, 10)
        size = theme.PROMPT if self._roomy else theme.LARGE
        look = Style(size, theme.INK, align=Align.LEFT, highlight=theme.DEEP_RED)
        draw_text(painter, self.text_box(), self.words, look)
        name, initials, colour = self.author
        key = Style(theme.SMALL, theme.SMALL_PRINT)
        if self._roomy:
            foot = box.inset(18, 12).cut_bottom(32)
            draw_avatar(painter, foot.cut_left(32, 10), initials, colour)
            draw_text(painter, foot.cut_right(20), self.key, key)
            draw_text(painter, foot, name, Style(colour=theme.INK, align=Align.LEFT, elide=True))
        else:
            side = box.inset(8, 2).cut_left(30).centred(None, 50 if self.key else 30)
            draw_avatar(painter, side.cut_top(30, 0), initials, colour)
            draw_text(painter, side, self.key, key)


class JudgingScene(Scene):
    def __init__(self, parent: QWidget, view: ConspiracyView, phase: Judging, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.spotlight = view.leader
        self._plays = phase.plays
        self.crowded = len(phase.plays) > 9
        self._picked: Play | None = None
        brief = len(phase.plays) > _MOST_IN_FULL and view.black is not None
        self._banner = RoundBanner(self, view, theme.PROMPT) if brief else None
        self._cuttings = []
        for index, play in enumerate(phase.plays):
            headline = headline_of(play)
            cutting = Cutting(
                self, plain(headline), partial(self._pick, play), key=digit_key(index)
            )
            answers = " / ".join(capitalised(card.text) for card in play.white)
            cutting.words, cutting.author = answers if brief else headline, author_of(view, play)
            cutting.setAccessibleDescription(cutting.author[0])
            cutting.setCheckable(True)
            self._cuttings.append(cutting)
        if view.theme:
            self._guidance = _("The theme is “{theme}”. The table may help.").format(
                theme=view.theme.text
            )
        else:
            self._guidance = _("Your taste decides, though the table may plead.")
        headline_text = _("{name}, pick the winner").format(name=view.name(view.leader))
        self._footer = Footer(self, headline_text, self._guidance)
        Button(self._footer, _("This one wins"), self._award, key=ENTER, colour=desk.accent)

    def _pick(self, play: Play) -> None:
        self._picked = play
        self._footer.guide(self._guidance)
        for cutting, shown in zip(self._cuttings, self._plays, strict=True):
            cutting.setChecked(shown is play)
        if self._banner:
            self._banner.headline.say(headline_of(play))
        self.setFocus()

    def _award(self) -> None:
        if self._picked is None:
            message = _("Pick a headline first: click it, or use its number or the arrow keys.")
            self._footer.guide(message, alert=True)
        else:
            self.desk.send(Award((self._picked.player,)))

    def arrange(self, box: Box) -> None:
        put(self._footer, box.cut_bottom(Footer.HEIGHT, 2))
        if self._banner:
            put(self._banner, box.cut_top(self._banner.wanted_height(box.width), 6))
        count = len(self._cuttings)
        columns = 2 if count in (1, 2, 4) else 3 if count <= 12 else 4
        box = box.centred(None, 400 * -(-count // columns))
        cells = box.grid(count, columns, theme.GAP if count <= _MOST_IN_FULL else 5)
        for cutting, cell in zip(self._cuttings, cells, strict=True):
            put(cutting, cell)
