"""A setting that cannot work is refused with its cause, and the template refuses what the function would."""

import re

import pytest

from chat_fn.app import app
from chat_fn.settings import Settings, SettingsError
from chat_fn.wiring import wire
from harness import ROOT
from harness.dynamodb import template

PARAMETERS = template()["Parameters"]
VARIABLES = template()["Resources"]["ChatFunction"]["Properties"]["Environment"]["Variables"]
VARIABLES = VARIABLES | template()["Globals"]["Function"]["Environment"]["Variables"]
VALUES = {  # for each parameter, those that work and those that cannot
    "Origins": (
        ["https://www.example.com", "HTTPS://WWW.Example.com/", "http://localhost:3000, https://a.example,"],
        ["*", "www.example.com", "https://*.example.com", "https://example.com/book", "https://a.example https://b"],
    ),
    "DailyBookings": (["1"], ["1.5", "-1", "1,000"]),
    "VisitorUnits": (["60"], ["-1", "many"]),
    "MailFrom": (
        ["desk@example.com", "no-reply+a@mail.example.co.uk"],
        ["desk", "a@b.example, c@d.example", "é@a.example"],
    ),
    "WebhookUrl": (
        ["https://example.com/events?hotel=1"],
        ["example.com", "http://example.com", "https://a.example:x"],
    ),
    "DailyTokens": (["2000000"], ["2e6", "2M"]),
    "SessionTokens": (["1000"], ["0", "0.5"]),
    "OpenAiBaseUrl": (["http://10.0.0.5:8089/v1", "HTTPS://a.example"], ["localhost:11434/v1", "https://"]),
    "CurrentDate": (["2027-07-15", "2027-02-28", "2027-12-31"], ["7/15/2027", "2027-02-30", "2027-04-31"]),
}


def read(**environ):
    return Settings.read(environ=environ)


@pytest.mark.parametrize("parameter", VALUES)
def test_the_template_and_the_function_agree(parameter):
    [variable] = [name for name, value in VARIABLES.items() if value == {"Ref": parameter}]
    pattern, (working, broken) = PARAMETERS[parameter]["AllowedPattern"], VALUES[parameter]
    for value in working:
        assert re.fullmatch(pattern, value)
        read(FRONTDESK_MODEL="any", FRONTDESK_WEBHOOK_SECRET="any", **{variable: value})
    for value in broken:
        assert not re.fullmatch(pattern, value)
        with pytest.raises(SettingsError, match=f"^{variable}: must be .*such as"):
            read(FRONTDESK_MODEL="any", FRONTDESK_WEBHOOK_SECRET="any", **{variable: value})


def test_the_function_takes_every_value_that_the_template_lists():
    for variable, value in VARIABLES.items():
        parameter = PARAMETERS.get(value.get("Ref"), {}) if isinstance(value, dict) else {}
        for allowed in parameter.get("AllowedValues", ()):
            settings = read(FRONTDESK_MODEL="maker.model", **{variable: allowed})
            assert settings.model_dump(by_alias=True)[variable] == (allowed or None)


def test_every_pattern_comes_with_an_example_that_passes_it():
    for parameter in (it for it in PARAMETERS.values() if "AllowedPattern" in it):
        _, example = parameter["ConstraintDescription"].split("such as ")
        assert re.fullmatch(parameter["AllowedPattern"], example)


def test_every_setting_is_documented_and_declared_for_sam():
    manual = (ROOT / "docs" / "api.md").read_text().partition("## Settings")[2]
    documented = set(re.findall(r"`((?:FRONTDESK|OPENAI|HOTEL|AWS)_[A-Z_]+)`", manual))
    assert {field.alias for field in Settings.model_fields.values()} <= documented <= VARIABLES.keys()


def test_origins_are_kept_as_browsers_send_them():
    settings = read(FRONTDESK_ORIGINS="HTTPS://Hotel.Example:443/, http://a.example:80, http://a.example:8080")
    assert settings.origins == ["https://hotel.example", "http://a.example", "http://a.example:8080"]


def test_case_is_forgiven():
    settings = read(FRONTDESK_ACCESS="Public", FRONTDESK_READERS="OFF", FRONTDESK_EFFORT="High")
    assert (settings.access, settings.readers, settings.effort) == ("public", "off", "high")


