"""A guest's questions. They change nothing, so a topic and the form of a question are enough."""

import re
from dataclasses import replace
from itertools import groupby
from typing import Literal

from chat_fn.flows.hotel.language.asking import is_dated, is_worded_as_question, may_ask, outline, steers_search
from chat_fn.flows.hotel.language.offers import hotels_in
from chat_fn.flows.hotel.language.phrasing import Phrasing, has_only
from chat_fn.flows.hotel.meaning import Ask, Scene, Topic
from chat_fn.grammar import is_small_talk, repair
from chat_fn.grammar.tokens import Lexicon, Token, values

# These patterns read an outline. Each topic has the list of its own name.
_PHRASING = Phrasing(
    STATUS=r"(?:is|was|has) (?:it|that|this|everything|(?:the|my|our) \w+) (?:\w+ ){0,2}(?:booked|confirmed|reserved), "
    "(?:am i|are we) (?:\\w+ )?(?:booked|confirmed|set), (?:did|have) (?:you|i|we) (?:just |already )?book(?:ed)?, "
    "(?:go|gone|went) through, ^(?:so )?(?:booked|confirmed)",
    STAFF="they, them, _name, (?:the )?(?:hotel|staff|reception|front desk)",
    NOTES=r"(?:does|do|will|did) (?:not )?STAFF (?:\w+ )?know(?! (?:of|any|a|an|how|where|if|whether)\b), "
    r"(?:if|whether) STAFF (?:\w+ )?knows?, (?:is|are) STAFF (?:\w+ )?aware, "
    r"(?:has|have|was|were) STAFF (?:been )?(?:told|informed|notified), "
    r"(?:did|have) you (?:already )?(?:(?:tell|told|inform(?:ed)?|notif(?:y|ied)) STAFF|let STAFF know)",
    WHY_DETAILS="(?:why|what) ~ (?:need|want|do with|ask|asking|use) ~ (?:e ?mail|name|details|phone|data), "
    r"(?:have|need) to give(?! (?:\w+ ){0,3}(?:card|deposit)), spam, (?:share|sell) my",
    CONFIRMATION=r"(?:get|receive|send|sent|be) (?:me |us )?(?:an? |any |the )?(?:e ?mail|confirmation)(?:ed)?"
    r"(?! address| code| number), (?:will|do) you e ?mail",
    MINIMUM_STAY=r"min(?:imum)? (?:\w+ ){0,2}(?:stay|nights?), (?:nights?|stay) minimum, shortest stay",
    CRITERIA="criteria, so far, recap, (?:what|which) (?:did|have) i, my (?:current )?(?:search|filters|choices), "
    "(?:what|which) (?:are|were|is|was) (?:my|our) (?:dates|budget), (?:what|which) dates (?:did|do|have|am|are), "
    "how many nights (?:is|was|are|did) (?:that|it|this|i|we)",
    AREA="where are (?:you|your hotels), (?:what|which) (?:_place|cities|areas?|locations) (?:do|are) you, "
    "other (?:cities|areas), only (?:in )?_area",
    CANCELLATION=r"cancel\w*, refund\w*, money back, plans change, change (?:my|our) minds?, "
    "(?:change|move) ~ (?:later|afterwards), (?:get|pull) out of (?:it|this|that), back out, call (?:it|this) off, "
    "locked in, stuck with, (?:can not|not) (?:make it|come), comes up, falls? through, bail, "
    "(?:falls?|gets?|is) (?:ill|sick), (?:scrap|ditch|kill|bin) (?:the|my|our) (?:room|booking|stay)(?! service)",
    PAYMENT=r"pay(?! (?:attention|extra|more|for (?!it|the room|this)|a fee|to|in total|per))(?:ing|ment|ments)?, "
    r"prepa\w+, "
    "take (?:my|our|the) money, "
    "deposit, cards?, cash, amex, visa, mastercard, american express, paypal, charged, up ?front",
    TAX="tax(?:es)?, vat, (?:resort|hidden|extra|booking|other|additional|any) (?:fees?|charges?|costs?), "
    "fees included, on top, final price",
    SMOKING=r"smok\w+, nonsmoking, vap(?:e|ing), cigar\w*",
    CHECK_IN=r"check(?:ing|ed)? (?:\w+ )?in(?:to)?, rooms? ~ ready, (?:get|go|move) in(?:to)?, (?:get|have) (?:the|my|"
    r"our) keys?, (?:time|hour|(?<!or )when|soon|early|late|earliest|latest) ~ "
    r"(?:arriv\w+|(?:get|have|access|enter) (?:the|my|our) room"
    r"|(?:show|turn) up|enter), arriv\w+ ~ (?:early|late|midnight|[ap] ?m)",
    CHECK_OUT=r"check(?:ing|ed)? (?:\w+ )?out, vacate, be out, (?:time|hour|when|late|latest) ~ (?:leave|depart\w*), "
    "(?:leave|keep|out of) (?:the|my|our) room, how late ~ (?:stay|sleep|lie in), "
    "(?:want|kick|throw) (?:me|us) out",
    FLYING="(?:catch|to|for) (?:my|our|the|a) (?:plane|flight)",
    DISTANCE=r"how much of a (?:trek|hike|drive|journey|schlep), how (?:long|much time) ~ FLYING, "
    r"how (?:far|close|near), distances?, miles, walk\w*, how long ~ _place, central, closest, nearest, "
    r"closer, nearer, (?:handier|handy|better|convenient) (?:for|to) (?:the )?_place, "
    r"(?:near|close|far|next|by|in|from) (?:\w+ ){0,2}_place, (?:get|drive) to (?:the )?_place, "
    r"(?:it|they|_name|\d+) (?:\w+ )?_place(?= \?|$)",
    ADDRESS=r"(?<!mail )add?ress?(?:es)?, located, location, situated, whereabouts, (?:what|which) (?:street|area|part "
    r"of|neighbou?rhood), zip, post ?code, directions, where (?:exactly )?(?:is|are) (?:it|that|this|they|_name|"
    r"(?:the )?hotel|the place|number|\d+), where (?:it|that|this|the hotel) is, is ~ in _city, "
    r"(?:what|which) _place is (?:it|that|_name|(?:hotel )?\d+)",
    PRICE=r"how much(?! of a| time| noise| space| notice| longer), total(?! (?:\w+ )?time), "
    r"prices?, priced, pricing, costs?, rates?, expensive, cheap\w*, charges?, fees?, "
    "(?:per|a|each) night, nightly, damage, come to, pay, all in, altogether, owe, (?:run|set) (?:me|us), the bill",
    ROOM=r"_room, beds?, room types?, (?:what|which) (?:(?:kinds?|types?|sorts?) of )?rooms?, "
    r"(?<!\bi )(?<!\bwe )sleeps?, sleep \d+",
    DETAILS=r"tell (?:me|us) (?:\w+ ){0,3}about (?:it|that|this|them|_name|hotel|number|option|#|\d+|the (?:\d+th|"
    r"_name|hotel|place|last|\w+ 1)), (?:tell me|know|hear) more(?! about), more about (?:it|that|this|_name|\d+), "
    "details, info, information, describe, amenities, facilities, features, "
    r"what (?:is|are) (?:it|that|they|this|the hotel|_name|(?:\w+ )?\d+\w*)(?: 1)? like, what is in (?:it|the room), "
    "what is included, what (?:else )?does ~ (?:have|offer|include|come with)",
    # What no fact answers, though it shares words with a topic
    UNKNOWN="cots?, cribs?, (?:extra|sofa) (?:bed|person), rollaway, taxi, cab, uber, laundry, spa, bags, luggage, "
    "discounts?, how old, age, passport, weather, events?, loyalty, points",
    LOCAL="known for, famous, local, nearby, around (?:there|here), in (?:town|the area), specialt(?:y|ies)",
    # More about a question
    BANNED="forbidden, banned, prohibited",
    COST=r"how much, free, fees?, charg(?:e|es|ed), costs?, prices?, rates?, pay, paid, extra, included, "
    "complimentary, surcharge, deposit, paying, gratis, chargeable",
    HOURS="when, what times?, hours?, times, open(?:s|ing)?, clos(?:es|ing|ed), close(?! to| by), how (?:late|early)",
    OF_LIST=r"which(?! (?:kind|type|sort|floor|street|room|area|part)), any of, (?:do|does|are|is) (?:any|all|either|"
    r"both), they all, all of, what hotels?, who has, (?:hotels|ones) (?:have|has|allow|are)",
    BEST=r"handier, closest, nearest, closer, nearer, "
    "cheapest, cheaper, (?:most|more) (?:central|affordable), "
    "(?:least|less) expensive, lowest, best (?:price|rate)",
)

