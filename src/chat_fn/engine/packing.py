"""Compressing a session. DynamoDB bills each kilobyte of every write."""

import zlib

from chat_fn.engine.dictionary import DICTIONARY


def pack(text: str) -> bytes:
    packer = zlib.compressobj(memLevel=6, zdict=DICTIONARY)  # the default's larger tables only take longer to clear
    return packer.compress(text.encode()) + packer.flush()


def unpack(packed: bytes) -> bytes:
    """Format 1 has no dictionary, and zlib then ignores this one."""
    return zlib.decompressobj(zdict=DICTIONARY).decompress(packed)
