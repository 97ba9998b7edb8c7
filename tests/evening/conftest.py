import pytest

from tests.desktop.conftest import sofa  # noqa: F401
from tests.evening.room import TvWatch


@pytest.fixture
def watch(sofa):  # noqa: F811
    sofa.open_tv()
    return TvWatch(sofa)
