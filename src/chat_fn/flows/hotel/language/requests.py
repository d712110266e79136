"""Wishes that no search can meet: those that the hotel should hear, and those that no hotel could act on."""

import re
from collections.abc import Sequence

from chat_fn.flows.hotel.language.phrasing import Phrasing, standard
from chat_fn.flows.hotel.meaning import Request

_NOTE = (
    r"(?is)\b(?:(?:special )?(?:notes?|requests?) ?:|please note|(?:add|leave|make) a note|note that"
    r"|pass (?:(?:it|this|that) )?(?:on|along)|(?:tell|inform) (?:the hotel|them|reception)"
    r"|let (?:the hotel|them|reception) know)[ :,-]{0,3}(?:(?:to the hotel|that|saying)\b[ :,]{0,2}){0,2}(?P<note>.*)"
)
_LABELLED = (
    # After these words, "note:" only opens a remark.
    r"(?i)(?<!please )(?<!one )(?<!side )(?<!quick )(?P<bracket>\()?\b(?:(?:special )?note|special request)s?"
    r"(?: (?:for|to) the hotel)? ?:\s{0,3}(?P<note>(?(bracket)[^)\n]*|.*))"
)
_CLOSING_COMMAND = r"(?i)[,.;] {0,3}(?:(?:and|then|now|please) ){0,2}(?:search|book #?\d{1,3})(?: please)?[.! ]{0,3}$"

_PHRASING = Phrasing(
    CLOCK=r"\d+(?:\.\d+| : \d+)? (?:[ap] ?m|[ap] \. m|o ?clock), \d+ : \d\d, midnight, noon, midday, "
    r"(?:at|around|after|before|by|about) (?:\d\d?|six|seven|eight|nine|ten|eleven)(?= ish| at night| in the|$)",
    HOUR="CLOCK, late(?:ish)?, early, (?:in the|at) (?:morning|afternoon|evening|night), after dark",
    COMING=r"arriv\w+, check(?:ing)? (?:in|out), get(?:s|ting)? (?:in|there|to the hotel), be there, land(?:s|ing)?, "
    r"com(?:e|ing)(?: in)?, (?:show|turn)(?:ing)? up, leav(?:e|ing), depart\w*, flight, eta, reach\w*",
    TIMING="COMING ~ HOUR, (?:CLOCK|late|later|early|earlier) (?:night )?(?:arrival|check in|check out|flight|"
    "departure), (?:be|running) (?:a bit |very |quite )?late",
    SHIFT="(?:days?|nights?|weeks?) (?:early|late), (?:early|late) (?:next|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|"
    r"nov|dec)\w*",
    BEDDING=r"cots?, cribs?, bassinet, pack (?:n|and) play, high ?chair, roll ?away, (?:extra|sofa|camp|baby|spare|"
    r"additional|folding) ?beds?, pull out, pillows?, blankets?, towels, duvet, mattress, bedding",
    POSITION=r"quiet\w*, peaceful, noise, noisy, light sleeper, "
    "(?:a|with|nice|good|great|river|city|mountain|sea|ocean|garden|lake|water) views?, views? of, overlooking, "
    "facing, floors?, upstairs, downstairs, elevators?, (?:the|a) lift, stairs, corner room, "
    "next (?:door )?to each other, (?:spacious|big|large) room",
    OCCASION=r"anniversary, birthday, honeymoon, celebrat\w+, propos(?:e|al|ing), champagne, bubbly, prosecco, "
    "(?:some|with|for) (?:flowers|roses), flowers in, cake, balloons, bottle of, romantic",
    HEALTH=r"\w*allerg\w+, asthma, gluten, co?eliac, vegan, vegetarian, halal, kosher, lactose, dairy, feathers?, "
    "dietary, pregnant, (?:service|guide|assistance) (?:dog|animal), deaf, blind, hard of hearing",
    SMOKING=r"(?<!non )(?<!no )(?<!not )(?<!not a )(?:smoking (?:room|area|allowed)|smokers?|(?:i|we|to|can) smoke)",
    FACILITY="spa, sauna, jacuzzi, hot tub, steam room, massages?, laundry, washer, washing machine, dry cleaning, "
    "iron, balcon(?:y|ies), patio, (?:a|roof|rooftop|with) terrace, bath ?(?:tub)?, tub, shower, en ?suite, "
    "(?:private|own) bathroom, fridge, refrigerator, mini ?(?:bar|fridge), microwave, (?<!the )kettle, "
    r"coffee (?:maker|machine), hair ?dryer, air ?con\w*, a / c, ac, (?:a|work) desk, a safe, fireplace, "
    r"(?:a|hotel|rooftop) bar, playground, babysit\w+, luggage, (?:store|leave|drop|hold) ~ bags, "
    "(?:bike|bicycle|ski) storage, wake up call, invoice, receipt",
    FAVOUR="^(?:can|could|would) (?:they|you|the hotel) (?:please |possibly )?(?:have|put|leave|arrange|organi[sz]e)",
    STORY="(?:last|previous) (?:hotel|place|room|time) ~ (?:was|were|had)",
    WITHDRAWAL="^(?:(?:actually|please|oh|sorry|i|we|do|will|can|could|you|,) )*(?:forget(?: about)?|remove|delete|"
    "drop|cancel|scrap|skip|never ?mind|no need for|(?:not|no longer) need)",
    AVOIDING=r"no, not, without, away, \w*allerg\w+",
    ASIDE="actually, please, no, a, an, the, my, our, that, all, any ?more, after, now, thanks, about, for, NOTES",
    NOTES="notes?, requests?",
    STANDING=r"stars?, rat(?:ed|ings?), reviews?, luxur\w+, upscale, upmarket, posh, high end, classy, five star",
    DISTRICT=r"(?:north|south|east|west)(?:ern| ?east| ?west|side)?, neighbou?rhood, district, suburbs?, waterfront, "
    r"riverside, old town, part of town, (?:safe|nice|good) area",
)


