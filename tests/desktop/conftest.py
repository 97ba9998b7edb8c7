import pytest

from tests.desktop.sofa import Sofa


@pytest.fixture
def sofa(qtbot, folders):
    sofa = Sofa(folders)
    yield sofa
    sofa.close()
