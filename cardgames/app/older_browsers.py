"""Adds a script to Streamlit's page, which is otherwise blank before iOS 18.4."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardgames.display.package_files import text_of

ROOT = b'<div id="root"></div>'
# With these, the page could come back packed, in part, or as "use the copy that you have".
SHORTCUTS = {b"accept-encoding", b"range", b"if-none-match", b"if-modified-since"}


def welcome(app: ASGIApp) -> ASGIApp:
    """Middleware, since Streamlit fails before one of our pages could draw a script."""
    script = f"<script>{text_of('app/assets/older-browsers.js')}</script>".encode()

    async def with_script(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or "text/html" not in Headers(scope=scope).get("accept", ""):
            await app(scope, receive, send)
            return
        messages: list[Message] = []

        async def hold(message: Message) -> None:
            messages.append(message)

        headers = [(name, value) for name, value in scope["headers"] if name not in SHORTCUTS]
        await app({**scope, "headers": headers}, receive, hold)
        start, *parts = messages
        body = b"".join(part["body"] for part in parts)
        if ROOT in body:
            body = body.replace(ROOT, ROOT + script)
            MutableHeaders(scope=start)["content-length"] = str(len(body))
        await send(start)
        await send({"type": "http.response.body", "body": body})

    return with_script