def take_notes(text: str) -> tuple[list[Request], str]:
    """The rest of each line after "note:", whatever it holds but a closing command, and the message without them."""
    notes, rest, start = [], "", 0
    for labelled in re.finditer(_LABELLED, text):
        note = re.sub(_CLOSING_COMMAND, "", labelled["note"])
        if any(map(str.isalnum, note)):
            notes.append(Request(note.strip()))
            rest += text[start : labelled.start()].rstrip(" ,;")
            start = labelled.start("note") + len(note)
            start += text.startswith(")", start)
    return notes, (rest + text[start:]).lstrip(".").strip(" ,;\n")


def read_request(text: str) -> Request | None:
    """The request in a run of words that states no wish that a search can meet."""
    if (noted := re.search(_NOTE, text)) and any(map(str.isalpha, noted["note"])):
        return Request(noted["note"].strip())
    said = _PHRASING.without("SHIFT", standard(text))
    if _PHRASING.find("STORY", said):
        return None
    if _PHRASING.find("TIMING, BEDDING, POSITION, OCCASION, HEALTH, SMOKING, FACILITY, WITHDRAWAL ~ NOTES", said):
        return Request(text.strip())
    if _PHRASING.find("STANDING, DISTRICT", said):
        return Request(text.strip(), can_pass_on=False)
    return None


def is_a_favour(text: str) -> bool:
    """Whether a question only asks the hotel to lay something on: "could they have some champagne waiting?"."""
    says = _PHRASING.about(standard(text))
    return says("FAVOUR") and says("OCCASION, BEDDING")


def withdrawn(request: str, notes: Sequence[str]) -> list[str] | None:
    """The notes that words such as "forget the cot" take back, or None if they are a note themselves."""
    said = standard(request)
    subject = set(filter(str.isalnum, _PHRASING.without("ASIDE", _PHRASING.without("WITHDRAWAL", said)).split()))
    meant = [note for note in notes if subject <= set(standard(note).split())]
    if _PHRASING.find("WITHDRAWAL", said):
        # One that matches no note may be for the hotel: "please remove the feather pillows".
        return meant if meant or not subject else None
    # "No cot" takes back "a cot", but "no feathers" only repeats "allergic to feathers".
    wished = [note for note in meant if not _PHRASING.find("AVOIDING", standard(note))]
    return wished if wished and subject and _PHRASING.find("^(?:actually )?no", said) else None
