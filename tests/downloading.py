"""Tests that fetch packages, with npm, pip or uv, run only on request. `.ci/run` asks for them."""

import os

import pytest

downloads = pytest.mark.skipif(
    not os.environ.get("CARDGAMES_TEST_DOWNLOADS"),
    reason="This downloads packages and takes minutes. Set CARDGAMES_TEST_DOWNLOADS=1 to run it.",
)
