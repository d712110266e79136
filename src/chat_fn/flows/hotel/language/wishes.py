"""The rules that find each piece of a wish in a message: a stay, a party, an amount, a room, an amenity."""

from collections.abc import Sequence

from chat_fn.flows.hotel.language.amounts import AMOUNTS, UNITS, Amount
from chat_fn.flows.hotel.language.cities import CITIES, CITY_TAGS
from chat_fn.flows.hotel.language.corrections import CORRECTED_AMOUNT, CORRECTED_PIECES
from chat_fn.flows.hotel.language.days import RESTATED
from chat_fn.flows.hotel.language.fields import Keys, flat
from chat_fn.flows.hotel.language.needs import NEEDS
from chat_fn.flows.hotel.language.parties import GROUPS, PARTY_TAGS, PEOPLE
from chat_fn.flows.hotel.language.rooms import FEW_ROOMS, ROOMS, Rooms
from chat_fn.grammar.reading import COURTESY
from chat_fn.grammar.rules import Rule
from chat_fn.grammar.stays import STAY_TAGS, STAYS

HIGHEST_FEE = 50  # "parking under $20" is no budget for the room
MOST_MINUTES_AWAY = 15  # for "10 minutes from the airport" to count as near it
CRITERIA_ASKED: dict[str | None, Keys] = {
    "city": ("city",),
    "budget": ("budget",),
    "room": ("room",),
    "amenities": ("amenities",),
    "distances": ("airport", "center"),
}
PIECES = (
    f"{STAY_TAGS} {PARTY_TAGS} {CITY_TAGS} AMOUNT CHEAP NEAR SITE ROOM ROOMS AMENITY UNWANTED DROPPED UNLIMITED NEED "
    "SEARCH HOTEL_ID"
)
HARMLESS = (
    f"{COURTESY} FILLER REQUEST ? but YES GO CHOOSE GOOD IS LODGING AREA CHANGE STAYING ARRIVE TOPIC PERK ANY "
    "ALSO PAYING ROUGHLY NIGHTLY AWAY SPECIAL IDLE LIMIT OVERALL FINISHED INDIFFERENT work"
)


def _keys(last: Keys, first: Keys = (), others: Sequence[object] = ()) -> Keys:
    return tuple(flat([first, *(item for item in others if isinstance(item, tuple)), last]))


def _fee(it: Amount) -> bool | None:
    return (it.unit != "length" and it.high is not None and it.high <= HIGHEST_FEE) or None


def _ruled_out(it: Amount) -> Amount | None:
    """ "Anything over 200 is too much" is a limit of 200."""
    return it._replace(high=it.low, low=None) if it.high is None else None


def _price_shown(it: Amount) -> bool | None:
    """ "The one at $310" points at an offer, while "the one under $310" narrows the list."""
    return not (it.bounded and it.high) or None


# Times of day go first, so that their numbers are not taken for dates or people.
CLOCKS = (
    Rule("CLOCK", "COUNT : COUNT am|pm?", "NUMBER am|pm|oclock", "NUMBER a|p . m .?", "noon|midnight|midday",
         "half|quarter past|to COUNT", "at COUNT to|past COUNT in? the? DAYPART", "at COUNT in|at the? DAYPART"),
    Rule("CLOCK", "<ARRIVE|LEAVE at|around|about|after it=NUMBER", build=lambda it: it % 1 > 0 or None),  # 23.30
    Rule("CLOCK", "at|around|about|after|before|by|until+ CLOCK ish?", "<ARRIVE|LEAVE very|quite|really? late|early"),
    Rule("CLOCK", "late|early ARRIVE|LEAVE"),
)  # fmt: skip

