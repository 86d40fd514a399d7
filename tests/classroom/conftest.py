import pytest

from cardgames.classroom.store import Store
from tests.classroom.period import running


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "rooms.sqlite")
    yield store
    store.close()


@pytest.fixture(scope="session")
def school(tmp_path_factory):
    """One app, with its rooms in a temporary folder."""
    with running(folder := tmp_path_factory.mktemp("data")) as server:
        server.rooms = folder / "rooms.sqlite"
        yield server
        assert "Traceback" not in server.output(), server.output()
