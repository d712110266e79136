"""Who is staying. People count only where the message says that they are, and ages never count."""

from collections.abc import Sequence
from typing import NamedTuple

from chat_fn.flows.hotel.language.fields import Fields, Stock, Unclear, flat, given
from chat_fn.flows.hotel.meaning import Doubt, Scene
from chat_fn.grammar.rules import Rule
from chat_fn.grammar.tokens import Token, has, values

LARGEST_UNNAMED_PARTY = 12  # "a suite for 200" is a price
PARTY_TAGS = "PARTY GROUP YOUNG JOINING"


class Who(NamedTuple):
    """`adults` are counted with the speaker among them, as in "2 adults". `companions` are beside the speaker."""

    adults: int = 0
    companions: int = 0
    children: int = 0
    babies: int = 0
    speakers: int = 0  # 1 for "me"; 2 for the parents of "our kids"
    assumed: int = 0  # "with two kids" does not say how many adults
    uncounted: int = 0  # "the kids"
    couples: int = 0
    unnamed: int = 0  # "she", who may be a dog

    @property
    def size(self) -> int:
        return (self.adults or self.speakers) + self.companions + self.children + self.babies


class Party(NamedTuple):
    guests: int
    babies: int = 0
    couples: int = 0


def _counted(kind: str, count: int = 1) -> Who:
    return Who(**{kind: count})


def _aged(age: int, months: object = None) -> Who:
    return Who(babies=1) if age < (24 if months else 2) else Who(children=1)


def _together(first: Who, last: Who, others: Sequence[object] = ()) -> Who:
    members = [first, *(other for other in others if isinstance(other, Who)), last]
    return Who(*map(sum, zip(*members, strict=True)))


def _with_speaker(who: Who) -> Who:
    return who._replace(speakers=1)


def _brought(who: Who, our: object = None) -> Who:
    if who.speakers or who.adults or who.companions:
        return _with_speaker(who)
    return who._replace(speakers=2 if our else 1, assumed=1)


def _small(size: int) -> int | None:
    return size if 0 < size <= LARGEST_UNNAMED_PARTY else None


_KIND = "little|small|young|older|elderly|teenage|adult|grown|best|other|more|x*"
# These run before the dates are read, so that "in June 2 adults" holds no date.
PEOPLE = (
    Rule("JOINING", "count=COUNT more|extra|additional PEOPLE|adult|adults|kid|kids|child|children",
         "count=COUNT more is|are joining|coming us?", "another|extra|additional PEOPLE|adult",
         "add count=COUNT PEOPLE|adult|adults",
         build=lambda count=1: Who(companions=count)),
    Rule("JOINING", "count=COUNT less|fewer PEOPLE|adult|adults", "count=COUNT PEOPLE|adult less|fewer",
         build=lambda count: Who(companions=-count)),
    Rule("COUNT", "<of|and|with|for a couple of", build=lambda: 2),
    Rule("OTHERS", "1 of_us"),
    Rule("PARTY", "<just|only|is|be|for us size=COUNT", "us size=COUNT only", build=_small),
    Rule("PARTY", "the? both|pair of_us", build=lambda: 2),
    Rule("PARTY", "<are|be|as a trio", build=lambda: 3),
    Rule("PARTY HEADS OURS", "it=COUNT of_us"),
    Rule("PARTY HEADS", "it=COUNT PEOPLE"),
    Rule("PARTY", "party|family|group|team of it=COUNT|HEADS", "sleeps|sleep|fits|accommodate|accommodates it=COUNT",
         "it=COUNT|HEADS in ARTICLE party|group|family", "number of PEOPLE is|:|will|be* it=COUNT",
         "PEOPLE|party|group size? :|x it=COUNT", "headcount is|of|:? it=COUNT"),
    Rule("AGED", "age=COUNT year|years|yr|yrs|y old|olds", "age=COUNT yo", "age=COUNT months=month|months old|olds",
         build=_aged),
    Rule("WHO", "count=COUNT couples", build=lambda count: Who(adults=2 * count, couples=count)),
    Rule("WHO", "kind=MEMBERS : count=COUNT", f"count=COUNT {_KIND} kind=MEMBERS", build=_counted),
    Rule("WHO", "my|our|the twins", "my|our twin MEMBERS", build=lambda: Who(children=2)),
    Rule("IDLE", "no|without MEMBERS"),
    Rule("WHO", "<a|an|my|our|1 it=AGED MEMBER|PARTNER?"),
    Rule("WHO", f"<a|an|my|our|the|and|with|plus|+ {_KIND} kind=MEMBER boy|girl|son|daughter?", build=_counted),
    Rule("WHO", f"<a|an|my|our|his|her|and|with|plus|+|,|me {_KIND} count=PARTNER", "<,|and|with the count=PARTNER",
         build=lambda count: Who(companions=count)),
    Rule("WHO", "count=PARTNER and i|me|myself", build=lambda count: Who(companions=count, speakers=1)),
    Rule("JOINING", "count=PARTNER is|are|will|be+ coming|come too|as_well", build=lambda count: Who(companions=count)),
    Rule("WHO", f"<my|our|the|and|with|some {_KIND} MEMBERS|family", build=lambda: Who(uncounted=1)),
    Rule("WHO", "just|only little_old? me|myself|for_me", "me|myself|for_me only", "<THING|is|be for myself",
         build=lambda: Who(speakers=1)),
    Rule("PARTY", "ALONE", "a? single person|traveler|traveller", build=lambda: 1),
)  # fmt: skip

