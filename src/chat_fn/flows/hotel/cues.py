"""Words of the guest's that bear out what a model says of a message, or contradict it."""

import re

from chat_fn.grammar.numbers import spelled

_WITHOUT = r"(?:lose|drop|cut|skip|scrap|chop|lop|axe|ditch|trim|knock|miss|take off|not need) (?:off )?(?:the|our|my)"
# These are matched in standard spelling, where "can't" is "can not", "two" is "2" and "first" is "1th".
_CUES = {
    "story": r"used to|ago|last (?:time|year)|as a (?:kid|child)|grew up|neighbou?rs?|typing|writing this|right now"
    r"|at the moment|wrong (?:chat|window)|just (?:got back|came|had|finished)|(?:less|cheaper|lower) than i"
    r"|(?:building|house|apartment|office) has",
    "wish": r"needs?|wants?|please|must|prefer|rather|would (?:like|love)|looking|again|this time|bring\w*|coming"
    r"|somewhere(?! in)|something|anything|only|same|make sure|find|keep|so no",
    "unchanged": r"same|unchanged|as planned|stays put",
    "same end": r"(?:departure|check\W*out|leaving|home|return|end)(?: \w+){0,2} (?:remains?|same|unchanged|as planned)"
    r"|still (?:home|leav\w+|check\w* out|head\w*|go\w* home)|same (?:day home|departure|check\W*out|return)",
    "earlier": r"earlier|sooner|(?:week|weekend|month) before|(?:pull|bring|brought)\w* (?:\w+ )?forward"
    r"|mov\w+ (?:\w+ )?up",
    "later": r"(?:week|weekend|month) after|later|postpon\w+|delay\w*|(?:push|put)\w* (?:\w+ )?back|slipped",
    "no first night": rf"(?<!not ){_WITHOUT} 1th night|1th night off",
    "no last night": rf"(?<!not ){_WITHOUT} (?:last|final) night|(?:last|final) night off",
    "checking in": r"check\w*\W*in|arriv\w+",
    "a booking": r"book\w*|reserv\w+|confirm\w*|cancel\w*|already|rooms?|stay\w*|trip|hotels?|places?|with you|through"
    r"|arrang\w+|set up|sorted|made|did|hold\w*|me down|code",
    "leaving": r"(?:fly|go|head|driv|travel|flight)\w* (?:home|back)|check\w* out",
    "the day before": r"(?:com|arriv|get|fly|driv|land|be)\w* (?:\w+ ){0,2}the (?:day|night|evening) before",
    "fewer": r"(?:back|dropp|pull|bow)\w* out|bail\w*|cancel+ed|not (?:make it|com\w+|join\w*)|stay\w* (?:at )?home",
    "more": r"(?<!not )(?:join\w*|tag\w* along|com\w+ (?:too|along|as well)|(?:com|stay|travel)\w* with (?:me|us))",
    "in the party": r"com\w+|join\w*|tag\w*|along|bring\w*|add\w*|invit\w+|count|more|extra|another|plus|too|as well"
    r"|with (?:me|us)|in|gain\w*|make it|go\w*|stay\w*",
    "alone": r"alone|solo|myself|my own|(?:just|only) (?:me|i)|nobody|no 1|1|yours truly|sol[oa]|seule?|allein\w*",
    "the city": r"(?:in|of|around) (?:town|the city)|neighbou?rhoods?|locals|sights\w*|museums?|weather|tourist\w*"
    r"|(?:\w*things?|fun|stuff|much|what) to (?:do|see|visit)|worth (?:seeing|visiting|a \w+|half)",
    "the trip": r"town|city|pack\w*|wear|coat|jacket|umbrella|rain\w*|snow\w*|cold|warm|hot|season|time of year"
    r"|local\w*|get around|bus(?:es)?|trains?|trams?|transit|transport\w*|hik\w+|parks|trips?|shop\w*|nightlife"
    r"|eat|food|visit\w*|see\w*|explor\w+|garden\w*|zoo|kids busy|nearby|around there",
    "rooms": r"\w*rooms?|doors?|priva\w+|walls?|habitaci\w+|chambres?|\w*zimmer|camer[ae]|quartos?",
    "apart": r"(?:not|never|no way) (?:\w+ ){0,3}(?:same|shar\w+) (?:a |the )?(?:bed|mattress)",
    "in or out": r"\w*doors?|inside|outside|under|roof|cover\w+|open|sky|sun\w*|tan|rain\w*|pour\w+|cold|chilly"
    r"|weather|winter|heated",
    "whole stay": r"(?:for|cover) (?:the|all|both)(?: \w+)? nights|(?:put|all) together|in total|(?:whole|entire) \w+",
    "nightly": r"(?:a|1|per|each|every) night|nightly",
    "a charge": r"bill|costs?|fees?|pay\w*|money|surcharge|charged|(?:extra|any|a) charge|set me back",
    "rise": r"(?:another|extra|up by) (?:\W )?[0-9]+|[0-9]+ (?:\w+ )?(?:more|extra)(?! than)",
    "the cheapest": r"cheap\w*|pric\w+|costs?|budget|\w*expens\w+|afford\w*|money|wallet|least|lowest|bottom|bargain"
    r"|dollars?|damage|barat[oa]|cher|g.nstig\w*|billig\w*|econ.mic\w*",
    "the dearest": r"dear\w*|pric\w+|expens\w+|cost\w*|fanc\w+|posh\w*|swank\w*|luxur\w+|splash|splurg\w+|top",
    "the closest to the airport": r"airport|flights?|planes?|terminal|runway|fly\w*|a.r[oe]op\w+|flughafen",
    "the closest to downtown": r"\w*town|cent(?:er|re|ral|ro)|middle|heart|action|city|zentrum",
}


def cue_in(text: str, name: str) -> str:
    """The words that give this cue, or nothing."""
    found = re.search(rf"\b(?:{_CUES[name]})\b", spelled(text))
    return found[0] if found else ""
