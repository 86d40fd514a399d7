import pytest

from tests.together.devices import App


@pytest.fixture
def app(tmp_path):
    return App(tmp_path / "rooms.sqlite")
