"""How long a reply may be. It is stored with its session, and then sent by Lambda."""

from chat_fn.engine.packing import pack

# Lambda sends at most 6 MB. `GET /sessions/{id}` holds the last reply four times (as text and as blocks, in the
# transcript and in `reply`), and its JSON is escaped twice.
MOST_BYTES = 600_000
MOST_PACKED_BYTES = 300_000  # a record holds 400 KB, and the rest of the session needs room


def fits_in_reply(text: str) -> bool:
    return len(text.encode()) <= MOST_BYTES and len(pack(text)) <= MOST_PACKED_BYTES
