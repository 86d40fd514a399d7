import subprocess
import sys

import pytest

from tests.site.visiting import SUB_PATH, hosted


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    subprocess.run([sys.executable, "-m", "cardgames", "site", SUB_PATH], cwd=root, check=True)
    return root


@pytest.fixture(scope="module")
def site(built):
    with hosted(built) as address:
        yield address
