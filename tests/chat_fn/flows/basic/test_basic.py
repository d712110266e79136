"""The tutorial flow, off its happy path."""

import json

from frontdesk.testing import Conversation, ScriptedModel, call

FAVORITES = {"favoriteColor": "Red", "favoriteMovie": "Up", "favoriteSeason": "fall"}
TO_FAVORITES = [[call("get_weather", city="Miami"), call("get_weather", city="sf")], "Favorites?"]
TO_NAME = [*TO_FAVORITES, json.dumps(FAVORITES), "Name?"]


def last_reply(*script, turns):
    with Conversation("basic", model := ScriptedModel(*script)) as chat:
        return [chat.say(message) for message in turns][-1], model.requests


def feedback(request):
    return request.history[-1].results[0].output


def test_cities_may_come_one_at_a_time():
    script = [call("get_weather", city="Miami"), "Another?", call("get_weather", city="Atlantis"), "Not that one."]
    reply, requests = last_reply(*script, call("get_weather", city="L.A."), "Favorites?", turns="abc")
    assert "Atlantis" in feedback(requests[3])
    assert reply.message.endswith("Los Angeles is 72°F. The warmest is Miami.\n\nFavorites?")


def test_favorites_opens_itself_in_its_own_memory_with_no_tools():
    _, requests = last_reply(*TO_FAVORITES, turns=["Miami and SF"])
    assert [it.text for it in requests[1].history] == ["Ask me for my favorite color, movie and season."]
    assert requests[1].tools == []


def test_a_color_not_on_offer_goes_back_to_the_model_and_its_prose_to_the_user():
    green = json.dumps(FAVORITES | {"favoriteColor": "green"})
    reply, requests = last_reply(*TO_FAVORITES, green, "Red, blue or white?", turns="ab")
    assert "favoriteColor" in requests[-1].history[-1].text
    assert (reply.step, reply.message) == ("favorites", "Red, blue or white?")


def test_code_validates_name_birth_date_and_address():
    parts = {"street": "1 Main St", "city": "Salem", "state": "OR", "zip": "973"}
    script = [
        *(
            call("capture_name", name="Made Up"),
            call("capture_name", name="Jo"),
            "And your last name?",
            call("capture_name", name="Jo Doe"),
            "Born?",
        ),
        *(
            call("capture_birth_date", born="1985-01-01"),
            call("capture_birth_date", born="2999-01-01"),
            call("capture_birth_date", born="1999-01-01"),
            "Address?",
        ),
        *(call("capture_address"), json.dumps(parts), "Your ZIP?"),
        *(call("capture_address"), json.dumps(dict.fromkeys(parts) | {"zip": "97301"})),
    ]
    reply, requests = last_reply(*TO_NAME, *script, turns=["cities", "favorites", "Jo", "Doe", "1999", "home", "zip"])
    assert "zip" in feedback(requests[-3])
    assert "Jo Doe" in requests[-3].instructions
    assert "Jo" in [getattr(it, "text", None) for it in requests[-3].history]
    assert json.loads(reply.message)["address"] == parts | {"zip": "97301"}


def test_the_shared_history_is_summarised():
    script = [*TO_NAME, "Your name, please?", "They told a long story.", call("capture_name", name="Jo Doe"), "Born?"]
    _, requests = last_reply(*script, turns=["cities", "favorites", "story " * 500, "Jo Doe"])
    assert "They told a long story." in requests[-1].history[0].text


def test_goodbye_is_plain_text():
    reply, _ = last_reply(call("terminate_session"), turns=["bye"])
    assert (reply.completed, reply.content_type) == (True, "text/plain")


def test_a_day_of_the_month_is_no_year_of_birth():
    script = [call("capture_name", name="Jo Doe"), "Born?", call("capture_birth_date", born="1914-03-14"), "Year?"]
    reply, _ = last_reply(*TO_NAME, *script, turns=["cities", "favorites", "Jo Doe", "March 14"])
    assert (reply.step, reply.view["dateOfBirth"]) == ("birth_date", None)
