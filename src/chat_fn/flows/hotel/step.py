"""What every hotel step shares: each reply ends with the question that is pending."""

from abc import abstractmethod
from typing import Any

from chat_fn.engine import Direct, Step, Turn, direct
from chat_fn.flows.hotel.meaning import Question
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.vetting import terms_in
from shared.pricing import PricingSlow, PricingUnavailable

HISTORY_BYTES = 700  # state holds the facts, so history need only carry the thread of the talk


class HotelStep(Step[Hotels]):
    @abstractmethod
    def pending(self, turn: Turn[Hotels]) -> Question: ...

    def ask(self, turn: Turn[Hotels], *lead: str, question: Question | None = None, **facts: Any) -> Direct:
        """Reply with the lead, then a question: `ask_…` in replies.toml, with the lines of `suggest_…`."""
        question = question or self.pending(turn)
        facts = dict(self) | facts
        return direct(
            "\n\n".join([*lead, turn.say(f"ask_{question}", **facts)]),
            suggestions=turn.say(f"suggest_{question}", **facts).splitlines(),
            asking=question,
        )

    async def on_response(self, turn: Turn[Hotels], text: str) -> Direct:
        answer = [turn.say(f"about_{topic}") for topic in terms_in(text)] or [text]
        return self.ask(turn, *answer, *filter(None, [turn.say("status")]))

    async def without_model(self, turn: Turn[Hotels]) -> Direct:
        trouble = "model_down" if "model" in turn.trace.failures else "not_understood"
        return self.ask(turn, f"{turn.say(trouble)} {turn.say('hint', question=self.pending(turn))}")


def tell_of_outage(turn: Turn[Hotels], error: PricingUnavailable) -> None:
    turn.tell("pricing_slow" if isinstance(error, PricingSlow) else "pricing_down")
