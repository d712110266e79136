"""The vocabulary with a brand's own words: its rooms, amenities, cities, area and currency."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from chat_fn.flows.hotel.language.vocabulary import PARAPHRASES, WORDS
from chat_fn.grammar.english import local_days
from chat_fn.grammar.numbers import spelled
from chat_fn.grammar.reading import shared_lexicon
from chat_fn.grammar.tokens import Lexicon
from shared.brand import Brand

Cities = Mapping[str, Sequence[str]]  # each with its synonyms

_CURRENCIES = (
    "€, £, ¥, ₹, euro, euros, eur, pound, pounds, gbp, quid, yen, jpy, cad, aud, canadian, australian, peso, pesos, "
    "rupees, inr, chf, francs, yuan, $, usd, dollar, dollars, a$, au$, c$, ca$, nz$, hk$, r$, s$, mx$"
)
_CURRENCY_WORDS = {"EUR": "€ euro euros", "GBP": "£ pound pounds quid"}
_SAME_CITIES = (
    "lisbon/lisboa porto/oporto rome/roma milan/milano florence/firenze venice/venezia naples/napoli turin/torino "
    "munich/munchen/muenchen cologne/koln/koeln vienna/wien zurich/zuerich geneva/geneve prague/praha warsaw/warszawa "
    "krakow/cracow seville/sevilla athens/athina copenhagen/kobenhavn brussels/bruxelles antwerp/antwerpen"
)


def lexicon_of(brand: Brand, cities: Cities | None = None) -> Lexicon:
    lexicon = shared_lexicon().extended(WORDS, local_days(brand.locale))
    keys: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for tag, phrase, key in (*_rooms(brand, lexicon), *_amenities(brand)):
        keys[tag, phrase][key] = None
    for (tag, phrase), meant in keys.items():
        lexicon.add(phrase, tag, tuple(meant))
    for (tag, phrase), meant in keys.items():
        for paraphrase in PARAPHRASES[phrase].split(", ") if phrase in PARAPHRASES else ():
            for variant in _variants(paraphrase):
                if variant not in lexicon.phrases:  # the brand's own words come first
                    lexicon.add(variant, tag, tuple(meant))
    for phrase in map(spelled, (brand.area.name, *brand.area.synonyms)):
        for written in (phrase, " , ".join(phrase.rsplit(maxsplit=1))):  # with and without a comma before the state
            lexicon.add(written, "AREA", True)
    _add_cities(lexicon, cities or {})
    ours = {spelled(phrase) for phrase in (brand.currency.code, brand.currency.symbol, *brand.currency.synonyms)}
    ours |= set(_CURRENCY_WORDS.get(brand.currency.code, "").split())
    for phrase in {*_CURRENCIES.split(", "), *ours}:
        lexicon.add(phrase, "CURRENCY" if phrase in ours else "FOREIGN", True)
    return lexicon


def _rooms(brand: Brand, lexicon: Lexicon) -> Iterator[tuple[str, str, str]]:
    """A type is known by its name and synonyms, their plurals, and parts such as the "deluxe" of "Deluxe Double"."""
    named = [(spelled(phrase), key) for key, room in brand.room_types.items() for phrase in (key, *room.synonyms)]
    taken = {phrase for phrase, _ in named}
    for key in brand.room_types:
        name = spelled(key).removesuffix(" room")
        parts = [word for word in name.split() if word.isalpha() and word not in lexicon.words]
        named += [(phrase, key) for phrase in (name, f"{name} room", *parts) if phrase not in taken]
    for phrase, key in named:
        yield "ROOM", phrase, key
        if not re.search(r"^\d|(?:s|bed|bedroom)$", phrase):
            yield "ROOM", f"{phrase}s", key
            yield "ROOM_PLURAL", f"{phrase}s", key


def _amenities(brand: Brand) -> Iterator[tuple[str, str, str]]:
    for key, amenity in brand.amenities.items():
        for phrase in map(spelled, (key, amenity.label, *amenity.synonyms)):
            for variant in _variants(phrase):
                yield "AMENITY", variant, key


def _variants(phrase: str) -> set[str]:
    """ "Charge my car" is also "charge the car", "charge our car" and "charge car"."""
    parts = re.split(" (?:my|our|the) ", phrase)
    return {article.join(parts) for article in (" ", " my ", " our ", " the ")}


def _add_cities(lexicon: Lexicon, cities: Cities) -> None:
    """A brand's only city is no choice, and so is just another name for its area."""
    for city, synonyms in cities.items():
        names = {spelled(name) for name in (city, city.partition(",")[0], *synonyms)}
        names.update(*(same for listed in _SAME_CITIES.split() if names & (same := set(listed.split("/")))))
        for name in names:
            if not {"ELSEWHERE", "AREA"}.isdisjoint(lexicon.phrases.get(name, ())):
                del lexicon.phrases[name]
            lexicon.add(name, *(("CITY", city) if len(cities) > 1 else ("AREA", True)))
