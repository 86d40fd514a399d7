"""Tests that fetch packages, with npm, pip or uv, run only on request, as with `start.py test --all`."""

import os

import pytest

downloads = pytest.mark.skipif(
    not os.environ.get("CARDGAMES_TEST_DOWNLOADS"),
    reason="This downloads packages and takes minutes. `python start.py test --all` runs it.",
)
