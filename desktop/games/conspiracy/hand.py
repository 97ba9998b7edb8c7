"""A player's private visit to their hand: pick a play, and mark discards (C3, C6, C13)."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from parlour.desktop.games.conspiracy.banner import RoundBanner
from parlour.desktop.play.desk import Desk, Scene
from parlour.desktop.play.footer import Footer
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ENTER, Button, digit_key
from parlour.desktop.widgets.paint import (
    Align,
    Style,
    bounds,
    draw_badge,
    draw_card,
    draw_text,
    fill,
    outline,
)
from parlour.desktop.widgets.panel import put
from parlour.engine.cards import BlackCard, WhiteCard, capitalised
from parlour.engine.conspiracy.dealer import Held
from parlour.engine.conspiracy.headline import spans
from parlour.engine.conspiracy.moves import MarkDiscards, PlayCards
from parlour.engine.conspiracy.views import ConspiracyView, Playing
from parlour.engine.table.errors import RuleError
from parlour.engine.words import _, ngettext

_BLACK_KEYS = "ABC"


class _Bin(Button):
    def draw(self, painter: QPainter, box: Box) -> None:
        if self.underMouse():
            fill(painter, box.inset(5), theme.RED, box.height)
        colour = theme.WHITE if self.underMouse() else self.colour
        draw_text(painter, box, self.label, Style(theme.LARGE, colour, bold=False))


class HandCard(Button):
    def __init__(
        self,
        parent: QWidget,
        place: int,
        held: Held[WhiteCard] | Held[BlackCard],
        pressed: Callable[["HandCard"], None],
        binned: Callable[["HandCard"], None],
    ) -> None:
        self.card, self.place = held.card, place
        self.black = isinstance(held.card, BlackCard)
        key = _BLACK_KEYS[place] if self.black else digit_key(place)
        super().__init__(parent, capitalised(held.card.text), partial(pressed, self), key=key)
        self.setCheckable(True)
        self.marked, self._new, self._order = held.discard, held.new, ""
        self._bin = _Bin(self, "", partial(binned, self))
        self._bin.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_state(self, *, picked: bool, order: str) -> None:
        self.setChecked(picked)
        self._order = order
        self.setAccessibleDescription(self._badge)
        name = _("Keep: {card}") if self.marked else _("Discard: {card}")
        self._bin.relabel("↺" if self.marked else "×", name.format(card=self.label))
        self._bin.colour = self._small_print
        self.update()

    @property
    def _small_print(self) -> str:
        return theme.INK if self.marked else theme.MUTED if self.black else theme.SMALL_PRINT

    @property
    def _badge(self) -> str:
        return _("will discard") if self.marked else self._order or (_("new") if self._new else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        put(self._bin, bounds(self).inset(2, 6).cut_bottom(40).cut_right(44))

    def text_box(self) -> Box:
        box = bounds(self).inset(14, 15).moved(0, -6 if self.isChecked() else 0)
        box.cut_bottom(24, 0)
        return box

    def draw(self, painter: QPainter, box: Box) -> None:
        box = box.inset(0, 6).moved(0, -6 if self.isChecked() else 0)
        paper = theme.WHITE if self.underMouse() else theme.PAPER
        colour = theme.DISCARDED if self.marked else theme.INK if self.black else paper
        draw_card(painter, box, colour)
        if self.isChecked():
            outline(painter, box, theme.YELLOW, 6)
        self.draw_focus(painter, box, theme.RADIUS)
        look = Style(theme.LARGE, theme.on(colour), align=Align.LEFT, top=True)
        draw_text(painter, self.text_box(), self.label, look)
        foot = box.inset(14, 8).cut_bottom(24)
        small = Style(theme.SMALL, self._small_print, align=Align.LEFT)
        draw_text(painter, foot.cut_left(24, 0), self.key, small)
        if self.marked:
            draw_text(painter, foot, self._badge, small)
        elif self._badge:
            badge = theme.YELLOW if self._order else theme.RED
            draw_badge(painter, foot.cut_left(78 if self._order else 56), self._badge, badge)


class HandBooth(Scene):
    def __init__(self, parent: QWidget, view: ConspiracyView, desk: Desk) -> None:
        super().__init__(parent, desk)
        assert view.hand is not None
        self._judges_card = view.black
        self._playing = PlayCards.TAG in view.may
        self._discarding = False
        self._banner = RoundBanner(self, view, theme.PROMPT)
        self._black, self._white = (
            [
                HandCard(self, at, held, self._press, self._bin)
                for at, held in enumerate(hand)
                if held
            ]
            for hand in (view.hand.black, view.hand.white)
        )
        self._places = len(view.hand.black), len(view.hand.white)
        pick = view.phase.own_pick if isinstance(view.phase, Playing) else None
        by_place = {card.place: card for card in self._white}
        self._picked = [by_place[place] for place in pick.white] if pick else []
        self._own = next((card for card in self._black if pick and card.place == pick.black), None)
        self._footer = Footer(self)
        self._discard = Button(self._footer, _("Discard…"), self._toggle_discarding, key="D")
        self._discard.setCheckable(True)
        self._discard.setVisible(self._playing)
        label = _("Lock in") if self._playing else _("Done")
        Button(self._footer, label, self._lock_in, key=ENTER, colour=desk.accent)
        self._refresh()

    @property
    def _headline_card(self) -> BlackCard | None:
        own = self._own.card if self._own else None
        return own if isinstance(own, BlackCard) else self._judges_card

    @property
    def _wanted(self) -> int:
        return self._headline_card.pick if self._headline_card else 1

    def _toggle_discarding(self) -> None:
        self._discarding = not self._discarding
        self._refresh()

    def _bin(self, card: HandCard) -> None:
        card.marked, self._discarding = not card.marked, False
        self._picked = [picked for picked in self._picked if picked is not card]
        self._own = None if self._own is card else self._own
        self._refresh()

    def _press(self, card: HandCard) -> None:
        if self._discarding or not self._playing:
            self._bin(card)
            return
        card.marked = False
        if card.black:
            self._own = card
            del self._picked[self._wanted :]
        elif card in self._picked:
            self._picked.remove(card)
        else:
            self._picked = [*self._picked[: self._wanted - 1], card]
        if card.hasFocus() and len(self._picked) == self._wanted and self._headline_card:
            self.setFocus()  # so that the next Enter locks in
        self._refresh()

    def _refresh(self) -> None:
        for card in self._black + self._white:
            ordered = card in self._picked and self._wanted > 1
            order = _("pick {n}").format(n=self._picked.index(card) + 1) if ordered else ""
            card.show_state(picked=card in self._picked or card is self._own, order=order)
        self._discard.setChecked(self._discarding)
        if not self._playing:
            self._banner.headline.say(_("Any cards that you would rather be rid of?"))
        elif black := self._headline_card:
            gaps = [None] * (black.pick - len(self._picked))
            self._banner.headline.say(
                spans(black.text, [*(c.card.text for c in self._picked), *gaps])
            )
        else:
            self._banner.headline.say(_("Pick one of your black cards, then fill it in."))
        self._footer.guide(self._guidance())

    def _guidance(self) -> str:
        if self._discarding or not self._playing:
            return _("Click a card or press its key. It is replaced when the next round starts.")
        if not self._headline_card:
            return _("Click a black card, or press A, B or C.")
        if len(self._picked) == self._wanted:
            return _("Happy with that? Lock it in. You can also discard cards that you dislike.")
        return ngettext(
            "Pick {n} white card to please the Judge: click it, or press its number.",
            "Pick {n} white cards, in order: click them, or press their numbers.",
            self._wanted,
        ).format(n=self._wanted)

    def _lock_in(self) -> None:
        marks = MarkDiscards(
            white=tuple(card.place for card in self._white if card.marked),
            black=tuple(card.place for card in self._black if card.marked),
        )
        own = self._own.place if self._own else None
        play = PlayCards(tuple(card.place for card in self._picked), own, marks)
        try:
            self.desk.lock_in(play if self._playing else marks)
        except RuleError as error:
            self._footer.guide(str(error), alert=True)

    def arrange(self, box: Box) -> None:
        blacks, whites = self._places
        put(self._footer, box.cut_bottom(theme.BUTTON, 6))
        put(self._banner, box.cut_top(118 if blacks else 170, 4))
        if blacks:
            cells = box.cut_top(box.height * 0.31, 0).grid(blacks, blacks, 12)
            for card in self._black:
                put(card, cells[card.place])
        cells = box.inset(-6, 0).grid(whites, 5, 0)
        for card in self._white:
            put(card, cells[card.place].inset(6, 0))
