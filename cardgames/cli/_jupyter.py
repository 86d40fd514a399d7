"""JupyterLab, set up for a learner: on this computer only, quiet, and with no outside request."""

from pathlib import Path
from typing import Any

import zmq
from jinja2 import ChoiceLoader, DictLoader
from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.serverapp import ServerApp
from jupyterlab.handlers.announcements import NeverCheckForUpdate
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from cardgames.app.ports import free_port
from cardgames.notebook.contents import CONTENTS_PAGE
from cardgames.notebook.folder import drop_widgets, newer_copy, originals

HOST = "127.0.0.1"
USUAL_PORTS = range(8888, 8939)
ASSETS = Path(__file__).parents[1] / "site" / "assets"
OUR_TAGS = '<link rel="stylesheet" href="{0}/alive.css"><script type="module" src="{0}/lab.js"></script>'


def serve(folder: Path, port: int | None, browser: bool) -> None:
    page = folder / CONTENTS_PAGE
    start = f"/lab/tree/{(newer_copy(page) or page).name}"
    config = Config(
        ServerApp={
            "ip": HOST,
            "port": free_port(port, USUAL_PORTS),
            "port_retries": 0 if port else 50,
            "root_dir": str(folder),
            "allow_root": True,  # Containers often have no other user.
            "answer_yes": True,  # One Ctrl-C stops it.
            "log_level": "ERROR",
            "use_redirect_file": False,  # Sandboxed browsers cannot open Jupyter's redirect file.
            "tornado_settings": {"page_config_hook": _without_notices},
        },
        LabApp={
            "default_url": start,
            "open_browser": browser,
            "log_level": "ERROR",
            "expose_app_in_browser": True,  # for lab.js
            "app_settings_dir": str(ASSETS),  # Its overrides.json has every cell drawn, as lesson view needs.
            "news_url": None,
            "check_for_updates_class": NeverCheckForUpdate,
            "extension_manager": "readonly",  # The usual one asks a package index what it has.
            "workspaces_dir": str(folder / ".workspaces"),  # Tabs from other folders stay out of this one.
        },
        MappingKernelManager={"transport_encryption": "auto" if zmq.has("curve") else "disabled"},
    )
    server = LabApp.initialize_server(argv=[], config=config)  # type: ignore[no-untyped-call]
    server.contents_manager.register_pre_save_hook(drop_widgets)
    _add_our_script(server)
    token = server.identity_provider.token
    print(f"Open http://{HOST}:{server.port}{start}{f'?token={token}' if token else ''}")
    print("Leave this window open while you work. Press Ctrl-C here to stop.", flush=True)
    server.start()


def _add_our_script(server: ServerApp) -> None:
    """It shows and runs the lessons, checked against the originals. Only this server's page is changed."""
    ours = f"{server.base_url}cardgames"
    files = {"path": [str(ASSETS), str(originals())], "no_cache_paths": ["/"]}
    route = rf"{ours}/(\w[\w.-]*\.(?:js|css|ipynb))", FileFindHandler, files
    server.web_app.add_handlers(".*", [route])  # type: ignore[no-untyped-call]
    templates = server.web_app.settings["lab_jinja2_env"]
    page = templates.loader.get_source(templates, "index.html")[0]
    page = page.replace("</head>", f"{OUR_TAGS.format(ours)}</head>")
    templates.loader = ChoiceLoader([DictLoader({"index.html": page}), templates.loader])


def _without_notices(_: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab offers its news even where it may not fetch any."""
    disabled = [*page.get("disabledExtensions", ()), "@jupyterlab/apputils-extension:announcements"]
    return page | {"disabledExtensions": disabled, "buildCheck": False}
