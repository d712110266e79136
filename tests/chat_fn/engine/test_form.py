"""Forms, with no model and with one."""

from datetime import date, time
from typing import Literal

import pytest
from pydantic import Field, model_validator

from chat_fn.engine import Email, End, Form, FutureDate, Inputs, PersonName, Phone, go
from chat_fn.engine.wording import FILTERS
from frontdesk.testing import Conversation, ModelUnavailable, ScriptedModel, pointing
from tests.chat_fn.engine.flows import flow_of

TODAY = date(2027, 3, 1)  # a Monday
ANN = {"name": "Ann Lee", "email": "ann@example.com", "day": date(2027, 3, 3)}


class Recorded(Form):
    async def submitted(self, turn):
        turn.services.update(self)
        return go(End)


class Details(Recorded):
    name: PersonName
    email: Email
    day: FutureDate


class Table(Recorded):
    guests: int = Field(ge=1, le=8, description="How many of you are there?")
    day: FutureDate
    at: time = Field(title="Time")
    seating: Literal["inside", "terrace"]
    high_chair: bool
    phone: Phone | None
    note: str


class Hire(Recorded):
    start: FutureDate
    end: FutureDate

    @model_validator(mode="after")
    def _in_order(self):
        if self.end <= self.start:
            raise ValueError("the end must come after the start")
        return self


class Pizza(Recorded):
    toppings: list[str]


def talk(form, *messages, script=None):
    """The last reply, and what was submitted."""
    submitted = {}
    model = None if script is None else ScriptedModel(*script)
    with Conversation(flow_of(form, services=submitted), model, today=TODAY) as chat:
        return [chat.say(message) for message in messages][-1], submitted


def pointing_at(**quotes):
    """By field, the words, or the words and their plain version."""
    pairs = {field: quote if isinstance(quote, tuple) else (quote, quote) for field, quote in quotes.items()}
    return pointing(*((quote, field, plainly) for field, (quote, plainly) in pairs.items()))


@pytest.mark.parametrize(
    "messages",
    [
        [None, "Ann Lee", "ann@example.com", "March 3"],
        ["I need an appointment", "my name is Ann Lee", "it's ann@example.com", "the day after tomorrow please"],
        ["Hi, I'm Ann Lee, ann@example.com, and I'd like to come on Wednesday"],
        ["Can I see a doctor on Wednesday?", "Ann Lee", "ann@example.com"],
        ["my tooth has hurt since Friday", "Ann Lee", "ann@example.com", "I can't do Thursday", "March 3"],
        ["I got a rash on Saturday", "Ann Lee", "ann@example.com", "I need a sun screen", "March 3"],
        ["Ann Lee, ann@example.com, March 3, 2027"],
        [None, "Name: Ann Lee\nEmail: ann@example.com\nDay: 2027-03-03"],
        [None, "name: Ann Lee, email: ann@example.com, day: 3/3"],
        [None, "ann@example.com", "Ann Lee", "3rd of March"],
        [None, "Anne Lea", "sorry, my name is Ann Lee", "ann@example.com", "March 3"],
        [None, "Anne Lea", "back", "Ann Lee", "ann@example.com", "March 3"],
        [None, "Ann Lee", "anne@example.com", "actually ann@example.com", "March 3"],
        [None, "Ann Lee", "anne@example.com", "change my email", "ann@example.com", "March 3"],
        ["tomorrow", "Ann Lee", "change the day to March 3", "ann@example.com"],
        [None, "Not Sure", "hold on", "Ann Lee", "ann@gmail", "help", "ann@example.com", "not Friday", "March 3"],
        [None, "Bo Wu", "start over", "Ann Lee", "ann@example.com", "March 3"],
    ],
)
def test_plain_replies_and_corrections_fill_it_with_no_model(messages):
    assert talk(Details, *messages)[1] == ANN


def test_it_asks_for_what_is_missing_and_reads_back_what_it_took():
    reply, _ = talk(Details, "I'm Ann Lee")
    assert reply.message == "Noted: Ann Lee (name).\n\nWhat is your email?"
    [inputs] = [block for block in reply.blocks if isinstance(block, Inputs)]
    assert [(it.label, it.kind, it.value) for it in inputs.fields] == [
        ("Name", "name", "Ann Lee"),
        ("Email", "email", ""),
        ("Day", "date", ""),
    ]


def test_what_it_did_not_follow_is_said():
    reply, _ = talk(Details, None, "Ann Lee, my wife's name is Jo Lee")
    assert reply.unread == ["my wife's name is Jo Lee"]
    assert "Noted: Ann Lee (name).\n" in reply.message
    assert "my wife's name is Jo Lee" in reply.message


@pytest.mark.parametrize(
    "messages",
    [
        [None, "4", "March 3", "7:30 pm", "the terrace please", "no", "skip", "It's her birthday, and Friday is out"],
        ["4 guests, March 3 at 7:30pm, terrace", "no", "none", "It's her birthday, and Friday is out"],
    ],
)
def test_each_type_that_the_grammar_knows(messages):
    expected = {"guests": 4, "day": date(2027, 3, 3), "at": time(19, 30), "seating": "terrace", "high_chair": False}
    assert talk(Table, *messages)[1] == expected | {"phone": None, "note": messages[-1]}


