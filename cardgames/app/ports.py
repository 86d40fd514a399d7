"""Finding a port that no other server has."""

import os
import socket
from collections.abc import Sequence

from cardgames.engine import checks

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"


def free_port(wanted: int | None, usual: Sequence[int]) -> int:
    """The port that was asked for, or else the first of the usual ones that is free."""
    ports = usual if wanted is None else [checks.whole("--port", wanted, 1, 65535)]
    for port in ports:
        # macOS lets one server have a port at each of these, and "localhost" then finds only the first.
        if _can_bind(LOOPBACK, port) and _can_bind(EVERY_ADDRESS, port):
            return port
    raise ValueError(
        f"Port {ports[0]} cannot be used: it is in use, or not allowed. Try another with --port."
    )


def _can_bind(address: str, port: int) -> bool:
    with socket.socket() as probe:
        if os.name != "nt":  # A port that a stopped server has just left is free.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((address, port))
        except OSError:
            return False
        return True
