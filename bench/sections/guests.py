"""model calls a turn, on the simulated guests"""

from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import local
from bench.findings import Findings, Table, Target
from bench.guests.booking import BookingVisit
from bench.guests.desk import TODAY
from bench.guests.returning import ReturnVisit
from bench.guests.script import Booker, load
from bench.guests.visit import PATIENCE
from bench.options import Options
from bench.packages import BENCH
from bench.rig import Rig
from frontdesk.testing import pointing

GUESTS = BENCH / "guests" / "unseen.yaml"


def measure(rig: Rig, options: Options) -> Findings:
    """The stand-in model points at nothing, so a guest whom the readers did not follow says it another way."""
    guests = load(GUESTS)
    rig.model.requests.clear()
    rig.model.script = deque([pointing()] * len(guests) * PATIENCE * 2)
    variables = {"OPENAI_BASE_URL": rig.model.url, "OPENAI_API_KEY": rig.key, "HOTEL_FLOW_CURRENT_DATE": TODAY}
    with TemporaryDirectory() as folder, local.client(Path(folder), **variables) as http:
        visits = [BookingVisit(it, http) if isinstance(it, Booker) else ReturnVisit(it, http) for it in guests]
        for visit in visits:
            visit.play()
    counts = {
        "Guests": len(visits),
        "Finished": sum(it.finished for it in visits),
        "Wrong bookings": sum(bool(it.wrong) for it in visits),
        "Messages": sum(it.messages for it in visits),
        "Model calls": len(rig.model.requests),
    }
    return Findings(
        counts,
        [Table(f"The guests of {GUESTS.name}, with a model that points at nothing", [*counts], [[*counts.values()]])],
        [Target("Model calls a turn, on the simulated guests", counts["Model calls"] / counts["Messages"], 0.25)],
    )