# Words that only look like a piece.
_LOOKALIKES = (
    Rule("and PAUSE", "<me|for_me|AMENITY|MEMBERS|PARTNER|ROOM n"),
    Rule("FILLER are", "<we r"),
    Rule("me", "yours truly"),
    # The day in a greeting or a good wish is no date.
    Rule("WEEKDAY", "<am|are|be happy it=WEEKDAY"),
    Rule("IDLE", "happy WEEKDAY", "<hope your WEEKDAY|weekend", "how is|was your WEEKDAY|weekend",
         "<enjoy|enjoyed|enjoying your WEEKDAY|weekend", "<have|had|having a GOOD|wonderful WEEKDAY",
         "<have|had|having a good_friday"),
    Rule("PARTNER", "<my bro", build=lambda: 1),
    Rule("UNKNOWN", "<my|our|his|her bad|poor|dodgy"),
    Rule("family", "<MEETING|my|our|with|some|whole family"),  # no room of that name
    Rule("IDLE", "family STAYING"),
    Rule("FILLER WISHING", "<be VERY? GOOD|helpful|handy if", "<love|like|prefer it if"),
    Rule("FILLER", "if IT|IS|UNKNOWN|VERY|at_all|you|can* possible|doable|feasible|manageable|ok|alright|cool MINE?",
         "if IT|IS* NOT too? much? a|any? trouble|bother|problem", "unless something|anything changes",
         "if you would be so kind", "while you are at it", "was what I had in_mind", "<AMENITY|ROOM no cap"),
    Rule("IDLE", "the? ARRIVE|LEAVE date? is|stays|remains UNCHANGED",
         "the? ARRIVE|LEAVE date? is|stays|remains the same"),
    Rule("LENGTH", "the one night", "a? single night", build=lambda: 1),
    Rule("LENGTH", "for it=COUNT n"),
    Rule("LENGTH", "a quick|short|simple overnight", build=lambda: 1),
    Rule("FILLER WISHING", "do|i_do? NOT forget about?", "throw in"),
    Rule("ROOMS", "the one types=ROOM? room", build=lambda types=(): Rooms(1, types)),
    Rule("LODGING THAT_ONE", "the|this|that one"),
    # What is said of the prices shown is no wish for lower ones.
    Rule("OTHERS", "the cheaper one|hotel|place", "sounds|looks|seems|seem VERY|pretty|fairly* CHEAP",
         "these|those|they|prices look|are VERY|pretty|fairly* CHEAP", "<flying|fly economy", "<got a bargain"),
    Rule("OTHERS", "<can|could|is|just|to|will double that|what|it|the|my|our", "<am single",
         "single PARTNER|parent", "<is somewhere? in the|my|our AMENITY", "<to|go make AMENITY",
         "<just|am finishing|making|eating|having AMENITY"),
    Rule("HEDGE", "<I called|phoned|rang|emailed", "<it took me|us", "<PARTNER works in|at", "the last thing I WANT"),
    Rule("HEDGE", "my|our last|previous|old|usual THING|trip|visit"),
    Rule("AMENITY", "NUMBER -? pound it=AMENITY"),  # a weight
    Rule("IDLE", "<dog|cat|puppy|pet|he|she is|weighs ROUGHLY|UNDER|OVER|only? NUMBER pounds"),
    Rule("AMENITY", "<my|our UNKNOWN|small|little|old it=AMENITY"),
    Rule("AMENITY NEEDED", "<my|our|the it=AMENITY is|will|be* comes|coming|come|travels|traveling|travelling|goes "
         "everywhere|along|too? with_me|with_us?"),
    Rule("AMENITY", "free|complimentary|overnight it=AMENITY", "it=AMENITY overnight"),
    Rule("AMENITY", "<have|with|bring|bringing|our|my|and|,|adults COUNT small|little|big|large? it=AMENITY"),
    Rule("IDLE", "my PARTNER uses|needs|wants|prefers|would|likes|loves", "<I|REQUEST may", "may be|need|want|have",
         "it is HOLIDAY", "in|into|of town", "in the city", "including|included|with TAX",
         "ARRIVE|driving|flying? from ELSEWHERE", "live|living|based in ELSEWHERE"),
    Rule("PLACE", "<NEARBY|to|the|from UNKNOWN|AREA international? airport", build=lambda: ("airport",)),
    Rule("OTHERS", "ORDINAL floor|time|street|avenue|OCCASION", "COUNT star|stars", "number|# is COUNT+",
         "<I sat|wed", "the|some sun", "UNKNOWN|OCCASION center", "at ARTICLE AMENITY",
         "CHEAP flight|flights|fare|ticket|tickets", "run_it past|by", "<plug_it_in|charge_it overnight",
         "let|letting|walk|walking|feed|feeding ARTICLE AMENITY", "AMENITY is? barking|whining|meowing",
         "AMENITY needs|wants out|walking|feeding",
         "<have|has|a|with|need|gotta lift", "<a|the AMENITY show",
         "plug_in|a_charger|chargers for? ARTICLE phone|laptop|tablet|cpap"),
    Rule("AMENITY NEEDED", "NOT WANT|have? to? pay|paying extra|more? for|to? ARTICLE? it=AMENITY",
         "NOT leave ARTICLE it=AMENITY at_home|behind", "hate to? be|stay|stuck* without ARTICLE? it=AMENITY",
         "no|without it=AMENITY FEE", "no|without extra? FEE for ARTICLE? it=AMENITY",
         "NOT WANT|pay|paying|to|any|a* it=AMENITY FEE", "no it=AMENITY ,? no deal",
         "it=AMENITY or no deal", "it=AMENITY I can NOT FILLER|work|live|manage|UNKNOWN without it",
         "REMOVE the? ones|hotels|any|anything without ARTICLE? it=AMENITY"),
    Rule("AMENITY", "<have|has|with the it=AMENITY free", "it=AMENITY without any|extra? FEE|paying"),
    Rule("UNCLEAR", "AMENITY free", "indoor|outdoor AMENITY", "pay|paying for ARTICLE? AMENITY",
         "AMENITY booked|reserved|BOOKING", "near|close_to|next_to ARTICLE|GOOD* AMENITY", "AMENITY THING? nearby"),
)  # fmt: skip

