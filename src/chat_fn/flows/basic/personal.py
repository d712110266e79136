"""The memory that Name, BirthDate and Address share."""

from chat_fn.engine import Memory, Options

PERSONAL = Options(memory=Memory("personal", max_bytes=16_000, summarise_after=2_000))
