import pytest

from tests.browsing import serving


@pytest.fixture(scope="session")
def app():
    """One server for all tests. None of them may leave a traceback in its output."""
    with serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as server:
        yield server
        assert "Traceback" not in server.output(), server.output()
