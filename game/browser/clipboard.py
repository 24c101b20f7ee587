"""The device's share sheet, and its clipboard."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.browser.dom import Element


def home_address() -> str | None:
    """The address at which a friend can open the game in their own language, if there is one."""
    if window.location.protocol in ("http:", "https:"):
        return str(window.pyramidLanguage.home)
    named = document.querySelector('meta[name="pyramid-home"]')
    return str(named.content) if named else None


def is_on_this_computer() -> bool:
    return window.location.hostname in ("127.0.0.1", "localhost", "[::1]")


async def offer_to_share_sheet(title: str, text: str, url: str | None) -> bool:
    """Whether there was a sheet to show. The player may have closed it."""
    if not (hasattr(window.navigator, "share") and is_allowed("web-share")):
        return False
    data = {"title": title, "text": text} | ({"url": url} if url else {})
    try:
        await window.navigator.share(to_js(data))
    except JsException as error:
        return "AbortError" in str(error)
    return True


async def copy(field: Element) -> bool:
    """Whether the field's text was copied. If not, it is left selected."""
    if hasattr(window.navigator, "clipboard") and is_allowed("clipboard-write"):
        with suppress(JsException):
            await window.navigator.clipboard.writeText(field.value)
            return True
    field.focus()
    field.select()
    return bool(document.execCommand("copy"))


def is_allowed(feature: str) -> bool:
    """Asking for a feature that a frame's host withholds would log an error there."""
    policy = getattr(document, "featurePolicy", None)
    return not policy or feature not in policy.features() or bool(policy.allowsFeature(feature))