_OF_THE_TALK: tuple[Topic, ...] = (
    "status",
    "why_details",
    "criteria",
    "area",
    "cancellation",
    "smoking",
    "confirmation",
    "minimum_stay",
)
_OF_THE_STAY: tuple[Topic, ...] = (
    "check_out",
    "check_in",
    "tax",
    "payment",
    "distance",
    "price",
    "address",
    "room",
    "details",
)

# Words that point to an amenity in a question, but are too loose to be its synonyms in a search.
_HINTS = {
    "room service": "(?:deliver\\w*|order\\w*|brought|sent|send|bring) ~ (?:to|in) (?:the|my|our) rooms?, order food",
    "shuttle": r"shuttles, (?:pick (?:me |us )?up|(?:collect|fetch) (?:me|us)) ~ _place, "
    r"(?:transport\w*|ride|lift|transfers?|bus) ~ _place",
    "pets": "animals?, kittens?, puppies, birds?, parrots?, rabbits?, hamsters?, snakes?, guinea pigs?, ferrets?, "
    "labrador, retriever, terrier, poodle, spaniel, beagle",
    "parking": r"(?<!the )(?<!a )park(?:ed)?, valet, (?:my|our|the|a) (?:car|van|truck|rv|vehicle), "
    "motor(?:cycle|bike)s?",
    "gym": "workouts?, exercis\\w+, treadmills?, weights, ellipticals?, working out",
    "pool": r"swim\w*, pools",
    "wifi": "online, broadband",
    "breakfast": "(?:eat|food|feed) ~ morning",
    "restaurant": "food, eat, dine, dinner, lunch, meals?, menu, cafe",
}
# With any other word, more is asked than whether an amenity is there.
_PLAIN_WORDS = (
    "a able about accept accepted accepts access actually all allow allowed allows along also am an and any anywhere "
    "are area as ask at availability available be both bring bringing btw building but by can chance check come comes "
    "confirm could curious did do does either facilities facility find for friendly from get go got great guest "
    "guests guys has have having hello here hey hi hotel hotels i if in include includes inside is it just know let "
    "like location make may maybe me my need no not number of offer offered offers oh ok on ones onsite option or our "
    "out permit permitted place please possible premises property provide provided provides question quick really "
    "right room rooms see serve served service services site so some somewhere sorry stay still sure take takes tell "
    "thank thanks that the their them then there these they this those to too us use wait want was way we welcome "
    "well what whether which will with wonder wondering would yes you your connection idea park swim exercise eat "
    "part deal trust assume presume suppose guess happen happens anyone been being would should might definitely "
    "again anyway got through thing things spot staying site somewhere put keep "
    "anything something um uh er run runs someone collect pick up perhaps kindly sir madam dear asks asking wants "
    "making proper decent nah lol tho though now sort kind wife husband son daughter own work cook feed morning "
    "cool fine alright supply "
    "animals before book first kids leave car 1 reserve _name _amenity _area _place"
)
# Who asks, and for whom, is no part of the question: "my youngest wonders if there is a pool for the cousins".
_WHO_ASKS = r"^(?:[^_ ]+ )+?(?=(?:if|whether|is there|are there|does it|do they) )|\bfor (?:the|my|our) [a-z]+"
_PREFACE = "just only i am was curious wondering tell me let know please do you"  # "just curious, is there a gym?"
_DISTANCE_WORDS = "how far close near closest nearest closer nearer distance distances away miles exactly each"


