"""One log line and metrics for each request and each job. Neither holds anything that a user wrote."""

import logging
import traceback
from collections.abc import Mapping
from typing import TYPE_CHECKING

from chat_fn.engine.allowance import AllowanceSpent
from chat_fn.engine.errors import FlowError
from chat_fn.engine.trace import Trace
from chat_fn.wiring import OWN_DEPENDENCIES
from shared.logs import log, measure

if TYPE_CHECKING:  # each function imports only its own
    from chat_fn.api.observing import Exchange
    from chat_fn.jobs import Attempt


class Telemetry:
    def __init__(self, *, metrics: bool) -> None:
        self._has_metrics = metrics
        for library in ("mangum", "httpx2", "botocore"):  # at lower levels they log paths and bodies
            logging.getLogger(library).setLevel(logging.WARNING)
        logging.getLogger("mcp.client").setLevel(logging.CRITICAL)  # its errors quote what a server sent
        logging.getLogger("mcp").setLevel(logging.WARNING)

    def __call__(self, exchange: "Exchange") -> None:
        trace, has_failed = exchange.trace, exchange.status >= 500
        line: dict[str, object] = {"route": exchange.route, "status": exchange.status, "outcome": trace.outcome}
        line |= _details(trace, exchange.seconds, exchange.crash)
        if trace.flow:
            line |= {"flow": trace.flow, "session": trace.session, "revision": trace.revision}
            line |= {"step": trace.step or next(reversed(trace.path), None), "path": trace.path}
            line |= {"understood_by": trace.understood_by, **dict(trace.usage)}
        log("ERROR" if has_failed else "INFO", "request", line)
        self._count(trace, {"Turns": bool(trace.flow), "ServerErrors": has_failed}, "TurnMs", exchange.seconds)

    def job(self, attempt: "Attempt") -> None:
        trace, outcome = attempt.trace, attempt.outcome
        line: dict[str, object] = {"job": attempt.name, "attempt": attempt.number, "outcome": outcome}
        line |= {"flow": trace.flow, **_details(trace, attempt.seconds, attempt.error), **dict(trace.usage)}
        log("ERROR" if outcome in ("failed", "given_up") else "INFO", "job", line)
        counts = {"Jobs": outcome == "done", "JobErrors": outcome == "failed", "JobFailures": outcome == "given_up"}
        self._count(trace, counts, "JobMs", attempt.seconds)

    def _count(self, trace: Trace, own: Mapping[str, int], duration: str, seconds: float) -> None:
        if not self._has_metrics:
            return
        model_fault = trace.failures.get("model")  # reading the day's allowance can fail inside a model call
        counts = {
            **own,
            "ModelCalls": trace.usage.model_calls,
            "ModelTokens": trace.usage.tokens,
            "ModelCapped": model_fault == AllowanceSpent.__name__,
            "ModelFailures": model_fault not in (None, AllowanceSpent.__name__, trace.failures.get("store")),
            "McpFailures": len(trace.failures.keys() - OWN_DEPENDENCIES),
            "PricingFailures": "pricing" in trace.failures,
            "StoreFailures": "store" in trace.failures,
        }
        if happened := {name: int(count) for name, count in counts.items() if count}:
            measure(happened, {duration: round(seconds * 1000, 1)} if trace.flow else {})


def _details(trace: Trace, seconds: float, crash: Exception | None) -> dict[str, object]:
    return {
        "correlation_id": trace.correlation_id,
        "ms": round(seconds * 1000, 1),
        **{f"{name}_ms": round(spent * 1000, 1) for name, spent in trace.seconds.items()},
        "failures": trace.failures or None,
        "crash": crash and _describe(crash),
    }


def _describe(error: Exception) -> str:
    """Where it was raised. Its message may quote a user, so only the engine's own is kept."""
    frames = "".join(traceback.format_tb(error.__traceback__)[-6:])
    return f"{frames}{type(error).__name__}{f': {error}' if isinstance(error, FlowError) else ''}"
