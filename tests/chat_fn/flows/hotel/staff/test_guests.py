"""Guests who ask for a person, questions that go unanswered, and erasing a guest."""

import json

from chat_fn.flows.hotel.staff import handoffs, unanswered
from frontdesk.sqlite import SqliteStore
from tests.chat_fn.flows.hotel.staff.hotel import ANN, Hotel, write_data
from tests.support.client import Guest, refusal

PERSON = "I want to talk to a person"
RUI = {"name": "Rui Matos", "email": "rui@example.com"}
SAUNA = "Do you have a sauna?"


def waiting(hotel):
    return hotel.get("handoffs")["handoffs"]


def asked(hotel):
    return {group["wordings"][0]: group["times"] for group in hotel.get("questions")["questions"]}


def test_a_guest_who_asks_for_a_person_is_listed_with_the_transcript_and_the_hotel_is_mailed(hotel):
    guest = hotel.chat("August 5 to 8", PERSON, guest=ANN)
    [handoff] = waiting(hotel)
    assert (handoff["guest"], handoff["gist"]) == (ANN, f"August 5 to 8 / {PERSON}")
    said = [{"role": it["role"], "text": it["text"]} for it in guest.recall().json()["transcript"]]
    assert hotel.get(f"handoffs/{handoff['id']}")["transcript"] == said[:-1]
    [mail] = hotel.mail()
    assert mail["to"] == "stay@fernhollow.example" and ANN["email"] in mail["text"] and PERSON in mail["text"]

    assert hotel.get("status")["waiting"] == 1
    hotel.post(f"handoffs/{handoff['id']}/done")
    assert hotel.get("status")["waiting"] == 0
    hotel.post(f"handoffs/{handoff['id']}/reopen")
    assert hotel.get("status")["waiting"] == 1
    for unknown in ("x", "2027-07-15-0", "9999-12-31"):
        assert refusal(hotel.staff.post(f"/staff/handoffs/{unknown}/done")) == (404, "not_found")


def test_a_contact_given_later_joins_the_same_request(hotel):
    guest = hotel.chat(PERSON)
    assert [it["guest"] for it in waiting(hotel)] == [{}]
    guest.say(ANN["email"])
    assert ANN["email"] in hotel.mail()[0]["text"]
    guest.say(PERSON)
    assert len(hotel.mail()) == 2
    assert [it["guest"] for it in waiting(hotel)] == [{"email": ANN["email"]}]


def test_jobs_that_run_out_of_order_keep_the_contact(hotel):
    guest = Guest(hotel.public)
    guest.say(PERSON, context={})
    guest.say(ANN["email"])
    hotel.run_jobs(order=lambda tickets: sorted(tickets, key=lambda it: len(it.arguments), reverse=True))
    assert [it["guest"] for it in waiting(hotel)] == [{"email": ANN["email"]}]
    assert len(hotel.mail()) == 1


def test_no_visitor_floods_the_desk_and_no_turn_fails(store):
    hotel = Hotel(store, visitor_mails=2, visitor_notes=3)
    for _ in range(4):
        assert hotel.chat(PERSON, guest=ANN).reply["handoff"]
    hotel.chat(*[SAUNA] * 5, guest=ANN)
    assert (len(waiting(hotel)), len(hotel.mail()), asked(hotel)) == (2, 2, {SAUNA: 3})


def test_a_day_takes_only_so_many(hotel, monkeypatch):
    monkeypatch.setattr(handoffs, "MOST_A_DAY", 1)
    monkeypatch.setattr(unanswered, "MOST_A_DAY", 1)
    for guest in (ANN, RUI):
        hotel.chat(SAUNA, PERSON, guest=guest)
    assert ([it["guest"] for it in waiting(hotel)], asked(hotel)) == ([ANN], {SAUNA: 1})


