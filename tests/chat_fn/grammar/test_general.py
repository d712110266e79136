import calendar
from datetime import date
from decimal import Decimal

import pytest

from chat_fn.flows.hotel.language import vocabulary
from chat_fn.grammar import calendar_date, english, number, yes_or_no
from chat_fn.grammar.foreign import adds_month
from chat_fn.grammar.numbers import spelled
from chat_fn.grammar.tokens import Lexicon


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Yep!", True),
        ("that’s right, thanks", True),
        ("go ahead", True),
        ("yes, book it", True),
        ("cancel it", None),
        ("nope", False),
        ("No, that isn't right", False),
        ("not yet", False),
        ("yes and no", None),
        ("is that right", None),
        ("no problem", None),
        ("", None),
    ],
)
def test_yes_or_no(text, answer):
    assert yes_or_no(text) is answer


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("42", "42"),
        ("it's ４２.", "42"),
        ("twenty-one", "21"),
        ("a hundred and five", "105"),
        ("two thousand three hundred", "2300"),
        ("fifteen hundred", "1500"),
        ("1,200.50", "1200.5"),
        ("1.5k", "1500"),
        ("zero", "0"),
        ("actually, make it 3", "3"),
        ("could we do four?", "4"),
        ("that one", None),
        ("is it 5", None),
        ("-5", None),
        ("not 5", None),
        ("5 or 6", None),
        ("one two", None),
        ("9" * 5000, None),
    ],
)
def test_number(text, value):
    assert number(text) == (value and Decimal(value))


@pytest.mark.parametrize(
    "text", ["1990-03-14", "3/14/1990", "14/3/1990", "14.03.1990", "March 14th, 1990", "I was born on 14 Mar 1990"]
)
def test_calendar_date(text):
    assert calendar_date(text) == date(1990, 3, 14)


@pytest.mark.parametrize("text", ["March 14", "3/14/90", "2/30/1990", "tomorrow", "not 3/14/1990"])
def test_calendar_date_needs_one_real_date_with_its_century(text):
    assert calendar_date(text) is None


def test_every_phrase_is_written_as_the_tokenizer_gives_it():
    phrases = Lexicon(english.WORDS, vocabulary.WORDS).phrases
    assert [phrase for phrase in phrases if spelled(phrase) != phrase] == []


def test_a_month_supports_its_own_translation_alone():
    spanish = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
    for meant, month in zip(calendar.month_name[1:], spanish.split(), strict=True):
        assert [it for it in calendar.month_name[1:] if not adds_month(f"{it} 3", f"el 3 de {month}")] == [meant]