def read_questions(text: str, tokens: list[Token], scene: Scene, lexicon: Lexicon) -> list[Ask]:
    """One Ask for each thing that a clause or a sentence asks. `lexicon` is the brand's, to look hints up in."""
    said = outline(tokens)
    if not may_ask(said, scene) or repair(text) or is_small_talk(text):
        return []
    blank = Ask(text.strip())
    if scene.asked == "guest" and _PHRASING.find("why ~ (?:need|want) (?:it|that|this|them|those)", said):
        return [replace(blank, topic="why_details")]
    if _PHRASING.find("NOTES", said):  # "do they know about the dog?" does not ask whether dogs are welcome
        return [replace(blank, topic="notes")]
    parts = [list(part) for is_cut, part in groupby(tokens, lambda token: token.word == "and") if not is_cut]
    if _PHRASING.find(r"to and from, (?:_name|\d+) and (?:the |hotel |number )?(?:_name|\d+)(?! _amenity)", said):
        parts = [tokens]
    asks = [ask for part in parts for ask in _asks_in(part, blank, lexicon)]
    if steers_search(said, scene, has_topic=bool(asks)):
        return []
    is_about_dates = is_dated(said, tokens) and not _PHRASING.find("what time, how (?:late|early), UNKNOWN", said)
    if is_about_dates:  # "can I check in on Friday?"
        asks = [ask for ask in asks if ask.topic not in ("check_in", "check_out", "room")]
    if not is_worded_as_question(said):  # "a suite?" and "downtown?" are wishes, said with some doubt
        asks = [ask for ask in asks if ask.topic != "room" and (ask.topic != "distance" or scene.discussed)]
    elif not asks and not is_about_dates and not has_only(said, _PREFACE):
        asks = [blank]
    return [_aimed(ask, said, tokens, scene) for ask in dict.fromkeys(asks)]


