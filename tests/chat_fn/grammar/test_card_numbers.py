"""The numbers here are the networks' test numbers."""

import pytest

from chat_fn.grammar.card_numbers import REMOVED, without_cards

CARD = "4012 8888 8888 1881"


@pytest.mark.parametrize(
    "text",
    [
        CARD,
        "4012888888881881",
        "４０１２８８８８８８８８１８８１",
        "4 0 1 2 8 8 8 8 8 8 8 8 1 8 8 1",
        "3782 822463 10005",
        "3056 930902 5904",
        f"{CARD} exp 12/29 cvv 123",
        f"{CARD} 12/29 123",
        f"{CARD} 12/2029, 123",
        f"{CARD}, expires Dec 2029 and the security code is 1234",
        f"{CARD}\nExpiry date: 12-29\nCVC: 123",
        "4012888888881881exp1229",
    ],
)
def test_a_card_goes_with_its_expiry_and_code(text):
    assert without_cards(f"Use {text}, thanks") == f"Use {REMOVED}, thanks"


def test_a_labelled_code_goes_wherever_it_stands():
    assert not any(map(str.isdigit, without_cards(f"cvv 123 for {CARD} in Ann's name, exp 12/29")))


@pytest.mark.parametrize("rest", [", 3/5/2027 to 3/8/2027", " for 2 people", ", 150 a night", ", 503-555-0100"])
def test_what_follows_a_card_stays(rest):
    assert without_cards(CARD + rest) == REMOVED + rest


@pytest.mark.parametrize(
    "text",
    [
        "invoice 4006381333932",
        "4006381333932",
        "Invoice no. 4012888888881881",
        "INV-5555555555554444",
        "d71d3639-7670-4716-95df-37175625a444",
        "40128888-8888-1881-9abc-0123456789ab",
        "ab4012888888881881cd0123456789ef",
        "2027-08-01 2027-08-08",
        "503-555-0106, 971-555-0177",
        "the door code is 1234",
    ],
)
def test_other_numbers_stay(text):
    assert without_cards(text) == text
