"""Firefox and WebKit, driven by Selenium. Neither can reach another host."""

import os
import socket
import subprocess
from contextlib import contextmanager
from unittest.mock import patch

from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from tests.browsing import needed

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")  # Selenium downloads and reports nothing.

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
}
FIND = """
    const [selector, text] = arguments;
    const within = (root) => [
        ...root.querySelectorAll(selector),
        ...[...root.querySelectorAll("*")].flatMap((one) => (one.shadowRoot ? within(one.shadowRoot) : [])),
    ];
    return within(document).find((one) => one.getClientRects().length && one.textContent.includes(text));"""
NOT_READY = ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(needed("geckodriver"))
    with _dead_end() as proxy:
        options.proxy = Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]})
        with webdriver.Firefox(options, service) as driver:
            yield driver


@contextmanager
def webkit():
    options, program = webdriver.WebKitGTKOptions(), needed("WebKitWebDriver")
    with _screen() as display, _dead_end() as proxy:
        # Not `options.proxy`: WebKit 2.50 reads past the end of its noProxy list, and now and then crashes.
        for flag in "--automation", f"--proxy=http://{proxy}", "--ignore-host=127.0.0.1":
            options.add_argument(flag)
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program, env=os.environ | settings)
        # Selenium would wait for ever for a browser that has died, and takes its limit from here.
        with patch("socket.getdefaulttimeout", return_value=240):
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            yield driver


@contextmanager
def _dead_end():
    """A proxy for every other host: a port of our own, at which nothing answers."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{closed.getsockname()[1]}"


@contextmanager
def _screen():
    """WebKit cannot run without one."""
    command = [needed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    command.append("-noreset")  # Or it restarts when its last client leaves, and may turn the next away.
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def find(driver, selector, text=""):
    """Waits for an element that is drawn. It may be inside a component's shadow root."""
    return _wait(driver, lambda _: driver.execute_script(FIND, selector, text), f"No {selector} {text}")


def click(driver, selector, text=""):
    """Waits until a click can reach the element, as Playwright does."""

    def clicked(_):
        element = find(driver, selector, text)
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        return True

    _wait(driver, clicked, f"No click reaches {selector} {text}")


def _wait(driver, condition, complaint):
    return WebDriverWait(driver, 180, ignored_exceptions=NOT_READY).until(condition, complaint)
