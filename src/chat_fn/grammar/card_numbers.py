"""Keeping card numbers out of the store and away from the model."""

import re

REMOVED = "[card number removed]"
FEWEST_DIGITS = 14

# Patterns are kept as text, so that they are compiled on first use.
# In one piece; in blocks that begin with four digits; or one or two digits at a time. "+" marks a phone.
_WRITTEN = (
    r"(?<![+\d])(?=(\d{14,23}|\d{4}(?:\d{4})?(?:[\W_]{1,6}\d{4,12}){1,3}(?:[\W_]{1,6}\d{1,3}){0,2}"
    r"|\d(?:[\W_]{1,3}\d){13,18}|\d\d(?:[\W_]{1,3}\d\d?){6,9}))"
)
# Each network's first digits and lengths: Visa, Mastercard and Mir, Amex, Diners, then JCB and the rest.
# No card that is still issued has 13 digits, as an EAN does.
_ISSUED = r"4\d{15}(?:\d{3})?|2[2-7]\d{14}|3[47]\d{13}|3[0689]\d{12}|(?:35|[568]\d)\d{14}(?:\d{3})?"
# One number in ten passes a card's checksum by chance, so what is plainly another kind of number is left alone.
_IDENTIFIER = r"""(?ix)
    \b [0-9a-f]{8} (?:-[0-9a-f]{4}){3} - [0-9a-f]{12} \b
  | \b (?=\d{0,63}[a-f]) [0-9a-f]{32,64} \b
  | \b (?:invoice|inv|ean|gtin|upc|barcode|isbn|sku|tracking|imei|serial)
    (?:[\W_]{0,3}(?:number|num|no|nr|id|code|is)){0,2} [\W_]{0,4} \d{14,23} \b
"""
_LABEL = r"(?:exp(?:iry|ires|iration|iring)?|valid\ (?:thru|through|until)|cv[vcn]2?|cid|csc|(?:security\ )?code|pin)"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_LABELLED = rf"""
    (?<![a-z]) {_LABEL} (?:\W{{1,3}}(?:date|number|is|on|in|of)){{0,2}} \W{{0,4}}
    (?: \d\d?\ ?[/.-]\ ?\d{{2,4}} | \d\d\ \d\d | {_MONTH}\W{{1,2}}\d{{2,4}} | \d{{3,4}} ) (?!\d)
"""
# With no label, an expiry date or a code counts only straight after the card, and not as part of a date or a price.
_BARE = r"""
    (?: (?:[01]?\d\ ?/\ ?|[01]\d[ -]) (?:20)?\d\d (?:[/-]\d{3})? | \d{3,4} )
    (?! [/.-]?\d | \ (?:a|per|dollars|euros|pounds)\b )
"""
_JOINT = r"[\W_]{0,6} (?:(?:and|with|the|my|its|it)\W{1,3}){0,3}"
_AFTER = rf"(?ix) \d{{0,9}} (?: {_JOINT} {_LABELLED} | [\s,;|/-]{{1,6}} {_BARE} ){{0,3}}"


def without_cards(text: str) -> str:
    """The text with each card number replaced, and with it any expiry date or security code."""
    if sum(map(str.isdigit, text)) < FEWEST_DIGITS:
        return text
    # Identifiers are blanked at their own length, so that offsets hold for the text itself.
    searched = re.compile(_IDENTIFIER).sub(lambda match: "x" * len(match[0]), text)
    kept, end = [], 0
    for run in re.compile(_WRITTEN).finditer(searched):
        if run.start() >= end and (length := _length_of_card(run[1])):
            kept.append(text[end : run.start()])
            end = run.start() + length
            if details := re.compile(_AFTER).match(text, end):
                end = details.end()
    if not kept:
        return text
    # Once there is a card, a labelled detail is its own wherever it stands.
    return REMOVED.join(re.compile(f"(?ix){_LABELLED}").sub("", piece) for piece in [*kept, text[end:]])


def _length_of_card(run: str) -> int:
    """How many characters at the start of the run are a card number. Other digits may follow it."""
    found = list(re.finditer(r"\d", run))
    digits = "".join(str(int(digit[0])) for digit in found)
    for count in (19, 16, 15, 14):
        card = digits[:count]
        if re.fullmatch(_ISSUED, card) and _passes_luhn(card):
            return found[len(card) - 1].end()
    return 0


def _passes_luhn(digits: str) -> bool:
    """Double every second digit from the right. The sum of all the digits is then a multiple of ten."""
    doubled = (2 * int(digit) if place % 2 else int(digit) for place, digit in enumerate(reversed(digits)))
    return sum(number // 10 + number % 10 for number in doubled) % 10 == 0