def test_questions_are_grouped_and_marked_once_answers_json_has_them(hotel, store, tmp_path, monkeypatch):
    hotel.chat(SAUNA, "When is breakfast?", "Can I rent a bicycle?")
    hotel.chat("is there a sauna?", SAUNA)
    assert list(asked(hotel).items()) == [(SAUNA, 3), ("Can I rent a bicycle?", 1)]
    wordings = hotel.get("questions")["questions"][0]["wordings"]

    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(data := write_data(tmp_path)))
    (data / "answers.json").write_text(json.dumps([{"questions": wordings, "answer": "There is one on the roof."}]))
    updated = Hotel(store)
    assert updated.chat("is there a sauna?").reply["message"].startswith("There is one on the roof.")
    assert [(it["times"], it["isAnswered"]) for it in updated.get("questions")["questions"]] == [(1, False), (3, True)]


def test_both_are_kept_for_30_days(hotel, store):
    hotel.chat(SAUNA, PERSON)
    [handoff] = waiting(hotel)
    last_day, after = Hotel(store, today="2027-08-13"), Hotel(store, today="2027-08-14")
    assert (len(waiting(last_day)), asked(last_day)) == (1, {SAUNA: 1})
    assert (waiting(after), asked(after)) == ([], {})
    assert refusal(after.staff.get(f"/staff/handoffs/{handoff['id']}")) == (404, "not_found")


def test_lists_need_no_scan(any_store, monkeypatch):
    hotel = Hotel(any_store)
    code = hotel.book()
    hotel.chat(SAUNA, PERSON, guest=ANN)
    assert hotel.codes(q="lee") == [code]  # the first query looks for bookings from before the index
    monkeypatch.setattr(any_store, "scan", None)
    assert (hotel.codes(arriving="2027-08-05"), hotel.codes(q=ANN["email"])) == ([code], [code])
    assert (len(waiting(hotel)), asked(hotel), hotel.sold()) == (1, {SAUNA: 1}, {5: 1, 6: 1})
    assert code in hotel.staff.get("/staff/export").text


def test_erasing_a_guest_leaves_no_trace_of_them_and_all_of_the_others(tmp_path):
    store = SqliteStore(tmp_path / "frontdesk.db")
    hotel = Hotel(store)
    code = hotel.book(requests=["Ann needs a quiet room"])
    hotel.book(guest=RUI)
    hotel.chat(SAUNA, PERSON, guest=ANN)
    hotel.chat(ANN["email"], "other@example.com", PERSON)
    hotel.chat(code, PERSON)
    hotel.chat("Can I rent a bicycle?", PERSON, guest=RUI)
    assert len(waiting(hotel)) == 4

    erased = hotel.post("erase", email=" Ann@Example.com ")
    assert erased.items() >= {"bookings": 1, "handoffs": 3, "questions": 1, "isComplete": True}.items()
    assert ([it["guest"] for it in waiting(hotel)], asked(hotel)) == ([RUI], {"Can I rent a bicycle?": 1})
    assert (hotel.get(f"bookings/{code}")["guestName"], hotel.sold()) == (None, {5: 2, 6: 2})
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("frontdesk.db*"))
    assert b"rui@example.com" in stored
    assert [words for words in (b"ann@example", b"Ann Lee", b"quiet room", b"sauna") if words in stored] == []
    assert hotel.post("erase", email=ANN["email"])["bookings"] == 0
    assert refusal(hotel.staff.post("/staff/erase", json={"email": "Ann Lee"})) == (422, "invalid_request")


def test_a_question_is_kept_without_what_tells_who_asked(hotel):
    hotel.chat("Can Ann Lee rent a bicycle?", guest=ANN)
    assert asked(hotel) == {"Can … rent a bicycle?": 1}


def test_a_question_asked_after_a_code_is_that_guests(hotel):
    hotel.chat(hotel.book(), "Can Ann Lee rent a bicycle?")
    assert asked(hotel) == {"Can … rent a bicycle?": 1}
    assert (hotel.post("erase", email=ANN["email"])["questions"], asked(hotel)) == (1, {})


def test_a_question_asked_before_the_guest_gave_an_address_is_erased_with_them(hotel):
    hotel.chat("Is there a sauna?", "I'm Ann Lee, ann@example.com")
    hotel.chat("Is there a helipad?")
    assert hotel.post("erase", email=ANN["email"])["questions"] == 1
    assert asked(hotel) == {"Is there a helipad?": 1}
