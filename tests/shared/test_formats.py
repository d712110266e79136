from datetime import date, time
from decimal import Decimal

import pytest
from babel import Locale
from babel.numbers import format_currency, get_currency_symbol

from scripts.locales import conventions_of
from shared.formats import Formats, find_locale

LOCALES = ["en-US", "en-GB", "en-IN", "en-CA", "pt-PT", "pt-BR", "de-DE", "es-ES", "fr-FR", "nl-NL", "sv-SE", "ja-JP"]


@pytest.mark.parametrize("name", LOCALES)
def test_amounts_are_written_as_babel_writes_them(name):
    locale = Locale.parse(name, sep="-")
    assert find_locale(name) == (name, conventions_of(locale)), "run python -m scripts.locales"
    formats = Formats(name, "km", "EUR", get_currency_symbol("EUR", locale))
    for amount in map(Decimal, ["0.5", "130", "1200.05", "12345678.9"]):
        assert formats.money(amount) == format_currency(amount, "EUR", locale=locale)


@pytest.mark.parametrize(
    ("locale", "unit", "written"),
    [
        ("en-US", "mi", "Friday, March 5, 2027 | 3:00 PM | €1,200 | $5.00 USD | 1 mile"),
        ("en_gb", "mi", "Friday, 5 March 2027 | 15:00 | €1,200 | $5.00 USD | 1 mile"),
        ("de-DE", "km", "Friday, 5 March 2027 | 15:00 | 1.200\xa0€ | 5,00\xa0$ USD | 1,61 km"),
    ],
)
def test_the_words_are_english_in_the_locales_order(locale, unit, written):
    formats = Formats(locale, unit, "EUR", "€")
    parts = [formats.day(date(2027, 3, 5)), formats.clock(time(15)), formats.round_money(1200)]
    assert " | ".join([*parts, formats.money(5, "USD"), formats.distance(1.0)]) == written
