"""Small talk, idle words, and requests that no search can meet."""

import pytest

from chat_fn.flows.hotel.language.chatter import is_idle, read_chatter
from chat_fn.flows.hotel.language.requests import read_request
from chat_fn.flows.hotel.meaning import Request, Say

SAID = {
    "hello": ["hiya", "good evening!"],
    "thanks": ["thanks so much", "ok thanks", "oh good", "good, thanks", "looks nice", "cheers mate"],
    "pause": ["wait", "hang on a sec", "let me think", "let me check with my wife", "one moment please"],
    "unsure": ["not sure", "hmm I don't really know"],
    "goodbye": ["thanks, bye", "no that's all, goodbye"],
    "start_over": ["start over"],
    "person": ["I want to speak to a real person about this"],
    None: ["no thanks", "yes thanks", "ok", "yes, bye", "see you on Friday"],
}  # fmt: skip
IDLE = {
    True: [
        "I was hoping you could help", "it's our first time in town", "we're coming for my sister's wedding",
        "I'm in town for a conference", "visiting family", "sorry to bother you", "I'm meeting 3 friends for dinner",
        "my daughter is graduating",
    ],
    False: [
        "with my wife", "not that", "near the zoo", "in May", "the first one", "I need to work", "somewhere nice",
        "a good one",
    ],
}  # fmt: skip
CAN_BE_PASSED_ON = {
    True: [
        "we'll arrive around 1am", "getting in quite late", "early check-in", "late checkout if poss",
        "a cot for the baby", "somewhere quiet", "high floor", "nice view", "it's our anniversary", "nut allergy",
        "a smoking room", "with a balcony", "please note I work nights",
    ],
    False: ["4 star", "on the north side", "something luxurious"],
    None: [
        "I'll come a day early", "non smoking", "arriving March 5", "check in early March", "view the list", "blorp",
    ],
}  # fmt: skip


def cases(table):
    return [(text, meant) for meant, texts in table.items() for text in texts]


@pytest.mark.parametrize(("text", "act"), cases(SAID))
def test_chatter(text, act):
    assert read_chatter(text) == (act and Say(act))


@pytest.mark.parametrize(("text", "idle"), cases(IDLE))
def test_only_words_with_no_substance_are_idle(text, idle):
    assert is_idle(text) is idle


@pytest.mark.parametrize(("text", "can_pass_on"), cases(CAN_BE_PASSED_ON))
def test_requests(text, can_pass_on):
    request = read_request(text)
    assert (request and request.can_pass_on) is can_pass_on


def test_a_note_is_kept_as_typed_without_its_label():
    assert read_request("Note: We Keep Odd Hours") == Request("We Keep Odd Hours")
