"""The readers of one value, which any flow's form uses."""

from datetime import date, time

import pytest

from chat_fn.grammar import (
    calendar_date,
    clock_time,
    email_address,
    numbers_in,
    one_of,
    person_name,
    phone_number,
    position,
)

TODAY = date(2027, 1, 2)  # a Saturday


def cases(expected, refused=()):
    return pytest.mark.parametrize(("text", "value"), [*expected.items(), *((text, None) for text in refused)])


@cases(
    {
        "tomorrow": "2027-01-03",
        "I'd like to come tomorrow, please": "2027-01-03",
        "actually, make it Friday": "2027-01-08",
        "no, Friday": "2027-01-08",
        "could I come on Friday?": "2027-01-08",
        "can we do Friday": "2027-01-08",
        "Friday works for me": "2027-01-08",
        "I can do next Friday": "2027-01-08",
        "March 3": "2027-03-03",
        "in two weeks": "2027-01-16",
        "the 9th": "2027-01-09",
        "Jan 1": "2028-01-01",
        "3 March 2020": "2020-03-03",
        "last Friday": "2027-01-01",
    },
    ["not Friday", "no Friday", "I can't do March 5", "Friday?", "is Friday ok", "Friday if it rains", "Feb 30",
     "Monday or Friday", "March 3 to 5", "before Friday", "until Friday", "Monday, March 3", "in 9999999 weeks",
     "just a second", "anything but Friday", "change from Friday", "I work Friday", "I have work on Friday"],
)  # fmt: skip
def test_calendar_date(text, value):
    assert calendar_date(text, TODAY) == (value and date.fromisoformat(value))


@cases(
    {
        "yesterday": "2027-01-01",
        "today": "2027-01-02",
        "last Friday": "2027-01-01",
        "last Saturday": "2026-12-26",
        "on Monday": "2026-12-28",
        "March 3": "2026-03-03",
        "the 31st": "2026-12-31",
        "Feb 29": "2024-02-29",
        "three days ago": "2026-12-30",
        "3/14/90": "1990-03-14",
        "I was born on 14 March 1990": "1990-03-14",
    },
    ["Feb 30", "not yesterday"],
)
def test_a_past_date(text, value):
    assert calendar_date(text, TODAY, past=True) == (value and date.fromisoformat(value))


@cases(
    {
        "9:30": "09:30",
        "9:05": "09:05",
        "07:15": "07:15",
        "15:00": "15:00",
        "3pm": "15:00",
        "at 3 p.m., please": "15:00",
        "9.30am": "09:30",
        "930 am": "09:30",
        "12am": "00:00",
        "12:30 pm": "12:30",
        "half past two in the afternoon": "14:30",
        "quarter to 12 am": "23:45",
        "quarter to one pm": "12:45",
        "nine thirty in the morning": "09:30",
        "seven o'clock tonight": "19:00",
        "noon": "12:00",
        "how about midnight?": "00:00",
    },
    ["at 7", "7", "2:30", "half past two", "25:00", "9:75", "15 am", "not 3pm", "before 3pm", "5 to 7 pm", "3pm or 4pm",
     "is 3pm free?", "3pm tomorrow", "9:5"],
)  # fmt: skip
def test_clock_time(text, value):
    assert clock_time(text) == (value and time.fromisoformat(value))


@cases(
    {"2": 2, "#2": 2, "number 2": 2, "the second one": 2, "second": 2, "I'll take 2": 2, "option three please": 3,
     "let's go with the first": 1, "one": 1, "the last one": -1},
    ["0", "2.5", "not 2", "1 or 2", "2?", "that one", "one second", "just a second", "2 people", "I'd like one more"],
)  # fmt: skip
def test_position(text, value):
    assert position(text) == value


def test_numbers_in():
    assert numbers_in("not the 3rd: twenty-one, or 1,200.5 on the second") == [3, 21, 1200.5, 2]


SIZES = ["small", "large", "extra_large"]
SLOTS = [
    "Tuesday, March 3 at 9:30 AM with Dr Okafor",
    "Monday, March 9 at 3:30 PM with Dr Lindqvist",
    "Monday, March 9 at 4:00 PM with Dr Lindqvist",
]


