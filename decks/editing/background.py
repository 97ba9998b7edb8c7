"""Long work on another thread, without making the window stutter."""

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SHORT_TURN = 0.0005  # seconds
_lock = threading.Lock()
_usual: list[tuple[bool, float]] = []  # one for each thread at work; the first is what to restore


@contextmanager
def giving_way() -> Iterator[None]:
    """Two things would hold up the window's thread.

    Building 30,000 cards sets the garbage collector off again and again, for a tenth of a second
    each time. And after each call into Qt, that thread waits for this one's turn to end.
    """
    with _lock:
        _usual.append((gc.isenabled(), sys.getswitchinterval()))
        gc.disable()
        sys.setswitchinterval(_SHORT_TURN)
    try:
        yield
    finally:
        with _lock:
            collecting, turn = _usual.pop()
            sys.setswitchinterval(turn)
            if collecting:
                gc.enable()