# Wishes that name no value. Code gives each one, and reads it back.
_LOOSE = (
    Rule("CHEAP", "NOT|nothing|no too|very|so|that|crazy|overly? DEAR", "too|bit|little|quite|very|so|less DEAR",
         "budget THING|hotels|option|options|friendly|1", "on a tight|small|low? budget",
         "lower|smaller|low|tight|reasonable|better price|prices|budget|rate|rates|cost", "can NOT afford IT?",
         "I? do|i_do|we_do? NOT WANT? to? spend|pay|break a|the|too? fortune|bank|lot|much",
         "<IT|is|are|all|way|bit too much|high", "over|above|beyond my|our budget", "out of my|our budget|price_range"),
    Rule("CHEAP CHEAPEST", "it=BEST", build=lambda it: it == "price" or None),
    Rule("UNCLEAR", "NOT want to? be|stay|anything|in|near|the* PLACE", "ANY but PLACE"),
    Rule("NEAR", "NOT WANT? to? be|stay? too|very? far away|out? from the? it=PLACE", "heart|middle of it=PLACE",
         "not_too_far|not_far out from|of the? it=PLACE", "too far away? from the? it=PLACE"),
    Rule("NEAR", "UNDER? minutes=COUNT minute|minutes|min|mins AWAY|to|of|the+ it=PLACE",
         build=lambda minutes, it: it if minutes <= MOST_MINUTES_AWAY else None),
    Rule("NEAR", "walk|walking|NEARBY to|of? everything|everywhere", "in the thick of things|it",
         build=lambda: ("center",)),
    Rule("UNCLEAR", "too STAYING|PERK|AWAY|ROUGHLY|GOOD"),
    Rule("DROPPED", "standard|normal|regular|basic|ordinary|plain room", build=lambda: ("room",)),
    Rule("NOT", "NOT care to", "not_care to"),  # "I would not care to spend more"
    Rule("INDIFFERENT", "NOT have one", "ANY one", "NOT VERY|too|that|much|particularly* CARING much?"),
    Rule("UNDER", "drop|bring ARTICLE? budget|price|max down? to"),
)  # fmt: skip

