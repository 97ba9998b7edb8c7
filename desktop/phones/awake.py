"""With everyone on a phone nobody touches the computer, which would then fall asleep."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from parlour.engine.words import _


@contextmanager
def staying_awake() -> Iterator[None]:
    """A request only. Each system drops it by itself if the app should crash."""
    if sys.platform == "win32":
        import ctypes

        continuous, system, display = 0x80000000, 0x1, 0x2
        ask = ctypes.windll.kernel32.SetThreadExecutionState
        ask(ctypes.c_uint(continuous | system | display))
        try:
            yield
        finally:
            ask(ctypes.c_uint(continuous))
    elif sys.platform == "darwin":
        helper = None
        with suppress(OSError):
            helper = subprocess.Popen(["/usr/bin/caffeinate", "-di", "-w", str(os.getpid())])
        try:
            yield
        finally:
            if helper:
                helper.terminate()
                helper.wait()
    elif bus := os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        from PySide6.QtDBus import QDBusConnection, QDBusMessage

        saver = "org.freedesktop.ScreenSaver"
        call = QDBusMessage.createMethodCall(saver, "/" + saver.replace(".", "/"), saver, "Inhibit")
        call.setArguments(["Parlour", _("A game is being played on phones")])
        QDBusConnection.connectToBus(bus, __name__).send(call)
        try:
            yield
        finally:
            QDBusConnection.disconnectFromBus(__name__)  # which ends the request
    else:
        yield