@pytest.mark.parametrize("variable", ["FRONTDESK_ACCESS_KEY", "OPENAI_API_KEY"])
def test_a_key_that_no_header_can_carry_is_refused_unquoted(variable):
    with pytest.raises(SettingsError, match=f"^{variable}: .*accents") as refused:
        read(**{variable: "clé-privée"})
    assert "priv" not in str(refused.value)


def test_another_server_needs_a_models_name_unless_it_may_be_a_proxy():
    server = {"OPENAI_BASE_URL": "http://127.0.0.1:8089/v1"}
    with pytest.raises(SettingsError, match=r"FRONTDESK_MODEL.*OPENAI_BASE_URL"):
        wire(app, read(**server), None)
    assert wire(app, read(**server, FRONTDESK_MODEL="llama3.2"), None).conversations.host.model
    assert wire(app, read(**server, OPENAI_API_KEY="sk-proxied"), None).conversations.host.model


def test_mcp_servers_and_their_keys_go_by_name():
    settings = read(
        FRONTDESK_MCP="slots=https://a.example/mcp?v=1/, mail = http://b.example,",
        FRONTDESK_PRICING_URL="https://c.example/mcp",
        FRONTDESK_MCP_KEYS="slots=c2VjcmV0==",
    )
    urls = {"slots": "https://a.example/mcp?v=1/", "mail": "http://b.example", "pricing": "https://c.example/mcp"}
    assert (settings.mcp_urls, settings.mcp_keys) == (urls, {"slots": "c2VjcmV0=="})
    assert "c2VjcmV0" not in repr(settings)


@pytest.mark.parametrize("variable", ["FRONTDESK_MCP", "FRONTDESK_MCP_KEYS"])
@pytest.mark.parametrize("value", ["http://private", "=http://private", "a=http://private,a=http://b", "private="])
def test_a_malformed_pair_is_refused_unquoted(variable, value):
    with pytest.raises(SettingsError, match=f"^{variable}: must be name=") as refused:
        read(**{variable: value})
    assert "private" not in str(refused.value)


def test_either_variable_pins_the_date_and_the_general_one_wins():
    assert read(HOTEL_FLOW_CURRENT_DATE="2027-07-15").current_date.day == 15
    assert read(HOTEL_FLOW_CURRENT_DATE="2027-07-15", FRONTDESK_CURRENT_DATE="2027-07-16").current_date.day == 16


def test_either_variable_caps_the_day_and_the_released_one_wins():
    assert read(FRONTDESK_DAILY_CONFIRMATIONS="9").confirmations_a_day == 9
    assert read(FRONTDESK_DAILY_CONFIRMATIONS="9", FRONTDESK_DAILY_BOOKINGS="0").confirmations_a_day == 0


@pytest.mark.parametrize(
    "url",
    [
        "mail.example.com:587",
        "https://private@mail.example.com",
        "smtp://desk:private/1@mail.example.com",
        "smtp://desk:private@mail.example.com:port",
        "smtp://desk:priv%C3%A9@mail.example.com",
        "smtp://",
    ],
)
def test_an_smtp_url_that_cannot_work_is_refused_unquoted(url):
    with pytest.raises(SettingsError, match=r"^FRONTDESK_SMTP_URL: must be .*such as smtp://") as refused:
        read(FRONTDESK_SMTP_URL=url, FRONTDESK_MAIL_FROM="desk@example.com")
    assert "priv" not in str(refused.value)


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"SMTP_URL": "smtp://127.0.0.1:2525"}, "MAIL_FROM"),
        ({"WEBHOOK_URL": "https://example.com/events"}, "WEBHOOK_KEY"),
        ({"WEBHOOK_KEY": "short"}, "WEBHOOK_KEY"),
        ({"STAFF_KEY": "same", "ACCESS_KEY": "same"}, "STAFF_KEY"),
    ],
)
def test_settings_that_do_not_go_together_are_refused_with_an_example(given, named):
    with pytest.raises(SettingsError, match=f"^FRONTDESK_{named}: .*such as"):
        read(**{f"FRONTDESK_{name}": value for name, value in given.items()})
