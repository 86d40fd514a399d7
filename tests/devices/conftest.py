import pytest

from tests.browsing import serving


@pytest.fixture(scope="package")
def app():
    """The app under `streamlit run app.py`, below a sub-path, as a school's host may run it."""
    flags = "--server.port={port}", "--server.headless=true", "--server.baseUrlPath=cards"
    with serving("-m", "streamlit", "run", "app.py", *flags) as server:
        server.url += "/cards"
        yield server
        assert "Traceback" not in server.output(), server.output()
