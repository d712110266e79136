"""each route through its warm Lambda handler"""

import json
from collections import defaultdict

from bench.contestants import FRONTDESK
from bench.cues import REFERENCE
from bench.findings import Findings, Table, spread
from bench.options import Options
from bench.rig import Guest, Rig, Sample
from harness import ROOT

ORIGIN = "https://www.example.com"  # with none, there is no preflight
PLAIN = ["/", "/assets/flows/hotel/page.js", "/health", "/flows", "/openapi.json"]


def measure(rig: Rig, options: Options) -> Findings:
    times: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)  # wall and CPU
    with rig.start(FRONTDESK.having(FRONTDESK_ORIGINS=ORIGIN)) as guest:
        for _ in range(1 + options.runs):
            rig.empty_tables()
            for route, sample in _visit(guest).items():
                times[route].append((sample.wall_ms, sample.cpu_ms))
            for name in "list", "call":
                before = rig.pricing.cpu_ms
                if rig.pricing(json.loads((ROOT / "events" / f"mcp-{name}.json").read_text()))["statusCode"] != 200:
                    raise rig.pricing.failure(f"tools/{name} failed")
                times[f"POST /mcp, tools/{name}"].append((rig.pricing.wall_ms, rig.pricing.cpu_ms - before))
    rows = [
        [route, spread((cpu for _, cpu in later), 1), spread((wall for wall, _ in later), 1)]
        for route, (_, *later) in times.items()
    ]
    return Findings(times, [Table("Routes, warm", ["", "CPU, ms", "Wall, ms, with moto's time"], rows)])


def _visit(guest: Guest) -> dict[str, Sample]:
    turns = guest.book()
    code = turns[-1].body["view"]["booking"]["confirmation"]
    preflight = {"origin": ORIGIN, "access-control-request-method": "POST"}
    return {
        **{f"GET {path}": guest.request("GET", path) for path in PLAIN},
        "OPTIONS /chat": guest.request("OPTIONS", "/chat", **preflight),
        **{f'POST /chat, "{REFERENCE[n].message}"': turns[n] for n in (0, 2, 7, 9, 13)},
        "GET /sessions/{id}": guest.request("GET", f"/sessions/{guest.session}"),
        "DELETE /sessions/{id}": guest.request("DELETE", f"/sessions/{guest.session}"),
        "GET /bookings/{confirmation}": guest.request("GET", f"/bookings/{code}"),
        "POST /bookings/{confirmation}/cancel": guest.request("POST", f"/bookings/{code}/cancel"),
    }
