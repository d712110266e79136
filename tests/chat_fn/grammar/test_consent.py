import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chat_fn.grammar import consent

EXPLICIT = ["yes", "Yep!", "yes please", "yeah, that suits us well", "book it", "please confirm", "reserve the table",
            "make the reservation", "yes, thanks", "yes, continue", "Yay, book it!",
            "That is now correct. Kindly book it.",
            "No problem. Please book.", "book them both",
            "sweet, lock it in", "yes, those dates are right",
            "I confirm everything is correct", "book me in"]  # fmt: skip
CLEAR = ["that's correct", "sounds good", "ok", "sure", "go ahead", "perfect", "I'll take it", "correct, thank you",
         "ok then", "that works well for us", "please do so", "looks good", "👍", "sounds good man",
         "That is all in order.", "She'll love it. Go ahead!", "that is what I am looking for"]  # fmt: skip
NEITHER = {
    "thanks": ["thanks", "good, thanks", "great, thanks", "all good, thanks", "that's it, thanks", "ok thanks",
               "fine thank you", "lovely, cheers", "all good for me, thanks", "that's all", "that's it"],
    "praise": ["looks nice", "looks great", "sounds lovely", "nice", "awesome", "great", "I like it", "nice table",
               "the table looks nice", "the table is great", "that's cool"],
    "acknowledgement": ["oh good", "oh right", "ah ok", "right", "I see", "got it", "oh, that's good", "true"],
    "a nod": ["yeah, I see", "yep, got it", "yeah, makes sense", "wow ok", "sweet", "no problem", "lol ok"],
    "a part of the terms": ["the dates are right", "the name is correct", "ok, the price is fine"],
    "scorn": ["yeah, right", "yeah right", "sure, right"],
    "more to come": ["ok so", "right...", "ok…", "yes and", "sure, well", "book it for", "yes, book it with",
                     "book the"],
    "a check": ["please confirm everything is correct", "confirm the booking is correct", "confirm details"],
    "a parting": ["ok see you soon", "ok, see you then"],
    "onward": ["continue", "go on", "ok, continue", "please continue", "let's continue"],
    "a question": ["yes?", "is it booked", "should I book it"],
    "a change": ["yes but later", "yes for 3", "book it if it's free", "book a different table"],
}  # fmt: skip


@pytest.mark.parametrize("text", EXPLICIT)
def test_explicit(text):
    assert consent(text, "book", "table") == "explicit"


@pytest.mark.parametrize("text", CLEAR)
def test_clear(text):
    assert consent(text, "book", "table") == "clear"


@pytest.mark.parametrize("text", [text for texts in NEITHER.values() for text in texts])
def test_neither_yes_nor_no(text):
    assert consent(text, "book", "table") is None


@pytest.mark.parametrize(
    ("action", "text", "answer"),
    [
        ("book", "No, do not book", "no"),
        ("book", "don't book anything yet", "no"),
        ("book", "cancel it", "no"),
        ("book", "no, cancel that", "no"),
        ("book", "yes, cancel it", None),
        ("book", "don't cancel", None),
        ("book", "yes, make the payment", None),
        ("reserve", "book it", "explicit"),
        ("cancel", "yes, cancel it", "explicit"),
        ("cancel", "cancel my appointment", "explicit"),
        ("cancel", "yes, I want to cancel", "explicit"),
        ("cancel", "confirm the cancellation", "explicit"),
        ("cancel", "go ahead", "clear"),
        ("cancel", "Yes, sadly, go ahead", "explicit"),
        ("cancel", "yeah get rid of it", "explicit"),
        ("cancel", "yes, the dates are right", None),
        ("cancel", "yeah, we're good", None),
        ("cancel", "delete my details", None),
        ("cancel", "delete everything", None),
        ("order", "I want to order a pizza", None),
        ("cancel", "please delete my information", None),
        ("cancel", "delete my booking", "explicit"),
        ("cancel", "ok, see you in March", None),
        ("change", "yes, update my name", None),
        ("delete", "delete my details", "explicit"),
        ("cancel", "keep it", "no"),
        ("cancel", "don't cancel", "no"),
        ("cancel", "no, cancel it", None),
        ("cancel", "it's fine", None),
        ("cancel", "yes, book it", None),
        ("cancel", "confirm my booking", None),
        ("cancel", "yes, I want the pizza", None),
        ("order", "order the pizza", "explicit"),
        ("order", "place my order", "explicit"),
        ("order", "cancel the order", "no"),
        ("order", "book it", None),
        ("pay", "pay now", "explicit"),
        ("pay", "don't pay", "no"),
        ("send", "yes, send it", "explicit"),
        ("move", "move my appointment", "explicit"),
        ("move", "yes, cancel it", None),
        ("book", "change it", None),
        ("renew", "renew it please", "explicit"),
        ("delete", "it's fine", None),
    ],
)
def test_only_the_action_that_was_read_back_counts(action, text, answer):
    assert consent(text, action, "pizza") == answer


def test_one_flows_nouns_do_not_reach_another():
    assert consent("book the court", things="court") == "explicit"
    assert consent("book the court") is None


@settings(derandomize=True, deadline=None, max_examples=500)
@given(
    text=st.sampled_from(EXPLICIT + CLEAR),
    spoiler=st.sampled_from(["not", "don't", "never", "no", "if", "unless", "maybe", "but", "?", "later", "zorp"]),
    at=st.integers(0, 6),
)
def test_a_negation_condition_question_or_unknown_word_spoils_it(text, spoiler, at):
    words = text.split()
    words.insert(at, spoiler)
    assert consent(" ".join(words), "book", "table") in (None, "no")
