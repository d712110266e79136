"""The brand's words for room types and amenities, which a Hotels sheet adds to."""

import re
from collections.abc import Collection, Mapping

from frontdesk.sheets.layout import folded
from shared.brand import Amenity, Brand, RoomType

_SAYS_NO_MORE = re.compile(r"(?i) (are )?(welcome|allowed|accepted|permitted|available)$")  # as in "dogs welcome"
_DENIALS = {"no", "non", "not", "without"}
# What guests ask about most. An amenity whose name ends in a word before any semicolon is found by the whole line.
_COMMON_WORDS = (
    "wifi, wi-fi, internet",
    "parking, car park, carpark, garage",
    "breakfast",
    "dog friendly, dog-friendly, dogs, dog, puppy; pets, pet",
    "pet friendly, pet-friendly, pets; pet, dog friendly, dogs, dog, puppy, cats, cat",
    "pool, swimming pool",
    "gym, fitness center, fitness centre, fitness room",
    "restaurant",
    "shuttle, airport transfer",
    "lift, elevator",
    "air conditioning, aircon, air con",
    "ev charging, ev charger, car charger, car charging",
    "spa",
    "sauna",
)


class Vocabulary:
    def __init__(self, brand: Brand) -> None:
        self._brand = brand
        self._rooms = {room.casefold(): room for room in brand.room_types}
        self._new_amenities: dict[str, Amenity] = {}
        self._amenity_keys = {folded(amenity.label): key for key, amenity in brand.amenities.items()}
        self._amenity_keys |= {folded(key): key for key in brand.amenities}

    def room(self, name: str) -> str:
        """As the brand spells it, or else as the sheet first did."""
        return self._rooms.setdefault(name.casefold(), name)

    def amenity(self, name: str) -> str:
        """Its key. A synonym will do only where it claims no more: "parking" may not be free, nor a "pool" indoors."""
        word = folded(_SAYS_NO_MORE.sub("", name))
        if not word:
            raise ValueError(f"has {name!r}, which names no amenity")
        if folded(name) in self._amenity_keys:
            return self._amenity_keys[folded(name)]
        if word not in self._amenity_keys:
            akin = {key: it for key, it in self._brand.amenities.items() if word in map(folded, it.synonyms)}
            if len(akin) == 1 and not any(map(_is_a_special_kind, akin.values())):
                [self._amenity_keys[word]] = akin
            else:
                self._amenity_keys[word] = self._add_amenity(name, akin.values())
        return self._amenity_keys[word]

    def room_types(self, most_sleeps: Mapping[str, int]) -> dict[str, RoomType]:
        """Only those that a hotel has, as guests are offered each. A room type's name is no other's synonym."""
        names = {room.casefold() for room in most_sleeps}
        room_types = {}
        for room, sleeps in most_sleeps.items():
            synonyms = self._brand.room_types[room].synonyms if room in self._brand.room_types else []
            room_types[room] = RoomType(sleeps=sleeps, synonyms=[it for it in synonyms if it.casefold() not in names])
        return {room: room_types[room] for room in self._rooms.values() if room in room_types}

    def amenities(self, offered: Collection[str]) -> dict[str, Amenity]:
        """The brand's, so that guests can still ask for any, and the new. These take words from those no hotel has."""
        taken = {folded(word) for it in self._new_amenities.values() for word in (it.label, *it.synonyms)}
        old = {
            key: Amenity(
                label=it.label, synonyms=[word for word in it.synonyms if key in offered or folded(word) not in taken]
            )
            for key, it in self._brand.amenities.items()
        }
        return old | self._new_amenities

    def _add_amenity(self, name: str, akin: Collection[Amenity]) -> str:
        first, *rest = re.findall(r"[^\W_]+", name)
        key: str = first.lower() + "".join(word.capitalize() for word in rest)
        synonyms = dict.fromkeys(word for amenity in akin for word in amenity.synonyms if folded(word) != folded(name))
        shared = [word for word in synonyms if all(word in amenity.synonyms for amenity in akin)]
        self._new_amenities[key] = Amenity(label=name, synonyms=shared or self._other_words_for(name))
        return key

    def _other_words_for(self, name: str) -> list[str]:
        """A "heated pool" must be found by "pool", or guests would hear that there is none. A "pool table" must not."""
        if _DENIALS.intersection(re.findall(r"\w+", name.casefold())):
            return []
        known = dict.fromkeys(word for amenity in self._brand.amenities.values() for word in amenity.synonyms)
        thing = _SAYS_NO_MORE.sub("", name)
        lines = [line for line in _COMMON_WORDS if any(_ends_in(thing, it) for it in line.split(";")[0].split(", "))]
        common = [word for line in lines for word in re.split("[,;] ", line)]
        words = dict.fromkeys([*(word for word in known if _ends_in(thing, word)), *common])
        return [word for word in words if word.casefold() != name.casefold()]


def _is_a_special_kind(amenity: Amenity) -> bool:
    """As "covered parking" is of "parking". Any hotel's restaurant is on site, and its shuttle serves the airport."""
    label = re.sub("^(on-site|airport) ", "", amenity.label.casefold())
    return label.startswith("free ") or any(label.endswith(f" {word.casefold()}") for word in amenity.synonyms)


def _ends_in(name: str, words: str) -> bool:
    return f" {name}".casefold().endswith(f" {words}".casefold())