_AND = "and|,|with|plus|+|ARTICLE|his|her|both|1"
_AGES = "COUNT|AGED"
# Only after the dates have been read is a number that is left over an age, or a number of people.
GROUPS = (
    Rule("IDLE", f"aged|ages|age are|is|:? {_AGES} , {_AGES} ,? and {_AGES}",
         f"aged|ages|age are|is|:? {_AGES} and|,|TO {_AGES}", f"aged|ages|age is|:? {_AGES}",
         f"<WHO (|,|-|who|are* {_AGES} , {_AGES} and {_AGES} )?", f"<WHO (|,|-|who|are* {_AGES} and|, {_AGES} )?",
         f"<WHO (|is {_AGES} )?", "<WHO both|all|,? AGED",
         f"<WHO ,? they are both? {_AGES}"),
    Rule("IDLE", "<WHO both|all|,? under|over size=COUNT", build=lambda size: size <= 21 or None),
    Rule("PARTY", "<WHO|PARTY a couple", "<are|for|as|just a couple", "the 2 of_us", build=lambda: 2),
    Rule("OTHERS", "MEETING up|with|ARTICLE* WHO|PARTY",
         "OCCASION|meeting_room|conference_room|table for|of PARTY|WHO|COUNT",
         "OCCASION with PARTY", "PARTY|WHO in|for? each|per_room", "COUNT or|TO PARTY|WHO", "PARTY at the OCCASION",
         "leave|leaving ARTICLE? WHO with ARTICLE? WHO", "WHO but they are staying with ARTICLE? WHO"),
    Rule("OTHERS", "size=COUNT UNKNOWN|MEASURE", "size=COUNT or|TO LENGTH", build=_small),
    Rule("WHO", "<WHO it=AGED"),
    Rule("OTHERS", "<, the who=WHO have|has|are|is|will", build=lambda who: who.uncounted or None),  # a new sentence
    Rule("WHO", "count=HEADS and|plus|+ ARTICLE? last=WHO",
         build=lambda count, last: None if last.adults else last._replace(adults=count)),
    Rule("WHO", "count=COUNT and|plus|+ a|an|our|my last=WHO",
         build=lambda count, last: last._replace(adults=count) if last.size == last.children + last.babies else None),
    Rule("WHO", f"first=WHO others=WHO|{_AND}* last=WHO", build=_together),
    Rule("WHO", f"me|for_me|myself|i {_AND}+ who=WHO", "<,|is|just me who=WHO",
         "who=WHO ,? and|plus|+ i|me|myself", build=_with_speaker),
    Rule("WHO", f"first=WHO others={_AND}+ last=WHO", build=_together),
    Rule("WHO", "first=WHO are|will|be+ bringing|taking|bring ARTICLE? last=WHO",
         build=lambda first, last: _together(first, last) if first.speakers and not last.uncounted else None),
    # "With two kids in college" tells of a life, and not of a party.
    Rule("OTHERS", "who=WHO in|at UNKNOWN", build=lambda who: 0 < who.children == who.size or None),
    Rule("WHO", "he|she", build=lambda: Who(companions=1, unnamed=1)),
    Rule("OTHERS", "WHO|PARTY ,? and|plus my|our|his|her|their|the|both+ UNKNOWN|twins"),  # more are coming, but who?
    Rule("JOINING", "add|adding|plus ARTICLE? it=WHO",
         "it=WHO is|are|will|be|now|also* coming|come|staying now? too|as_well",
         "it=WHO is|are|will|be|now|also* joining|join us|me?",
         "it=WHO is|are|will|be* tagging|coming along", "it=WHO UNKNOWN UNKNOWN? is coming too|as_well",
         "also bringing|have ARTICLE? it=WHO"),
    Rule("WHO", "with|bringing|taking our=our who=WHO", "with|bringing|taking ARTICLE? who=WHO",
         "<i come_with ARTICLE? who=WHO",
         "who=WHO is|are|will|be* coming|come|traveling|travelling? with_me", build=_brought),
    Rule("OTHERS", "who=WHO is|are coming", build=lambda who: None if who.adults or who.speakers else True),
    Rule("GROUP", "who=WHO", build=lambda who: who if who.adults or who.speakers else None),
    Rule("GROUP", "<THING|ROOM|ROOMS|BOOK|is|LENGTH|DATE|SPAN|ARRIVAL for ARTICLE? who=WHO", "<we are who=WHO",
         build=lambda who: who if who.companions else None),
    Rule("YOUNG", "who=WHO", build=lambda who: who if who.children or who.babies else None),
    Rule("PARTY FOR", "for size=COUNT", build=_small),
    Rule("PARTY", "<we|there are|will|be|is+ just|only|now|in? size=COUNT",
         "that|which makes us|it? size=COUNT|HEADS",
         "<JOINING ,? so that? is|makes? size=COUNT",
         "<JOINING|WHO FILLER|ALSO|ARRIVE|UNKNOWN|now|just|along|,* so that|it is|makes size=COUNT", build=_small),
)  # fmt: skip


