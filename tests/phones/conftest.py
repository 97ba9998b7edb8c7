import pytest

from parlour.desktop.phones.addresses import LISTEN
from tests.phones.party import Party


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setenv(LISTEN, "127.0.0.1:0")


@pytest.fixture
def party(qtbot, folders, loopback_only):
    party = Party(folders)
    yield party
    party.close()