@pytest.mark.parametrize(
    ("options", "text", "index"),
    [
        (SIZES, "a large one please", 1),
        (SIZES, "Extra-large", 2),
        (SIZES, "make it extra large", 2),
        (SIZES, "not large", None),
        (SIZES, "small or large", None),
        (SIZES, "is the large good?", None),
        (SIZES, "large with olives", None),
        (["check-up", "cleaning"], "I need a checkup", 0),
        (["check-up", "cleaning"], "check up", 0),
        (["check-up", "cleaning"], "what's up", None),
        (["checking", "savings"], "my savings", 1),
        (["onions", "no onions"], "no onions", 1),
        (["onions", "no onions"], "onions please", 0),
        (["no onions", "olives"], "onions", None),
        (["good", "bad"], "Good, thanks", 0),
        (["1 topping", "2 toppings"], "that one", None),
        (["Open on Sundays?", "Prices"], "Open on Sundays?", 0),
        (["C", "C++", "C#"], "c++ please", 1),
        (SLOTS, "the 9:30", 0),
        (SLOTS, "Dr Okafor", 0),
        (SLOTS, "with doctor okafor on tue", 0),
        (SLOTS, "March 3rd", 0),
        (SLOTS, "15:30", 1),
        (SLOTS, "Monday at 4", 2),
        (SLOTS, "the 4pm one", 2),
        (SLOTS, "Monday", None),
        (SLOTS, "9:30 pm", None),
        (SLOTS, "Tuesday at 4pm", None),
        (SLOTS, "the third one", None),
        (SLOTS, "I am", None),
        (SLOTS, "3", None),
        (SLOTS, "the 3rd one", None),
    ],
)
def test_one_of(options, text, index):
    assert one_of(text, options) == index


NAMES = ["will smith", "José Núñez", "Minh Do", "Jo O'Doe", "Ludwig van der Berg", "May Chen", "李明",
         "Dr. Ann Lee Jr.", "Ann", "April", "J. R. Okoye", "Mary-Kate Long", "ahmed", "अनिल कुमार",
         "Tom Best", "ANN LEE", "Do Van Minh",
         "He Wei", "Ann A. Lee", "Nguyen Van An", "Ann Lee, Jr.", "tom long", "Kim So Young"]  # fmt: skip
NO_NAMES = ["Not Sure", "Hold On", "Just Browsing", "I'm tired", "I'm exhausted", "Meu nome é Carla Souza", "yes",
            "Me llamo Ana Ruiz", "why do you ask", "tomorrow", "Friday", "will do", "Start Over", "Ann?", "not Ann",
            "ann@example.com", "R2D2", "two", "Ann and Tom", "large pepperoni", "Good Morning", "no thanks", "",
            "Go Away", "Never Mind", "ok", "forget it", "rather not say", "Sounds Good", "one moment"]  # fmt: skip


@cases(
    {name: name for name in NAMES}
    | {
        "it's Ann Lee.": "Ann Lee",
        "sure, Ann Lee, thanks": "Ann Lee",
        "i'm ann lee": "ann lee",
        "Name: Bo Li": "Bo Li",
    },
    NO_NAMES,
)
def test_a_name_that_was_asked_for(text, value):
    assert person_name(text, expected=True) == value


@cases(
    {"I'm Ann Lee": "Ann Lee", "my name is ann lee": "ann lee", "Hi, this is Tom Becker": "Tom Becker"},
    ["Ann Lee", "I'm starving", "I'm Vegan", "this is outrageous", "it's Margherita", "my name is not Ann",
     "my dog's name is Rex", "I'm in Lisbon", "I'm Looking Around", "call me back", "call me asap"],
)  # fmt: skip
def test_a_name_that_was_not_asked_for(text, value):
    assert person_name(text, expected=False) == value


@cases(
    dict.fromkeys(
        ["ann@example.com", "it's ann@example.com.", "my e-mail is <ann@example.com>", "reach me at ann@example.com"],
        "ann@example.com",
    )
    | {"jo.o'doe+x@mail.example.co.uk": "jo.o'doe+x@mail.example.co.uk"},
    ["ann@gmail", "ann@example.c", "ann..lee@example.com", "not ann@example.com", "is it ann@example.com?",
     "a@example.com or b@example.com", "ann@@example.com"],
)  # fmt: skip
def test_email_address(text, value):
    assert email_address(text) == value


@cases(
    {phone: phone for phone in ["+1 503 555 0100", "(503) 555-0100", "+44 (0)20 7946 0000", "06 12 34 56 78"]}
    | {"call me on 503.555.0100 ext 4, thanks": "503.555.0100 ext 4", "my phone number is 555-0100.": "555-0100"},
    ["2027-03-05", "5.3.2027", "03/05/2027", "20270305", "4012 8888 8888 1881", "3782 822463 10005", "12345",
     "1 2 3 4 5 6 7", "$1500000", "not 503 555 0100"],
)  # fmt: skip
def test_phone_number(text, value):
    assert phone_number(text) == value
