"""Choosing a port, with a stand-in for the sockets of macOS."""

import errno
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from cardgames.app import ports


@pytest.fixture(params=[ports.LOOPBACK, ports.EVERY_ADDRESS])
def another_server_at_8501(request, monkeypatch):
    """With SO_REUSEADDR, macOS refuses only the very address that is taken."""

    def bind(where):
        if where == (request.param, 8501):
            raise OSError(errno.EADDRINUSE, "Address already in use")

    probe = SimpleNamespace(bind=bind, setsockopt=lambda *_: None)
    monkeypatch.setattr(ports.socket, "socket", lambda: nullcontext(probe))


def test_a_port_is_taken_whichever_address_has_it(another_server_at_8501):
    assert ports.free_port(None, range(8501, 8601)) == 8502
    with pytest.raises(ValueError, match="Port 8501"):
        ports.free_port(8501, range(8501, 8601))
