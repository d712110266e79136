"""What a message is, and how it is cut up, in any flow."""

from datetime import date
from time import process_time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chat_fn import grammar
from chat_fn.grammar import clauses, is_question, is_small_talk, repair
from chat_fn.grammar.card_numbers import without_cards
from chat_fn.grammar.reading import shared_lexicon


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("sorry, could you say that again?", "repeat"),
        ("what?", "repeat"),
        ("go back", "back"),
        ("back to the previous question please", "back"),
        ("can we start over?", "start_over"),
        ("I need help", "help"),
        ("can I speak to a real person", "person"),
        ("don't start over", None),
        ("my back", None),
        ("I'm back", None),
        ("1 person", None),
        ("help me order a pizza", None),
    ],
)
def test_repair(text, asked):
    assert repair(text) == asked


@pytest.mark.parametrize(
    "text", ["hi", "ok thanks", "actually", "wait", "let me think", "not sure", "sorry, I meant", "hang on a sec",
             "I don't know", "Hello, how are you?", "one moment please", "oh good"]
)  # fmt: skip
def test_small_talk(text):
    assert is_small_talk(text)


@pytest.mark.parametrize("text", ["yes", "no", "hi, Friday", "2", "thanks for the pizza", "not Friday", "help"])
def test_more_than_small_talk(text):
    assert not is_small_talk(text)


@pytest.mark.parametrize(
    "text", ["is parking free", "parking?", "ok, how much is it", "do you deliver", "what's the price", "does it hurt",
             "can you tell me the price", "will the doctor call", "I was wondering if you deliver", "can my son come"]
)  # fmt: skip
def test_a_question(text):
    assert is_question(text)


@pytest.mark.parametrize(
    "text", ["could I come on Friday?", "how about 3pm?", "will smith", "May 3", "do it", "would like a large", "",
             "I don't know what to pick", "have a nice day"]
)  # fmt: skip
def test_no_question(text):
    assert not is_question(text)


@pytest.mark.parametrize(
    "pieces",
    [
        "[Hi], [I'm Ann Lee] and [I'd like Friday]. [Is that ok?]",
        "[1,200 dollars]; [1],[2]\n[Dr. Lee on Aug. 3] but [not 9.30]",
        "[Rui Matos] [rui.and.co@example.com] [+1 503 555 0100] [thanks]!",
        "[Ann] <[5035550100@example.com]>",
        "[Sandy Butler on 2027-03-05]",
        "[Ann B. Lee]. [3 p.m. please]",
        "",
    ],
)
def test_clauses(pieces):
    text = pieces.replace("[", "").replace("]", "")
    expected = [piece.partition("]")[0] for piece in pieces.split("[")[1:]]
    assert [text[start:end] for start, end in clauses(text)] == expected


def read_every_way(text):
    for name in ("clauses", "clock_time", "consent", "email_address", "is_question", "is_small_talk", "number",
                 "numbers_in", "phone_number", "position", "repair", "yes_or_no", "calendar_date"):  # fmt: skip
        getattr(grammar, name)(text)
    grammar.calendar_date(text, date(2027, 1, 2))
    grammar.calendar_date(text, date(2027, 1, 2), past=True)
    grammar.person_name(text, expected=True)
    grammar.one_of(text, ["large", "9:30 AM", ""])
    without_cards(text)


WORDS = st.sampled_from(sorted(shared_lexicon().phrases)) | st.sampled_from(
    ["0", "00", "05", "1", "12", "31", "99", "2027", "1.5", "2nd", "/", ":", "pm", "past", "half", "ago", "last", "@"]
)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text(max_size=40) | st.lists(WORDS, max_size=6).map(" ".join))
def test_no_text_breaks_a_reader(text):
    read_every_way(text)


@pytest.mark.parametrize("unit", ["1 ", "1", "a", "a@b.", ". ", ".", "yes ", ", ", "1-", "(1)", "one ", "please ", " "])
def test_the_longest_message_is_read_quickly(unit):
    started = process_time()
    read_every_way(unit * (4000 // len(unit)))
    assert process_time() - started < 1
