from frontdesk.testing import Conversation, ScriptedModel
from harness.reference import CONTEXT, TODAY

SEARCH = "Aug 3 to Aug 5, search"
PHONE = "+1 503 555 0142"


class Guest(Conversation):
    """A conversation whose first message carries `context`."""

    def __init__(self, script, context, **options):
        super().__init__("hotel", None if script is None else ScriptedModel(*script), today=TODAY, **options)
        self.context = context

    def say(self, message=None, *, context=None, **options):
        is_first = self.session is None and "after" not in options
        return super().say(message, context=context or (self.context if is_first else None), **options)


def guest(*said, script=None, context=CONTEXT, **options):
    """A conversation in which these have been said. `script` is for the messages that readers leave."""
    chat = Guest(script, context, **options)
    for message in said:
        chat.last = chat.say(message)
    return chat


def someone(name):
    """The context of another guest than Ann, whose bookings overlap none of hers."""
    return {"guest": {"name": "Bo Ek", "email": f"{name}@example.com"}}


def reply_to(*said, **options):
    with guest(*said, **options) as chat:
        return chat.last


def criteria(*said):
    return reply_to(*said).view["criteria"]


def first_paragraph(reply):
    return reply.message.split("\n\n")[0]


def stored_booking(chat):
    return chat.trace.state_after["state"]["reservation"]


def hotel(id, price, rooms, **more):
    place = {"address": "1 Sample St", "distanceMiles": {"airport": 5, "cityCenter": 5}, "amenities": []}
    return place | {"id": id, "name": f"{id.title()} Lodge", "basePrice": price, "rooms": rooms} | more