def party_in(tokens: list[Token], known: int | None = None) -> Party | None:
    """The party in tokens rewritten by PEOPLE and GROUPS, if they settle it. `known` is its size so far."""
    totals = set(values(tokens, "PARTY"))
    groups: list[Who] = values(tokens, "GROUP")
    joining: list[Who] = values(tokens, "JOINING")
    group = max(groups, key=lambda who: who.size, default=Who())
    if not (group.children or group.babies):
        for young in values(tokens, "YOUNG"):  # "2 adults, March 5 to 8, 1 child"
            group = _together(group, young)
    if len(totals) > 1:
        return None
    if totals:
        return Party(max(*totals, group.size), group.babies, group.couples)
    if not groups:
        if not (joining and known):
            return None
        group = Who(adults=known)
    if group.assumed and known and known > group.size:
        return Party(known)  # "with three teenagers, we need breakfast" tells nothing new
    for who in joining:
        group = _together(group, who)
    return Party(group.size, group.babies, group.couples) if group.size > 0 and not group.uncounted else None


def party_fields(tokens: list[Token], scene: Scene, _: Stock) -> Fields:
    if has(tokens, "FOR") and not has(tokens, "LENGTH SPAN DEPARTURE"):
        if scene.asked == "check_out":
            return {"nights": values(tokens, "FOR")[0]}
        if has(tokens, "DATE ARRIVAL") and not has(tokens, "THING ROOM ROOMS BOOK"):
            raise Unclear  # "March 5 for 3": nights, or people?
    has_a_pet = any("pet" in key.lower() for key in flat(values(tokens, "AMENITY")))
    if has_a_pet and any(who.unnamed for who in values(tokens, "GROUP") + values(tokens, "JOINING")):
        return {}
    party = party_in(tokens, scene.guests)
    if party is None:
        is_uncounted = scene.has_booking and not scene.guests and has(tokens, "JOINING")
        raise Unclear(Doubt("party") if is_uncounted else None)
    return given(guests=party.guests, babies=party.babies or None)
