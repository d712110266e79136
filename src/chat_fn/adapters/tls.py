"""The certificates that outgoing HTTPS trusts."""

from functools import cache
from ssl import SSLContext

import httpx2


@cache
def tls_context() -> SSLContext:
    """One for all clients, since reading the certificates costs as much as several turns."""
    return httpx2.create_ssl_context()
