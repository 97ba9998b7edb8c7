"""Between phones and the room: each message in, and every phone's page out."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from parlour.desktop.games.catalogue import LIDS
from parlour.desktop.host.host import Host, Request, StaleAction
from parlour.desktop.phones.guests import Guest, Socket
from parlour.desktop.phones.messages import Heard, Hello, Tap
from parlour.desktop.phones.pads import joining
from parlour.desktop.phones.pads.conspiracy import ConspiracyPad
from parlour.desktop.phones.pads.frame import MENU, Heading, framed, menu_page
from parlour.desktop.phones.pads.hypothetically import HypotheticallyPad
from parlour.desktop.phones.pads.markup import Page, Show, Typed
from parlour.desktop.phones.pads.pad import Line, Pad
from parlour.desktop.phones.room import Room, send_away
from parlour.desktop.play.news import notice
from parlour.engine.codec import DecodeError, decode_one_of
from parlour.engine.hypothetically.moves import Clarified
from parlour.engine.table.errors import RuleError
from parlour.engine.table.moves import Action, Event
from parlour.engine.table.view import Seat, View
from parlour.engine.words import _

PADS: dict[str, type[Pad[Any]]] = {"hypothetically": HypotheticallyPad, "conspiracy": ConspiracyPad}
_JOINING = (joining.TakeSeat, joining.AddName, joining.GiveUpSeat, Show, Typed)
_MOST_FIELDS = 24


class Switchboard:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.news = ""

    @property
    def step(self) -> str:
        """The host's token, and whose it is: a rematch counts from zero again."""
        host = self._room.host
        return f"{host.save.path.stem[-6:]}.{host.step}" if host else ""

    def hear(self, link: Socket, said: Heard | None) -> None:
        guest = next((guest for guest in self._room.guests if guest.link is link), None)
        if said and isinstance(said.message, Hello):
            self._greet(link, said.message)
        elif guest and said and isinstance(said.message, Tap):
            self._tap(guest, said.message, said.wish)
        elif guest:
            guest.link = guest.asking = None

    def _greet(self, link: Socket, hello: Hello) -> None:
        room = self._room
        if not (guest := room.bearer(hello.token)):
            refusal = room.door.refusal(link.peer, hello.secret, hello.code)
            if refusal is not None or not (guest := room.admit()):
                why = _("The room is full.") if refusal is None else refusal
                page = framed(joining.code_page(), Heading(), "code", "", why)
                link.close(stay_away=True, page=page, clock=None)
                return
        if guest.link:
            hint = _("Parlour is open in another tab.")
            send_away(guest.link, _("Playing elsewhere"), hint, _("Play here"))
        guest.link, guest.sent = link, {}
        room.welcome_back(guest)
        guest.show(token=guest.token)
        self.show([guest])

    def _tap(self, guest: Guest, tap: Tap, wish: Any) -> None:
        if tap.id not in guest.taps:
            guest.taps.append(tap.id)
            guest.alert = ""
            try:
                self._carry_out(guest, tap, wish)
            except RuleError as error:
                guest.alert = str(error)
            except DecodeError:
                guest.alert = _("That cannot be done at this point in the game.")
        guest.sent.pop("done", None)
        self.show([guest], done=tap.id)

    def _carry_out(self, guest: Guest, tap: Tap, data: Any) -> None:
        room, host = self._room, self._room.host
        kinds = (*guest.pad.WISHES, *host.game.actions) if host and guest.pad else ()
        match wish := decode_one_of((*_JOINING, *kinds), data):
            case joining.GiveUpSeat():
                guest.unseat()
            case joining.TakeSeat(name) if not guest.name:
                room.ask_for(guest, name, new=False)
            case joining.AddName() if not guest.name:
                room.ask_for(guest, tap.fields.get("name", ""), new=True)
            case Show(part) if part == MENU or guest.part or not guest.pad:
                guest.part = part if part in (MENU, joining.NEW_NAME) else ""
            case _ if host and guest.pad:
                if tap.step != self.step:
                    if isinstance(wish, Typed):
                        return
                    raise StaleAction(_("The game has moved on since then."))
                guest.pad.follow(view := host.view(guest.player))
                draft = guest.pad.draft
                draft.fields = _merged(draft.fields, tap.fields)
                guest.pad.tap(view, wish)

    def show(self, guests: list[Guest], **beside: str) -> None:
        """Bring these phones up to date. Nothing is sent that a phone already shows."""
        room, clock = self._room, self._clock()
        seats = room.seats() if any(not guest.player for guest in guests) else []
        for guest in guests:
            if not guest.link:
                continue
            if room.host and guest.player:
                page, heading, scene = self._playing(room.host, guest)
            else:
                page, heading = self._joining(guest, seats), Heading()
                scene = page.title
            before = guest.sent.get("page")
            if guest.player and before and before["scene"] != scene and not beside:
                guest.alert = ""  # it was about a page that has gone
            whole = framed(page, heading, scene, self.step, guest.alert)
            guest.show(page=whole, clock=clock, **beside)

    def note(self, events: Sequence[Event], view: View) -> bool:
        """Take up whatever needs explaining, and say whether there was any."""
        reopened = _("New terms, so answer again.") * (Clarified(True) in events)
        news = notice(events, view) or reopened
        self.news = news or self.news
        return bool(news)

    def show_clock(self) -> None:
        clock = self._clock()
        for guest in self._room.guests:
            guest.show(clock=clock)

    def _clock(self) -> dict[str, object] | None:
        host = self._room.host
        if not host or not host.all_at_once or (left := host.timer.remaining) is None:
            return None
        seconds = math.ceil(left)
        words = _("{n} s").format(n=seconds) if seconds else _("Time's up!")
        return {"left": seconds, "of": host.timer.seconds, "words": words}

    def _joining(self, guest: Guest, seats: list[Seat]) -> Page:
        held = {other.name for other in self._room.guests if other.name}
        if guest.name:
            return joining.gathered_page(seats, guest.name, held)
        if guest.asking:
            return joining.asking_page(guest.asking.name, guest.asking.number)
        if not seats:
            guest.part = joining.NEW_NAME  # and there it stays, while others add theirs
        if guest.part == joining.NEW_NAME:
            return joining.name_page(can_go_back=bool(seats))
        return joining.seats_page(seats, held)

    def _playing(self, host: Host, guest: Guest) -> tuple[Page, Heading, str]:
        """Made from this seat's view alone."""
        key, view = host.game.key, host.view(guest.player)
        pad = guest.pad = guest.pad or PADS[key](_line(host, guest))
        scenes = pad.scenes
        pad.follow(view)
        if pad.scenes != scenes:
            guest.part = ""  # the menu must not hide the next move
        page = menu_page(view) if guest.part == MENU else pad.page(view)
        heading = Heading(key, LIDS[key].title(), _("Game over"), view.seat(guest.player))
        if view.winners is None:
            progress = LIDS[key].progress(view.turn, view.turns)
            heading = replace(heading, progress=progress, news=self.news)
        locked = view.viewer in view.locked
        return page, heading, f"{pad.scenes}.{guest.part or pad.draft.part}.{locked:d}"


def _line(host: Host, guest: Guest) -> Line:
    def send(action: Action) -> None:
        # The tap's own id, so that it counts once even across a restart.
        request = Request(action, host.step, f"{guest.player}-{guest.taps[-1]}")
        host.submit(guest.player, request)

    return Line(send, host.parse_number, host.decimal_mark)


def _merged(kept: dict[str, str], typed: Mapping[str, str]) -> dict[str, str]:
    return dict(list({**kept, **typed}.items())[:_MOST_FIELDS])
