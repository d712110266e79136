"""the desk's routes at 1,000 bookings and at 100,000"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import httpx2

from bench import books, local
from bench.contestants import FRONTDESK
from bench.findings import Findings, Table, Target
from bench.function import BenchError
from bench.options import Options
from bench.rig import TABLE, Rig, new_guest

SMALL, LARGE = 1_000, 100_000
FEW, MANY = 250, 2_500  # on moto, which scans the table for each query, and with many more would time out
REPEATS = 5  # of each read in a run
JOB_SECONDS = 0.1  # left for the mail that the step before has asked for

DAY, LAST_DAY = "2027-08-03", "2027-08-20"  # the small file has no later arrival
LOOK_UPS = {
    "A day's arrivals": f"/staff/bookings?arriving={DAY}",
    "One guest, by email": f"/staff/bookings?q={books.REGULAR['email']}",
    "One guest, by surname": f"/staff/bookings?q={books.REGULAR['name'].split()[-1]}",
}
SHARED_SURNAME = "A rare first name, with a surname that 1 guest in 100 has"
OTHER_READS = {
    SHARED_SURNAME: f"/staff/bookings?q={books.NAMESAKE['name']}",
    "Opening the desk": "/staff/desk",
    "A month of rooms": "/staff/availability?hotelId=alder-house&month=2027-08",
    "Requests for a person": "/staff/handoffs",
    "Unanswered questions": "/staff/questions",
}
EXPORT = f"/staff/export?to={LAST_DAY}"

Timed = Iterator[tuple[str, float]]


def measure(rig: Rig, options: Options) -> Findings:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        desks = {}
        for size in SMALL, LARGE:
            books.copy(size, folder := Path(stack.enter_context(TemporaryDirectory())))
            started = perf_counter()
            desks[size] = stack.enter_context(local.client(folder, FRONTDESK_STAFF_KEY=rig.staff_key))
            times["Starting the server"][size].append(1000 * (perf_counter() - started))
        for _ in range(options.runs):
            for size, http in desks.items():
                for name, milliseconds in _shift(http, {"authorization": f"Bearer {rig.staff_key}"}):
                    times[name][size].append(milliseconds)

    ms = {name: [median(each) for each in by_size.values()] for name, by_size in times.items()}
    growth = {name: large / small for name, (small, large) in ms.items()}
    few, many = _on_dynamodb(rig, FEW), _on_dynamodb(rig, MANY)
    more_read = max(many[name][n] / few[name][n] for name in LOOK_UPS for n in range(2))
    return Findings(
        {"sqlite": times, "dynamodb": [few, many]},
        [
            Table(
                "The desk on the local server",
                ["", f"{SMALL:,} bookings, ms", f"{LARGE:,}, ms", "Ratio"],
                [[name, *(f"{it:,.1f}" for it in (*ms[name], growth[name]))] for name in ms],
            ),
            Table(
                f"The desk on DynamoDB: {FEW:,} bookings → {MANY:,}",
                ["", "Requests", "Items read", "Read units"],
                [[name, *(f"{a:g} → {b:g}" for a, b in zip(few[name], many[name], strict=True))] for name in few],
            ),
        ],
        [
            *(Target(f"{name}, at {LARGE:,} bookings ÷ at {SMALL:,}", growth[name], 1.5, "×") for name in LOOK_UPS),
            Target(SHARED_SURNAME, growth[SHARED_SURNAME], None, "×"),
            Target(
                f"Those three on DynamoDB: requests and items read at {MANY:,} ÷ at {FEW:,}",
                more_read,
                1.5,
                "×",
            ),
        ],
    )


def _shift(http: httpx2.Client, headers: dict[str, str]) -> Timed:
    def timed(name: str, method: str, path: str, body: object = None) -> Timed:
        started = perf_counter()
        response = http.request(method, path, json=body, headers=headers)
        yield name, 1000 * (perf_counter() - started)
        if path.startswith("/staff/bookings?") and not response.json()["bookings"]:
            raise BenchError(f"{path} found nothing")

    for name, path in [*LOOK_UPS.items(), *OTHER_READS.items()] * REPEATS:
        yield from timed(name, "GET", path)
    yield from timed(f"Exporting {SMALL:,} bookings", "GET", EXPORT)

    context = new_guest()
    found = http.post("/chat", json={"message": "2027-09-01 for 2 nights, search", "context": context}).json()
    booked = http.post("/chat", json={"message": "1", "session": found["session"]}).json()
    path = f"/staff/bookings/{booked['view']['booking']['confirmation']}"
    closing = {"hotelId": "alder-house", "from": "2028-01-01", "to": "2028-12-31", "rooms": 0}
    steps = [
        ("One booking, by code", "GET", path, None),
        ("Pricing a change", "POST", f"{path}/preview", {"rooms": 2}),
        ("Changing a booking", "POST", f"{path}/change", {"guestPhone": "503 555 0100"}),
        ("Cancelling", "POST", f"{path}/cancel", None),
        ("Closing a year of nights", "PUT", "/staff/availability", closing),
        ("Erasing a guest", "POST", "/staff/erase", {"email": context["guest"]["email"]}),
    ]
    for step in steps:
        sleep(JOB_SECONDS)
        yield from timed(*step)


def _on_dynamodb(rig: Rig, size: int) -> dict[str, tuple[float, ...]]:
    rig.empty_tables()
    books.put_in_moto(size, TABLE)
    paths = LOOK_UPS | {SHARED_SURNAME: OTHER_READS[SHARED_SURNAME]}
    with rig.start(FRONTDESK) as staff:
        charges = {name: staff.request("GET", path).charges for name, path in paths.items()}
    rig.empty_tables()
    return {
        name: (len(each), sum(it.items_read for it in each), sum(it.read_units for it in each))
        for name, each in charges.items()
    }
