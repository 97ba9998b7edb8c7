"""Who may do what. One mapping serves both the check of an action and a view's `may`."""

from collections.abc import Mapping

from parlour.engine.table.errors import GamePaused, NotYourMove, WrongMoment
from parlour.engine.table.moves import TABLE, TABLE_ACTIONS, Action, Actor
from parlour.engine.words import _

Permissions = Mapping[type[Action], tuple[Actor, ...]]

ANY_MOMENT: Permissions = dict.fromkeys(TABLE_ACTIONS, (TABLE,))


def check(permissions: Permissions, actor: Actor, action: Action, *, paused: bool) -> None:
    if type(action) not in permissions:
        if paused:
            raise GamePaused(_("The game is paused until there are enough players."))
        raise WrongMoment(_("That cannot be done at this point in the game."))
    if actor not in permissions[type(action)]:
        raise NotYourMove(_("That is somebody else's move."))


def allowed(permissions: Permissions, actor: Actor) -> tuple[str, ...]:
    return tuple(kind.TAG for kind, actors in permissions.items() if actor in actors)
