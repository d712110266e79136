"""Telling this machine from others."""

from collections.abc import AsyncIterable, AsyncIterator
from ipaddress import ip_address


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


async def bounded(chunks: AsyncIterable[bytes], most_bytes: int, error: type[Exception]) -> AsyncIterator[bytes]:
    """A reply's chunks, until they come to more than may be held."""
    size = 0
    async for chunk in chunks:
        size += len(chunk)
        if size > most_bytes:
            raise error("reply too large")
        yield chunk
