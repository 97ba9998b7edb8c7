"""Keeps a doubled or held key or click from acting on the next screen too."""

import time
from collections.abc import Callable

AFTER_ANY_CHANGE = 0.3  # seconds
AFTER_A_VISIT = 0.7  # longer than a double click, and than the wait before a key repeats
_QUIET = 0.2


class Guard:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._until = 0.0

    def hold(self, seconds: float = AFTER_ANY_CHANGE) -> None:
        self._until = max(self._until, self._clock() + seconds)

    def allows(self) -> bool:
        """Ask once for each press."""
        if self._clock() >= self._until:
            return True
        # Remote desktops send a held key as fresh presses, so it takes a pause to get through.
        self.hold(_QUIET)
        return False
