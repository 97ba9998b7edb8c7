"""The games that can be hosted, by the key that saves know them by."""

from parlour.desktop.storage.saves import AnyGame
from parlour.engine.conspiracy.game import CONSPIRACY
from parlour.engine.hypothetically.game import HYPOTHETICALLY

GAMES: dict[str, AnyGame] = {HYPOTHETICALLY.key: HYPOTHETICALLY, CONSPIRACY.key: CONSPIRACY}
