from dataclasses import replace
from datetime import date

from chat_fn.flows.hotel.language import Language
from chat_fn.flows.hotel.meaning import Scene
from harness import ROOT
from shared.brand import load_brand

BRAND = load_brand(ROOT / "data")
LANGUAGE = Language(BRAND)
TODAY = date(2027, 7, 15)  # a Thursday
NAMES = (
    "The Alder House",
    "Otter Bend Inn",
    "Airport Suites",
    "Cedar Court",
    "Pool Hall Lodge",
    "Yes Book Hotel",
    "Cedar Mill Inn",
    "<b>Larch</b> & Co",
)
FRESH = Scene(TODAY)
PLANNED = Scene(TODAY, None, date(2027, 8, 1), date(2027, 8, 4), 3, ("one bed",))
LISTED = replace(PLANNED, hotels=dict(enumerate(NAMES, 1)), shown=tuple(range(1, 9)))


def read(text, asked=None, scene=FRESH, **changes):
    return LANGUAGE.understand(text, replace(scene, asked=asked, **changes))


def iberian(locale="pt-PT", cities=("Lisbon", "Porto")):
    """A brand as an operator would import it: its own room types with no synonyms, euros and kilometers."""
    brand = BRAND.model_dump(mode="json", by_alias=True) | {
        "locale": locale,
        "distanceUnit": "km",
        "area": {"name": "Portugal", "synonyms": ["lisbon"]},
        "currency": {"code": "EUR", "symbol": "€"},
        "roomTypes": {name: {"sleeps": 2} for name in ("Double", "Twin Room", "Deluxe Double", "Suíte", "Family")},
    }
    names = {"tejo": "Casa do Tejo", "porto": "Hotel Porto", "ribeira": "Porto Ribeira Inn", "se": "Pátio da Sé"}
    return Language(type(BRAND).model_validate(brand), lambda: names, dict.fromkeys(cities, ()))
