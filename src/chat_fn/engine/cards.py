"""Keeping card numbers out of the store and away from the model."""

import re

REMOVED = "[card number removed]"

# Groups of three digits or more, which leaves dates and lists of small numbers alone; or digit by digit.
_DIGIT_RUN = re.compile(r"\d{3,}(?:[\W_]{1,3}\d{3,})*(?:[ -]\d\d?\b(?!/))?|(?:\d\d?[ ]){7,}\d\d?\b")


def without_cards(text: str) -> str:
    return _DIGIT_RUN.sub(lambda run: REMOVED if _holds_card(re.findall(r"\d+", run[0])) else run[0], text)


def _holds_card(groups: list[str]) -> bool:
    """Do some neighbouring groups make a card number? An expiry date or a security code may be beside it."""
    for start in range(len(groups)):
        digits = ""
        for group in groups[start : start + 19]:
            digits += group
            if len(digits) > 19:
                break
            if len(digits) >= 13 and _passes_luhn(digits):
                return True
    return False


def _passes_luhn(digits: str) -> bool:
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(number // 10 + number % 10 for number in doubled) % 10 == 0
