import pytest

from parlour.decks.editing.session import Session
from parlour.decks.editing.shelf import Shelf


@pytest.fixture
def shelf(folders):
    folders.decks.mkdir(parents=True)
    return Shelf(folders.decks, folders.trash, folders.drafts)


@pytest.fixture
def edit(shelf):
    def opened(source):
        path = shelf.folder / "ours.yaml"
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return Session(path, shelf)

    return opened
