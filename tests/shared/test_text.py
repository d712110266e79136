import pytest

from chat_fn.flows.hotel.index import words_of
from chat_fn.grammar.tokens import words
from shared.text import unaccented


@pytest.mark.parametrize(
    ("typed", "plain"), [("São Roque", "sao roque"), ("ŁÓDŹ", "lodz"), ("Tromsø", "tromso"), ("Gießen", "giessen")]
)
def test_messages_and_the_index_fold_accents_alike(typed, plain):
    assert unaccented(typed) == plain
    assert words(typed) == words_of(typed) == plain.split()


def test_marks_that_are_vowels_stay():
    assert unaccented("दिल्ली") == "दिल्ली"
