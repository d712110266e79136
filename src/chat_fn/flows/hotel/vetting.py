"""Whether a model's words may reach the guest: no amount, code or booking that is not in its facts."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from decimal import Decimal

from chat_fn.flows.hotel.codes import find_code
from chat_fn.flows.hotel.offers import Offer

MAX_CHARACTERS = 1_200

_SPELLED = (
    r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_CURRENCY = r"dollars?|bucks?|cents?|euros?|pounds?|yen|usd|eur|gbp|cad|aud|percent"
_NEVER = re.compile(
    r"[{}<>`]|\b[a-z]+_[a-z_]+\b"  # markup and tool names
    rf"|\b(?:hundred|thousand|half)\b.{{0,30}}\b(?:night|total|price|off|{_CURRENCY})\b"
    rf"|\b(?:{_SPELLED})[ -](?:{_CURRENCY}|(?:a|per) night)\b"
    r"|\b(?:costs?|price|rate|total)\b[^.?!]{0,20}"
    rf"\b(?:hundred|thousand|(?:{_SPELLED})\b(?! (?:bed|night|room)))"
    r"|\b(?:code|reference|(?:confirmation|booking|reservation) (?:number|no|id))\b\W*(?:is|:|#)"
    r"|\b(?:ve|have|has|is|are|re|was|been|now|just|successfully|i|we|booking|reservation)\s+(?:\w+ly )?"
    r"(?:booked|reserved|confirmed|cancell?ed)\b|^\W*(?:booked|reserved|confirmed|cancell?ed)\b|\ball set\b"
    r"|\b(?:i|we)(?:'ll| will|'m| am) (?:now )?(?:book|reserv|cancel)",
    re.IGNORECASE,
)
_HARMLESS_CLAIM = re.compile(r"\bnothing (?:is|has been|was) \w+|\bcan be cancell?ed", re.IGNORECASE)
_CODE_LIKE = re.compile(r"\b(?=[\w-]*\d)(?=[\w-]*[^\W\d])[\w-]{5,}|\b[A-Z]{6,}\b|\b[A-Z]{3,}-[A-Z]{3,}")
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_MEASURE = re.compile(
    r"(?:(?:-|–| to )\d+)?[ -]?(?:min|hour|mile|km|block|degree|acre|year|day|night|bed|guest|people"
    r"|hotel|star|°|[ap]\.?m\b|:\d\d|st\b|nd\b|rd\b|th\b)",
    re.IGNORECASE,
)
_PRICE_TALK = re.compile(
    rf"[%¢£¤¥$₠-⃀]|\b(?:{_CURRENCY}|(?:a|per|each) night"
    r"|nightly|cost|price|rate|total|fee|charge|pay|discount)",
    re.IGNORECASE,
)


def is_grounded(text: str, offers: Sequence[Offer], limits: Collection[Decimal], facts: str) -> bool:
    """`limits` is the guest's budget. `facts` is the other text that numbers may come from."""
    text = "".join(it for it in unicodedata.normalize("NFKC", text) if unicodedata.category(it) != "Cf")
    text = text.replace("’", "'").replace("*", "")
    if len(text) > MAX_CHARACTERS or find_code(text) or _NEVER.search(_HARMLESS_CLAIM.sub("", text)):
        return False
    words = (word for word in _CODE_LIKE.findall(text) if word not in facts)
    if not all(_MEASURE.match(word.lstrip("0123456789")) for word in words):
        return False
    named = [offer for offer in offers if offer.hotel_name.casefold() in text.casefold()]
    amounts = {*limits, *(amount for offer in named or offers for amount in (offer.total, *offer.prices))}
    known = {_value(number) for number in _NUMBER.findall(facts)}
    for sentence in re.split(r"(?<=[.?!])\s|\n", text):
        for number in _NUMBER.finditer(sentence):
            before, after = sentence[: number.start()], sentence[number.end() :]
            is_money = _PRICE_TALK.search(before.rstrip()[-1:]) or _PRICE_TALK.match(after.lstrip(" /"))
            is_other = _MEASURE.match(after) or (_value(number[0]) in known and _is_label(before, sentence))
            if _value(number[0]) not in amounts and (is_money or not is_other):
                return False
    return True


def _is_label(before: str, sentence: str) -> bool:
    """Amid talk of prices, a known number is still no amount if it follows a name: "hotel 3", "August 8"."""
    return not _PRICE_TALK.search(sentence) or bool(
        re.search(r"(?:hotel|number|#|\d,|\b[A-Z][a-z]+) ?$", before)
    )


def _value(number: str) -> Decimal:
    return Decimal(number.replace(",", ""))