_LISTED = "AMENITY|ARTICLE|or|nor|and"
_IF_NONE = "if_there_is|if_there_are no|NOT ARTICLE?"
_ROOMS_AND_AMENITIES = (
    Rule("ROOM", "it=ROOM size|sized? bed|beds? room|rooms?"),
    Rule("ROOM", "first=ROOM others=ROOM|ARTICLE|,* or|/ ARTICLE|maybe* last=ROOM", build=_keys),
    Rule("ROOM", "it=ROOM in each|both room|rooms?"),
    Rule("ROOM REQUEST", "do_you have ARTICLE|any? it=ROOM"),
    # Two negatives make a wish.
    Rule("AMENITY NEEDED", f"<will|would|be DISMAY {_IF_NONE} it=AMENITY",
         "<will|would|be DISMAY without ARTICLE? it=AMENITY",
         "<is|am|are|get|gets a? UNKNOWN|DISMAY|useless without ARTICLE|his|her|their? it=AMENITY",
         "no it=AMENITY is a dealbreaker|deal_breaker",
         "NOT FILLER|THING|STAYING|UNKNOWN|live|manage|start|anywhere* without ARTICLE|PERK* it=AMENITY"),
    Rule("UNCLEAR", f"{_IF_NONE} AMENITY"),
    Rule("REMOVE", "NOT really? WANT|require|have|needing to? have|include? any?", "no more",
         "not_care|not_really_care|not_worried|not_bothered|not_fussed about|for", "INSTEAD_OF",
         "<I no_need", "can do|live without",
         "ANY|all|everything room|CRITERION? except|other_than",
         "ANY|all|everything but"),
    Rule("UNCLEAR", "ANY|EVERY STAYING|CRITERION but ARTICLE|on? DATE|SPAN|ROOM|AMENITY"),
    # What has a verdict of its own is out of reach of an earlier "drop" or "no".
    Rule("KEPT SOLE", "<,|and it=AMENITY only"),
    Rule("KEPT", "<,|and ARTICLE? it=AMENITY IS+ VERY|a|more* PERK|GOOD|important|needed|required|enough",
         "<,|and ARTICLE? it=AMENITY instead|stays|though"),
    Rule("UNWANTED", "<does|do|it REMOVE be|allow ARTICLE? it=AMENITY"),
    Rule("UNWANTED", "CHANGE from? ARTICLE? it=AMENITY|ROOM to|for|with",
         "take|leave ARTICLE? it=AMENITY off|out", "cancel ARTICLE? it=AMENITY",
         "it=AMENITY is|are|will|be+ staying_home", "leaving|leave ARTICLE it=AMENITY at_home"),
    Rule("UNWANTED", f"REMOVE ARTICLE? first=AMENITY others={_LISTED}|,* and|or|nor ARTICLE? last=AMENITY",
         "REMOVE ARTICLE? last=AMENITY|ROOM", build=_keys),
    Rule("UNCLEAR", "no|NOT AMENITY and|, ARTICLE? AMENITY", "<UNWANTED , AMENITY"),  # is the second one wanted?
    Rule("UNWANTED", "no|NOT|neither first=AMENITY|ROOM or|nor ARTICLE? last=AMENITY|ROOM",
         "no last=AMENITY|ROOM", "NOT ARTICLE? last=AMENITY|ROOM",
         "first=AMENITY and last=AMENITY are|do INDIFFERENT", "last=AMENITY is|are? really? INDIFFERENT",
         build=_keys),
    Rule("AMENITY", "either? first=AMENITY or ARTICLE? last=AMENITY", build=_keys),
    Rule("AMENITY SOLE", "ONLY FILLER|PERK* it=AMENITY", "just ARTICLE? it=AMENITY", "it=AMENITY only", "it=SOLE"),
    Rule("AMENITY", "it=KEPT"),
)  # fmt: skip

