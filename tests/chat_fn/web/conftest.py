import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.chat_fn.web.chat import Chat, hotel
from tests.support.needs import need

PATIENCE_MS = 60_000  # only a failing test waits this long
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Each new profile would start processes for an address bar and a spare tab, at a third of a short test's CPU.
# This list takes the place of Playwright's own, so it repeats what matters of that one.
UNUSED_FEATURES = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "SpareRendererForSitePerProcess"),
    *("PaintHolding", "MediaRouter", "Translate", "OptimizationHints", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "PreconnectToSearch"),
]
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`CSP: ${event.violatedDirective} ${event.blockedURI}`)))"""
SHORTEN_PAUSES = """{  // between retries, and between polls
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...rest) => wait(then, ms < 2000 ? ms / 5 : ms, ...rest);
}"""

expect.set_options(timeout=PATIENCE_MS)


# Not for the session: while Playwright is open, no other test on this thread can run an event loop.
@pytest.fixture(scope="package")
def browser():
    chromium = need(shutil.which("chromium"), "chromium is not on PATH")
    with sync_playwright() as playwright:
        options = [*QUIET, f"--disable-features={','.join(UNUSED_FEATURES)}"]
        yield playwright.chromium.launch(executable_path=chromium, args=options)


@pytest.fixture
def context(browser):
    """A new profile, far from the hotels' time zone. A script error or CSP violation fails the test."""
    errors = []
    with browser.new_context(timezone_id="Pacific/Kiritimati", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.add_init_script(SHORTEN_PAUSES)
        context.on("weberror", lambda failure: errors.append(failure.error))
        yield context
    assert errors == []


@pytest.fixture(scope="package")
def desk(tmp_path_factory):
    with hotel(tmp_path_factory.mktemp("desk")) as desk:
        yield desk


@pytest.fixture
def start(tmp_path):
    """Starts a server with settings or data of its own."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(hotel(tmp_path, **options))


@pytest.fixture
def visit(context):
    def visit(url, size=None):
        page = context.new_page()
        if size:
            page.set_viewport_size(size)
        page.goto(url)
        return Chat(page)

    return visit


@pytest.fixture
def chat(desk, visit):
    return visit(desk.url).settled()
