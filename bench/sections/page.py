"""the requests with which Chromium loads the chat page, on a first visit and a second"""

import shutil
from typing import Any

from playwright.sync_api import sync_playwright

from bench.contestants import FRONTDESK
from bench.findings import Findings, Table, Target
from bench.function import BenchError
from bench.options import Options
from bench.rig import Rig
from harness.gateway import serve_handler

TARGETS = {"A first visit": 4, "A second visit": 1}
SETTLING_MS = 500  # a browser asks for the icon last


def measure(rig: Rig, options: Options) -> Findings:
    """They are counted where they arrive, so nothing that the browser's cache answers is among them."""
    if not (chromium := shutil.which("chromium")):
        raise BenchError("chromium is not on PATH")
    rig.empty_tables()
    served: list[tuple[str, int]] = []  # each path, with the size of its answer
    visits = {}
    with rig.start(FRONTDESK.having(FRONTDESK_ACCESS="public")) as guest:

        def handler(event: dict[str, Any], context: object) -> Any:
            response = guest.function(event)
            served.append((event["rawPath"], len(response["body"].encode())))
            return response

        with serve_handler(handler) as url, sync_playwright() as playwright:
            profile = playwright.chromium.launch(executable_path=chromium).new_context()
            for visit in TARGETS:
                served.clear()
                with profile.new_page() as page:
                    page.goto(url)
                    page.locator("#thread > *").first.wait_for()
                    page.wait_for_timeout(SETTLING_MS)
                visits[visit] = [*served]

    files = {visit: {path: size for path, size in each if _is_file(path)} for visit, each in visits.items()}
    counts = {visit: sum(_is_file(path) for path, _ in each) for visit, each in visits.items()}
    rows = [
        [
            visit,
            counts[visit],
            ", ".join(files[visit]),
            f"{sum(files[visit].values()) / 1000:,.0f}",
            len(each) - counts[visit],
        ]
        for visit, each in visits.items()
    ]
    return Findings(
        visits,
        [Table("Loading the chat page", ["", "Requests", "For", "KB", "Then, calls of the API"], rows)],
        [Target(f"Requests to load the page: {visit.lower()}", counts[visit], most) for visit, most in TARGETS.items()],
    )


def _is_file(path: str) -> bool:
    return not path.startswith(("/chat", "/sessions/"))