_ABOUT = "ARTICLE|SPECIAL|LIMIT|all|on|for|about|of|what|which|be|being*"
_CRITERIA = (
    Rule("ENQUIRING", "how_far|how_much away? is|are"),
    Rule("TOPIC", "distance|distances|how_far FILLER|AWAY* it=PLACE", "it=PLACE distance LIMIT*", "it=PLACE LIMIT+"),
    Rule("UNCLEAR", "far|away|outside|out from|of? the? PLACE"),
    Rule("TOPIC NEAR", "NEARBY to|of|from|the|in* it=PLACE", "it=PLACE THING|hotels|area|location|NEARBY",
         "<THING|hotels|stay|somewhere|be at|in the it=PLACE"),
    Rule("TOPIC NEAR", "CENTRAL", build=lambda: ("center",)),
    Rule("TOPIC SITE", "it=PLACE"),
    Rule("TOPIC THING", "room|rooms LIMIT*", build=lambda: ("room",)),
    Rule("TOPIC", "name=CRITERION LIMIT*", build=lambda name: CRITERIA_ASKED.get(name, (name,))),
    Rule("DROPPED", f"REMOVE|no|ANY {_ABOUT} first=TOPIC or|and the? last=TOPIC",
         f"INDIFFERENT {_ABOUT} first=TOPIC or|and the? last=TOPIC",
         "first=TOPIC or|and the? last=TOPIC is|are|do|:? really? INDIFFERENT|ANY",
         f"REMOVE|no {_ABOUT} last=TOPIC",
         f"INDIFFERENT {_ABOUT} last=TOPIC",
         "last=TOPIC is|are|do|:? really? INDIFFERENT|ANY", "all last=TOPIC IS* GOOD", build=_keys),
    Rule("NEAR", "it=NEAR"),  # no longer a TOPIC, since "anywhere downtown" drops nothing
    Rule("NEAR NEEDED", "it=NEAR|SITE ,? so somewhere|something? NEARBY there|that|it"),
    Rule("IDLE", "<have|got|are_there|is_there|find|there any TOPIC"),
    Rule("DROPPED", f"ANY {_ABOUT} it=TOPIC"),
    Rule("INDIFFERENT", "REMOVE|no ARTICLE|SPECIAL* preference|preferences|requirement|requirements|needs",
         "REMOVE|no ARTICLE|SPECIAL* restriction|restrictions", "REMOVE any? of? it|that|anything|question+",
         "do|i_do|we_do|does INDIFFERENT", "I am|are good|fine|easy"),
    Rule("INDIFFERENT", "INDIFFERENT where|which|what one?"),
    Rule("PAUSE ,", "<INDIFFERENT|fancy|special just"),  # where a comma was left out
    Rule("UNLIMITED", "REMOVE|no ARTICLE|SPECIAL* LIMIT+", "unlimited"),
)  # fmt: skip

WISHES = (
    *_LOOKALIKES,
    *_LOOSE,
    *UNITS,
    *CITIES,
    *FEW_ROOMS,
    *PEOPLE,
    *NEEDS,
    Rule("LENGTH COVERED IN_ALL", "<AMOUNT|NUMBER for all the? it=COUNT nights|days",
         "to cover all? the? it=COUNT nights|days"),
    *STAYS,
    *RESTATED,
    *ROOMS,
    *CORRECTED_PIECES,
    Rule("LENGTH", "it=LENGTH OVERALL", "a? total of it=LENGTH"),
    *GROUPS,
    Rule("UNCLEAR", "<DATE|ARRIVAL , DAY ,? and DAY", "<DATE|ARRIVAL and DAY"),  # are they nights, or the two ends?
    Rule("PARTY", "it=PARTY OVERALL", "a? total of it=PARTY"),
    Rule("IDLE REPLACED", "<DATE|ARRIVAL|DEPARTURE ,? not|INSTEAD_OF on? the? it=DATE"),
    Rule("IDLE", "<PARTY|LENGTH|ROOM|ROOMS ,? not COUNT|PARTY|LENGTH|ROOMS", "<DATE|SPAN ,? not the? DATE|SPAN",
         "INSTEAD_OF the? DATE|SPAN|ROOMS", "<ROOMS INSTEAD_OF COUNT"),
    *AMOUNTS,
    CORRECTED_AMOUNT,
    Rule("IDLE", "<AMOUNT ,? not AMOUNT"),
    Rule("AMOUNT", "anything it=AMOUNT is|would|be+ CHEAP|NOT|out work?",
         "anything? it=AMOUNT is|would|will|be|going|to|really* hurt|hurts|sting|stings|painful",
         "it=AMOUNT and I|my|WHO|will|would+ DISMAY", build=_ruled_out),
    Rule("OTHERS", "THAT_ONE that|which|is|at|for|a|just|UNKNOWN* it=AMOUNT", build=_price_shown),
    Rule("CHEAP", "it=AMOUNT is CHEAP", build=lambda it: _fee(it) if it.unit is None else None),  # a hotel's number
    Rule("UNCLEAR", "at_least|max|maximum LENGTH", "LENGTH at_least|max|maximum", "AMOUNT for AMENITY",
         "AMOUNT is|are|was CHEAP"),
    Rule("UNCLEAR", "AMENITY for? it=AMOUNT", build=_fee),
    Rule("LENGTH COVERED", "<AMOUNT it=DURATION", "to cover all? the? it=LENGTH"),
    Rule("LENGTH COVERED", "<AMOUNT it=LENGTH", build=lambda it: it if it == 1 else None),  # "$100 one night"
    *_ROOMS_AND_AMENITIES,
    *_CRITERIA,
)  # fmt: skip
