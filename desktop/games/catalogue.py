"""The games on the Home screen, by key."""

from parlour.desktop.games.conspiracy.screens import ConspiracyScreens
from parlour.desktop.games.hypothetically.screens import HypotheticallyScreens
from parlour.desktop.play.game_screens import GameScreens

_ALL: tuple[GameScreens, ...] = (HypotheticallyScreens(), ConspiracyScreens())
SCREENS = {screens.game.key: screens for screens in _ALL}
