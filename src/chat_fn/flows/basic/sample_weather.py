"""Sample data, not a forecast: one made-up temperature for each of a few cities."""

FAHRENHEIT = {"Los Angeles": 72, "New York": 55, "San Francisco": 61, "Chicago": 48, "Miami": 84, "Portland": 58}
_NICKNAMES = {
    "La": "Los Angeles",
    "Nyc": "New York",
    "Ny": "New York",
    "New York City": "New York",
    "Sf": "San Francisco",
}


def find_city(name: str) -> str | None:
    city = name.partition(",")[0].replace(".", "").strip().title()
    return city if city in FAHRENHEIT else _NICKNAMES.get(city)
