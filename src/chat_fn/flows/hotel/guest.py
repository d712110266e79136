"""What the guest's own message means. Readers ask here, and so do the checks for consent."""

from chat_fn.engine import Turn
from chat_fn.flows.hotel import compare, explore, present
from chat_fn.flows.hotel.codes import without_code
from chat_fn.flows.hotel.meaning import Meaning, Scene
from chat_fn.flows.hotel.services import Hotels


def meaning(turn: Turn[Hotels], *, ignoring_code: bool = False) -> Meaning | None:
    wishes, listing, step = turn.state(explore.Explore).wishes, turn.state(present.Present), turn.step
    scene = Scene(
        today=turn.services.today,
        asked=turn.asked,
        check_in=wishes.check_in,
        check_out=wishes.check_out,
        nights=wishes.nights,
        room_types=tuple(wishes.room_types),
        hotels={offer.number: offer.hotel_name for offer in listing.offers},
        shown=tuple(step.numbers if isinstance(step, compare.Compare) and step.is_ready else listing.shown),
    )
    return turn.services.language.understand(without_code(turn.text) if ignoring_code else turn.text, scene)
