"""Which scene Conspiracy Theory shows for which view."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from parlour.desktop.games.conspiracy.banner import RoundBanner
from parlour.desktop.games.conspiracy.hand import HandBooth
from parlour.desktop.games.conspiracy.judging import JudgingScene
from parlour.desktop.games.conspiracy.lid import LID
from parlour.desktop.games.conspiracy.options import ConspiracyOptions
from parlour.desktop.games.conspiracy.presenting import AwardedScene, PresentingScene
from parlour.desktop.play.cover import Cover, look_away
from parlour.desktop.play.desk import Desk, Scene
from parlour.desktop.storage.saves import AnyGame
from parlour.engine.cards import Deck
from parlour.engine.conspiracy import views
from parlour.engine.conspiracy.game import CONSPIRACY
from parlour.engine.conspiracy.moves import StartPresenting
from parlour.engine.conspiracy.state import Options
from parlour.engine.conspiracy.views import ConspiracyView
from parlour.engine.table.players import PlayerId
from parlour.engine.words import _


class ConspiracyScreens:
    game: AnyGame = CONSPIRACY
    lid = LID
    default_decks: tuple[str, ...] = ("conspiracy-theory",)

    def leader_title(self) -> str:
        return _("Judge")

    def first_player_hint(self) -> str:
        return ""

    def uses(self, deck: Deck) -> bool:
        return bool(deck.black or deck.white or deck.red)

    def options_form(
        self, parent: QWidget, last: Options, changed: Callable[[], object]
    ) -> ConspiracyOptions:
        return ConspiracyOptions(parent, last, changed)

    def reminders(self, view: ConspiracyView) -> list[str]:
        theme = [_("Theme: {theme}").format(theme=view.theme.text)] if view.theme else []
        return [*theme, _("{name} judges").format(name=view.name(view.leader))]

    def visitors(self, view: ConspiracyView) -> tuple[PlayerId, ...]:
        return view.holders

    def cover(self, parent: QWidget, view: ConspiracyView, desk: Desk, up: PlayerId) -> Cover:
        if up in view.locked:
            guidance = _("You can change your play, and your discards.")
        elif up not in view.awaited:
            guidance = _("You can look at your hand, and mark cards to discard.")
        elif view.locked:
            guidance = _("Pick the cards that will win the Judge over.")
        else:
            card = _("First the Judge, {judge}, reads the black card aloud.")
            guidance = card if view.black else _("First the Judge, {judge}, reads the theme aloud.")
            guidance = guidance.format(judge=view.name(view.leader))
        cover = Cover.calling(parent, desk, view.seat(up), f"{guidance}\n{look_away(desk)}")
        cover.banner = RoundBanner(cover, view)
        cover.offer(_("Someone else"), desk.call_someone, "S")
        return cover

    def scene(self, parent: QWidget, view: ConspiracyView, desk: Desk) -> Scene:
        match view.phase:
            case views.Presenting() as presenting:
                return PresentingScene(parent, view, presenting, desk)
            case views.Judging() as judging:
                return JudgingScene(parent, view, judging, desk)
            case views.Awarded(result):
                return AwardedScene(parent, view, result, desk)
        seat = view.seat(view.leader)
        guidance = _("Everyone can look again. {name}, call for the headlines.")
        cover = Cover(parent, desk, seat, _("All locked in"), guidance.format(name=seat.name))
        cover.go_on(_("Show the headlines"), partial(desk.send, StartPresenting()))
        cover.banner = RoundBanner(cover, view)
        cover.offer(_("Look at a hand"), desk.call_someone, "S")
        return cover

    def booth(self, parent: QWidget, view: ConspiracyView, desk: Desk) -> Scene:
        return HandBooth(parent, view, desk)
