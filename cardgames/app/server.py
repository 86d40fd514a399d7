"""Starting the app's server, on this computer alone or for the local network."""

import socket
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from cardgames.app.ports import EVERY_ADDRESS, LOOPBACK, free_port

USUAL_PORTS = range(8501, 8601)
LOCAL = (None, "127.0.0.1", "0.0.0.0", "::")  # A server at one of these addresses answers to "localhost".
THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def serve(port: int | None, browser: bool, share: bool) -> None:
    from streamlit.web import cli

    address = EVERY_ADDRESS if share else LOOPBACK
    port = free_port(port, USUAL_PORTS)
    if share:
        where = " or ".join(network_urls(port)) or "an address that it will have once it joins a network"
        print(f"Shared: anyone on your local network can open it, at {where}", flush=True)
    settings = {"address": address, "port": port, "headless": not browser}
    flags = [f"--server.{name}={value}" for name, value in settings.items()]
    flags += ["--browser.serverAddress=localhost", "--logger.level=warning"]
    script = Path(__file__).with_name("streamlit_app.py")
    cli.main(["run", str(script), *flags], prog_name="streamlit")


def local_url() -> str:
    """Where the running app is, for a browser on this computer."""
    from streamlit import get_option

    scheme = "https" if get_option("server.sslCertFile") else "http"
    host = "localhost" if (address := get_option("server.address")) in LOCAL else address
    port, path = get_option("server.port"), get_option("server.baseUrlPath").strip("/")
    return f"{scheme}://{host}:{port}/{path}".rstrip("/")


def is_private(page_url: str) -> bool:
    """Whether this computer alone can have asked for that page.

    A visitor's own address cannot tell, since behind a proxy everyone comes from loopback. The address
    that they opened can: a proxy has another name or another port.
    """
    from streamlit import get_option

    page = urlsplit(page_url)
    came_straight = page.hostname in THIS_COMPUTER and (page.port or 80) == get_option("server.port")
    return came_straight and get_option("server.address") in THIS_COMPUTER


def shared_urls() -> list[str]:
    """Where other devices can reach the running app: nowhere, unless it was started with --share."""
    from streamlit import get_option

    return network_urls(get_option("server.port")) if get_option("server.address") == EVERY_ADDRESS else []


def app_urls(root_url: str) -> list[str]:
    """Where others find the app: where this visitor did, unless that was on this computer."""
    from streamlit import get_option

    if not root_url or urlsplit(root_url).hostname in THIS_COMPUTER:
        return [f"{url}/{get_option('server.baseUrlPath').strip('/')}".rstrip("/") for url in shared_urls()]
    return [root_url]


def network_urls(port: int) -> list[str]:
    """Read from this computer's own network adapters, so nothing is sent. The likeliest comes first."""
    running = [name for name, adapter in psutil.net_if_stats().items() if adapter.isup]
    adapters = psutil.net_if_addrs()
    found = [
        ip_address(one.address)
        for name in running
        for one in adapters.get(name, ())
        if one.family == socket.AF_INET
    ]
    usable = [str(one) for one in found if not (one.is_loopback or one.is_link_local)]
    # Containers and virtual machines like 172.x for their own networks.
    return [f"http://{one}:{port}" for one in sorted(usable, key=lambda one: one.startswith("172."))]


def stay_private() -> None:
    """Streamlit asks a server on the internet for this computer's address, and has no setting against it."""
    from streamlit import net_util

    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)
