import pytest

from tests.site.building import build_once
from tests.site.visiting import hosted


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return build_once(tmp_path_factory)


@pytest.fixture(scope="module")
def site(built):
    with hosted(built) as address:
        yield address
