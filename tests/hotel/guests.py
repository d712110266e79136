from frontdesk.testing import Conversation, ScriptedModel
from tests.support.reference import TODAY

SEARCH = "Aug 3 to Aug 5, search"
PHONE = "+1 503 555 0142"


def guest(*said, script=None, **options):
    """A conversation in which these have been said. `script` is for the messages that readers leave."""
    chat = Conversation("hotel", None if script is None else ScriptedModel(*script), today=TODAY, **options)
    for message in said:
        chat.last = chat.say(message)
    return chat


def reply_to(*said, **options):
    with guest(*said, **options) as chat:
        return chat.last


def criteria(*said):
    return reply_to(*said).view["criteria"]


def hotel(id, price, rooms, **more):
    place = {"address": "1 Sample St", "distanceMiles": {"airport": 5, "cityCenter": 5}, "amenities": []}
    return place | {"id": id, "name": f"{id.title()} Lodge", "basePrice": price, "rooms": rooms} | more
