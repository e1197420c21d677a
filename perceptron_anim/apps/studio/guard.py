"""Answers only the studio's own page, under the studio's own address."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        suffix = "" if port == 80 else f":{port}"
        self._app, self._hosts = app, {f"127.0.0.1{suffix}", f"localhost{suffix}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(scope["method"], Headers(scope=scope))
        app = PlainTextResponse(refusal, 403) if refusal else self._app
        await app(scope, receive, send_marked)

    def _refusal(self, method: str, headers: Headers) -> str:
        host = headers.get("host", "").lower()
        if host not in self._hosts:  # another site can point its own name at this computer
            return "The studio answers only at the address that it printed."
        origin = f"http://{host}"
        is_ours = (
            headers.get("origin", origin) == origin
            and headers.get("sec-fetch-site", "none") in ("none", "same-origin")
            # Not even an old browser lets another site add a header.
            and (method in ("GET", "HEAD") or "x-studio-page" in headers)
        )
        return "" if is_ours else "The studio answers no other site: type in its address."