@pytest.mark.parametrize(
    ("form", "message", "reason"),
    [
        (Table, "12", 'I can\'t use that for "Guests": it should be at most 8.'),
        (Table, "2.5", "a whole number"),
        (Hire, "March 3, 2020", "must be after today"),
    ],
)
def test_a_value_that_does_not_fit_is_refused_with_the_reason(form, message, reason):
    asked, _ = talk(form, None)
    reply, _ = talk(form, None, message)
    assert reason in reply.message
    assert reply.message.endswith(asked.message)


def test_free_text_from_a_page_s_form_stays_whole():
    note = "a window seat; the day is her birthday"
    message = f"Guests: 2\nDay: 2027-03-03\nTime: 19:30\nSeating: inside\nHigh chair: no\nNote: {note}"
    assert talk(Table, None, message, "skip")[1]["note"] == note


def test_a_correction_goes_to_the_last_field_of_its_kind():
    assert talk(Hire, None, "March 3", "no, March 4", "March 9")[1] == {
        "start": date(2027, 3, 4),
        "end": date(2027, 3, 9),
    }


def test_a_rule_over_several_fields_holds_the_form_until_it_is_met():
    reply, submitted = talk(Hire, None, "March 9", "March 3")
    assert ("the end must come after the start" in reply.message, submitted) == (True, {})
    assert talk(Hire, None, "March 9", "March 3", "continue")[1] == {}
    assert talk(Hire, None, "March 9", "March 3", "the end is March 12")[1]["end"] == date(2027, 3, 12)


def test_the_model_points_and_code_reads():
    message = "Meu nome é Ann Lee, ann@example.com, para el 3 de marzo"
    script = [pointing_at(name="ann lee", day=("el 3 de marzo", "March 3"))]
    reply, submitted = talk(Details, None, message, script=script)
    assert (submitted, reply.unread) == (ANN, [])


@pytest.mark.parametrize(
    "invention",
    [
        pointing_at(name="Bo Wu"),
        pointing_at(name=("my sister", "Bo Wu")),
        pointing_at(email=("my sister", "bo@example.com")),
        pointing_at(day=("early spring", "March 3")),
        pointing_at(day=("on the 3rd of some month", "March 4")),
        pointing_at(day=("on the 3rd of some month", "March 3")),
        pointing_at(age="spring"),
        "Noted: name: Bo Wu. You're all booked!",
    ],
)
def test_a_value_that_the_user_did_not_give_is_not_stored(invention):
    reply, _ = talk(Details, None, "ask my sister, it's early spring or on the 3rd of some month", script=[invention])
    assert reply.message.startswith("Sorry, I didn't follow")


@pytest.mark.parametrize("quote", ["le 3 mars", "am 3. März", "3 de março", "Marhc 3", "3 марта", "dia 3 do 3"])
def test_a_month_may_be_translated(quote):
    script = [pointing_at(day=(quote, "March 3"))]
    assert talk(Details, None, "Ann Lee, ann@example.com", quote, script=script)[1] == ANN


def test_the_year_is_code_s_to_work_out():
    script = [pointing_at(day=("el 3 de marzo", "March 3, 2031"))]
    assert talk(Details, None, "Ann Lee, ann@example.com, para el 3 de marzo", script=script)[1] == ANN


def test_the_model_reads_a_type_that_the_grammar_does_not_know():
    message = "olives and ham, thanks"
    assert talk(Pizza, message, script=[pointing_at(toppings=("olives and ham", '["olives", "ham"]'))])[1] == {
        "toppings": ["olives", "ham"]
    }
    assert talk(Pizza, message, script=[pointing_at(toppings=("olives and ham", '["olives", "egg"]'))])[1] == {}


def test_what_the_grammar_read_is_kept_when_the_model_is_down():
    reply, _ = talk(Details, None, "Ann Lee, whenever the roses bloom", script=[ModelUnavailable()])
    assert ("Noted: Ann Lee (name)" in reply.message, reply.unread) == (True, ["whenever the roses bloom"])


def test_a_form_can_read_dates_day_first():
    class Visit(Recorded):
        day_first = True
        day: FutureDate

    _, submitted = talk(Visit, "hi", "10/03")
    assert submitted == {"day": date(2027, 3, 10)}


class Outing(Recorded):
    day: FutureDate
    bikes: int


@pytest.mark.parametrize(
    ("answer", "noted"), [("just the one", True), ("only the one please", True), ("the one", False)]
)
def test_an_answer_to_how_many_does_not_change_the_day(answer, noted):
    with Conversation(flow_of(Outing, services={}), today="2027-01-04") as chat:
        assert chat.say("tomorrow").message.endswith("How many bikes?")
        reply = chat.say(answer).message
    assert "February" not in reply and ("Noted: 1 (bikes)" in reply) == noted


def test_a_stored_date_or_time_is_spelled_like_any_other():
    assert FILTERS["day"]("2027-03-05") == FILTERS["day"]("2027-03-05T14:30:00Z") == "Friday, March 5, 2027"
    assert FILTERS["clock"]("14:30:00") == FILTERS["clock"]("2027-03-05T14:30:00Z") == "2:30 PM"