def _asks_in(part: list[Token], blank: Ask, lexicon: Lexicon) -> list[Ask]:
    said = outline(part)
    says = _PHRASING.about(said)
    if topic := _first_topic(_OF_THE_TALK, said):
        # "Is it smoke free?" and "is smoking banned?" ask after the amenity.
        is_against = topic == "smoking" and (says("BANNED") or not says("smoking"))
        keys = tuple(key for token in part if "smok" in token.word for key in token.tags.get("AMENITY", ()))
        keys = keys or lexicon.phrases.get("non smoking", {}).get("AMENITY", ())
        return [replace(blank, topic=topic, keys=keys if is_against else ())]
    if amenities := values(part, "AMENITY") or ([] if says("LOCAL") else _hinted(said, lexicon)):
        return [replace(blank, topic="amenity", keys=keys, aspect=_aspect(said)) for keys in amenities]
    if says(r"PAYMENT ~ (?:at|on|upon|when (?:i|we)) (?:check (?:in|out)|arriv\w+|leave|get (?:in|there))"):
        return [replace(blank, topic="payment")]
    topic = _first_topic(_OF_THE_STAY, said)
    if topic is None or says("UNKNOWN") or (topic == "distance" and _is_to_elsewhere(said)):
        return []
    keys = tuple(key for group in values(part, "PLACE" if topic == "distance" else "ROOM") for key in group)
    if topic == "distance":
        implied = ("center",) if says("central") else ("airport",) if says("FLYING") else ()
        return [replace(blank, topic=topic, keys=keys or implied)]
    if topic in ("check_in", "check_out"):
        return [replace(blank, topic=topic, aspect="cost" if says("COST") else None)]
    return [replace(blank, topic=topic, keys=keys if topic in ("room", "price") and not says("why") else ())]


def _first_topic(topics: tuple[Topic, ...], said: str) -> Topic | None:
    return next((topic for topic in topics if _PHRASING.find(topic.upper(), said)), None)


def _is_to_elsewhere(said: str) -> bool:
    """Only the distances to the airport and the center are known, and not to the zoo or the convention center."""
    if _PHRASING.find("FLYING", said):
        return False
    if _PHRASING.find("(?:^|the|to|from|of|in|for|near|is|it|and|or|_area|_city|main|nearest) ?_place, central", said):
        return False
    return not has_only(said, f"{_PLAIN_WORDS} {_DISTANCE_WORDS}", numbers=True)


def _hinted(said: str, lexicon: Lexicon) -> list[tuple[str, ...]]:
    for word, hints in _HINTS.items():
        if _PHRASING.find(hints, said) and (keys := lexicon.phrases.get(word, {}).get("AMENITY")):
            return [keys]
    return []


def _aspect(said: str) -> Literal["cost", "hours", "other"] | None:
    says = _PHRASING.about(said)
    if says("COST"):
        return "cost"
    if says("HOURS"):
        return "hours"
    asks_for_more = says(r"what(?! about| hotels?), tell me (?:more )?about, need to (?!know)\w+, \d+ _amenity")
    asked = re.sub(_WHO_ASKS, "", said)
    return None if has_only(asked, _PLAIN_WORDS, numbers=True) and not asks_for_more else "other"


def _without_quantities(tokens: list[Token]) -> list[Token]:
    """In "is it open at 7?" and "can I bring 2 dogs?", the number is no hotel's."""
    kept = []
    for at, token in enumerate(tokens):
        before, after = outline(tokens[max(0, at - 1) : at]), outline(tokens[at + 1 : at + 2])
        is_time = before in ("after", "before", "until", "by", "around") or after in ("am", "pm", ":", "hour", "hours")
        is_count = before in ("bring", "have", "got", "my", "our", "with", "take", "park") and after == "_amenity"
        if "COUNT" not in token.tags or not (is_time or is_count):
            kept.append(token)
    return kept


def _aimed(ask: Ask, said: str, tokens: list[Token], scene: Scene) -> Ask:
    """Say which hotels the question is about."""
    is_best = ask.topic in ("price", "distance") and _PHRASING.find("BEST", said)
    hotels = hotels_in(_without_quantities(tokens), scene)
    return replace(
        ask,
        hotels=hotels,
        hotel_id=next(iter(values(tokens, "HOTEL_ID")), None),
        of_list=not hotels and (is_best or _PHRASING.find("OF_LIST", said)),
        best=is_best,
    )
