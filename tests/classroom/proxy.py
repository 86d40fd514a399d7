"""A stand-in for a host's proxy, on loopback. It serves the app under a sub-path, and strips all cookies."""

import re
import socket
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread


@contextmanager
def proxying(app_port, path):
    """Yields the proxy's port."""

    class Relay(StreamRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection(("127.0.0.1", app_port)) as app:
                head = _head(self.rfile)
                if not head.startswith(f"GET {path}/"):
                    self.wfile.write(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
                    return
                # One request to a connection, so that none gets past unchanged.
                head = re.sub(r"(?i)connection: keep-alive", "Connection: close", head.replace(path, "", 1))
                app.sendall(head.encode("latin-1"))
                Thread(target=_pipe, args=(self.rfile, app), daemon=True).start()
                with app.makefile("rb") as answer:
                    self.wfile.write(_head(answer).encode("latin-1"))
                    _pipe(answer, self.connection)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay, bind_and_activate=False) as server:
        server.daemon_threads, server.request_queue_size = True, 100
        server.server_bind()
        server.server_activate()
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


def _head(stream):
    lines = []
    while (line := stream.readline().decode("latin-1")).strip():
        if not line.lower().startswith(("cookie:", "set-cookie:")):
            lines.append(line)
    return "".join(lines) + "\r\n"


def _pipe(source, target):
    with suppress(OSError, ValueError):
        while data := source.read1():
            target.sendall(data)
        target.shutdown(socket.SHUT_RDWR)
