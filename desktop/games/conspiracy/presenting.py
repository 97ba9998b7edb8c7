"""One headline at a time (C4), and the winning one (C5, C10)."""

from functools import partial

from PySide6.QtWidgets import QWidget

from parlour.desktop.games.conspiracy.newspaper import Newspaper
from parlour.desktop.play.desk import Desk, Scene
from parlour.desktop.play.footer import Footer
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ENTER, Button
from parlour.desktop.widgets.panel import put
from parlour.engine.conspiracy.moves import PresentNext
from parlour.engine.conspiracy.state import TOOL, Result
from parlour.engine.conspiracy.views import ConspiracyView, Presenting
from parlour.engine.table.moves import NextTurn
from parlour.engine.words import _, ngettext


class _FrontPage(Scene):
    paper: Newspaper
    footer: Footer

    def arrange(self, box: Box) -> None:
        put(self.footer, box.cut_bottom(Footer.HEIGHT, 0))
        put(self.paper, box)


class PresentingScene(_FrontPage):
    def __init__(
        self, parent: QWidget, view: ConspiracyView, phase: Presenting, desk: Desk
    ) -> None:
        super().__init__(parent, desk)
        play, shown = phase.plays[-1], len(phase.plays)
        count = _("{n} of {total}").format(n=shown, total=phase.total)
        self.paper = Newspaper(self, view, play, -1.2 if shown % 2 else 1, count, stamped=False)
        if play.player == TOOL:
            self.spotlight, guidance = (
                view.leader,
                _("The Tool played this, straight off the pile."),
            )
        else:
            self.spotlight, guidance = play.player, _("Say it as if you believed it.")
        reader = _("{name}, read it aloud").format(name=view.name(self.spotlight))
        self.footer = Footer(self, reader, guidance)
        label = _("Next headline") if shown < phase.total else _("Over to the Judge")
        Button(self.footer, label, partial(desk.send, PresentNext()), key=ENTER, colour=desk.accent)


class AwardedScene(_FrontPage):
    def __init__(self, parent: QWidget, view: ConspiracyView, result: Result, desk: Desk) -> None:
        super().__init__(parent, desk)
        play = result.winners[0]
        self.spotlight = play.player
        self.paper = Newspaper(self, view, play, -1, _("CONFIRMED"), stamped=True)
        if play.player == TOOL:
            headline = _("The Tool wins! Nobody scores.")
            guidance = ngettext(
                "Everyone has taken {n} white card from their left.",
                "Everyone has taken {n} white cards from their left.",
                result.swapped,
            ).format(n=result.swapped)
        else:
            seat = view.seat(play.player)
            headline = _("{name} wins the round!").format(name=seat.name)
            guidance = "" if seat.score is None else _("The black card is theirs, as a point.")
        self.footer = Footer(self, headline, guidance)
        if view.next_leader is None:
            label = _("Finish the game")
        else:
            label = _("Next Judge: {name}").format(name=view.name(view.next_leader))
            Button(self.footer, _("Discard cards"), desk.call_someone, key="D")
        Button(self.footer, label, partial(desk.send, NextTurn()), key=ENTER, colour=desk.accent)
