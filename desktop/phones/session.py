"""Phones, as the window sees them. The game stays on this thread; the server only posts to it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from parlour.desktop.host.host import Host
from parlour.desktop.phones.consent import Consent
from parlour.desktop.phones.guests import Guest
from parlour.desktop.phones.invitation import Invitation
from parlour.desktop.phones.link import Link
from parlour.desktop.phones.lobby import Lobby
from parlour.desktop.phones.messages import Heard
from parlour.desktop.phones.network import Network
from parlour.desktop.phones.room import Room, send_away
from parlour.desktop.phones.switchboard import Switchboard
from parlour.desktop.phones.tokens import Tokens, forget_tokens, read_tokens, write_tokens
from parlour.desktop.storage.folders import Folders
from parlour.desktop.widgets.stage import Stage
from parlour.engine.table.moves import Event
from parlour.engine.table.players import PlayerId
from parlour.engine.words import _

_TICK_MS, _RESCAN_MS, _NEWS_MS = 200, 3000, 5000


class Phones(QObject):
    changed = Signal()  # running, the invitation, or who is connected
    _posted = Signal(object, object)

    def __init__(self, window: Stage, folders: Folders) -> None:
        super().__init__(window)
        self.running = False
        self.room = Room()  # it outlasts a game, so that guests need not scan again for the next
        self.network = Network(self._posted.emit)
        self._window, self._folders = window, folders
        self._switchboard = Switchboard(self.room)
        self._consent = Consent(window, self.room, self.refresh)
        self._told: object = None  # what `changed` last stood for
        self._stored: Tokens | None = None
        self._posted.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._scanner = QTimer(self, interval=_RESCAN_MS)
        self._scanner.timeout.connect(self._rescan)
        self._news_over = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._news_over.timeout.connect(self._drop_news)
        self.destroyed.connect(lambda _gone, network=self.network: network.stop())

    def gather(self, names: Callable[[], list[str]], add: Callable[[str], object]) -> None:
        """Set-up is showing: guests take a listed name, or add theirs."""
        self._let_go()
        self.room.gather(names, add)
        self.refresh()

    def follow(self, host: Host) -> None:
        """A game has started or resumed. If it had phones, they come back to their seats."""
        if host is self.room.host:
            return  # its screen has only been built again
        self._let_go()
        self.room.follow(host)
        host.listeners.insert(0, self._on_events)  # phones need not wait for the window
        if saved := read_tokens(self._folders, host.save.path):
            self.room.restore(saved.seats)
            self.room.door.locked = saved.locked
            self.start(saved)
        self.refresh()

    def start(self, saved: Tokens | None = None) -> None:
        if not self.running:
            self.running = True
            self.network.start(*((saved.address, saved.port) if saved else ()))
            self._ticker.start()
            self._scanner.start()
            self.refresh()

    def open_lobby(self) -> None:
        self.start()
        if not any(isinstance(layer, Lobby) for layer in self._window.layers):
            if play := getattr(self._window, "play", None):
                play.cover()
            Lobby(self._window, self).open()

    def invitation(self, parent: QWidget) -> QWidget:
        return Invitation(parent, self)

    def status(self, player: PlayerId) -> str:
        guest = next((guest for guest in self.room.guests if guest.player == player), None)
        if not guest or not self.running:
            return ""
        return _("on phone") if guest.link else _("phone lost")

    def stop(self) -> None:
        """The game or set-up was left. Its phones come back when it is resumed."""
        self._hang_up(_("Keep this page open: it comes back when the host uses phones again."))
        self._let_go()
        self.room.gather(list, None)
        self.refresh()

    def give_up(self) -> None:
        """The game goes on, with everyone at the keyboard."""
        self._hang_up(_("The game goes on at the computer."))
        if self.room.host:
            forget_tokens(self._folders, self.room.host.save.path)
        self._stored = None
        self.refresh()

    def to_booth(self, player: PlayerId) -> None:
        for guest in self.room.guests:
            if guest.player == player:
                self.unseat(guest)

    def unseat(self, guest: Guest) -> None:
        guest.unseat(_("The host has moved your seat back to the keyboard."))
        self.refresh()

    def _hang_up(self, hint: str) -> None:
        for guest in self.room.guests:
            if guest.link:
                send_away(guest.link, _("Phones are off for now"), hint)
            guest.link, guest.was = None, guest.name or guest.was
            guest.unseat()
        self.running = self.room.door.locked = False
        self.room.door.change_keys()
        self._ticker.stop()
        self._scanner.stop()
        self.network.stop()

    def _let_go(self) -> None:
        if host := self.room.host:
            with suppress(ValueError):
                host.listeners.remove(self._on_events)
            host.seat_on_phones(frozenset())
        self._stored = self._told = None
        self._switchboard.news = ""

    def _hear(self, link: Link, said: Heard | None) -> None:
        if self.running and link.alive:
            self._switchboard.hear(link, said)
            self._take_stock()

    def _on_events(self, events: Sequence[Event]) -> None:
        if (
            self.running
            and self.room.host
            and self._switchboard.note(events, self.room.host.view())
        ):
            self._news_over.start()
        self.refresh()

    def _drop_news(self) -> None:
        self._switchboard.news = ""
        self.refresh()

    def _tick(self) -> None:
        if self.room.host:
            self._switchboard.show_clock()
            self.network.flush()
            self._consent.follow()
        else:
            self.refresh()  # set-up does not say when a name is edited

    def _rescan(self) -> None:
        self.network.rescan()
        self._take_stock()

    def refresh(self) -> None:
        """Bring every phone, and the window, up to date with the room."""
        if self.running:
            self.room.tidy()
            self._switchboard.show(self.room.guests)
        self._take_stock(shown=True)

    def _take_stock(self, *, shown: bool = False) -> None:
        room, door, network = self.room, self.room.door, self.network
        guests = [(g.token, g.name, g.player, bool(g.link), g.asking) for g in room.guests]
        keys = (door.secret, door.locked, door.takes_code)
        reach = (network.host, network.adapters, network.problem)
        now = (self.running, guests, keys, reach, room.host)
        changed, self._told = now != self._told, now
        if changed and self.running and not shown:
            room.tidy()
            self._switchboard.show(room.guests)
        network.flush()
        if not changed:
            return
        if room.host:
            self._store(room.host)
            room.host.seat_on_phones(frozenset(room.held.values() if self.running else ()))
        self._consent.follow()
        self.changed.emit()

    def _store(self, host: Host) -> None:
        network = self.network
        tokens = Tokens(network.address, network.port, self.room.door.locked, self.room.held)
        if self.running and network.host and tokens != self._stored:
            self._stored = tokens
            write_tokens(self._folders, host.save.path, tokens)
