"""The pricing rules written as plainly as they can be, and made-up hotels to try them on."""

from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise

from pricing_fn.catalogue import Catalogue
from pricing_fn.hotels import Hotel
from shared.charges import ChargeRule
from shared.pricing import Budget, Charge, Quote, Rate, Relaxation, Restriction, Results

CENT = Decimal("0.01")
CITIES = ["Lisbon", "Porto", "Faro"]


def made_up_catalogue(sample, size, random, cents=range(6_000, 40_000)):
    hotels = [
        Hotel(
            id=f"hotel-{number}",
            name=f"Hotel {number}",
            address=f"{number} Sample Street, Portland, OR",
            base_price=random.choice(cents) * CENT,
            rooms={room: random.choice([0, 5, 20, 40]) for room in sample.brand.room_types},
            amenities=[amenity for amenity in sample.brand.amenities if random.random() < 0.5],
            distance_miles={"airport": random.randrange(300) / 10, "cityCenter": random.randrange(200) / 10},
        )
        for number in range(size)
    ]
    return Catalogue(sample.brand, sample.rates, hotels)


def with_a_year_of_rates(catalogue, random, start=date(2027, 6, 1)):
    """The same hotels, with a price for each room type in each of twelve periods, which each hotel has chosen."""

    def rules(hotel):
        edges = [0, *sorted(random.sample(range(1, 365), 11)), 365]
        return [
            {
                "room": room,
                "first": start + timedelta(first),
                "last": start + timedelta(end - 1),
                "price": (hotel.base_price * factor * random.randint(80, 140) / 100).quantize(CENT),
                "min_stay": random.choice([1, 1, 2, 3]),
            }
            for room, factor in catalogue.rates.room_types.items()
            for first, end in pairwise(edges)
        ]

    dates = {hotel.id: rules(hotel) for hotel in catalogue.hotels}
    return Catalogue(catalogue.brand, catalogue.rates, catalogue.hotels, dates)


def with_every_rule(catalogue, random):
    """The same hotels, some with each kind of price, rule and charge, overlapping in 2027."""

    def some(things, share=0.5):
        return [thing for thing in things if random.random() < share]

    def rule(hotel):
        first = date(2027, 1, 1) + timedelta(random.randrange(365))
        parts = [("price", random.randrange(6_000, 40_000) * CENT), ("min_stay", random.randint(1, 12))]
        parts.append(("closed", random.random() < 0.3))
        room = some([("room", random.choice(list(hotel.rooms)))])
        return {"first": first, "last": first + timedelta(random.randrange(90)), **dict((some(parts) or parts) + room)}

    def varied(hotel):
        prices = {room: random.randrange(6_000, 40_000) * CENT for room in some(hotel.rooms)}
        own = {"city": random.choice(CITIES), "prices": prices, "seasonal": some(prices)}
        own["sleeps"] = {room: random.randint(1, 6) for room in some(hotel.rooms)}
        own["distance_miles"] = dict(some(hotel.distance_miles, 0.8))
        return Hotel.model_validate(dict(hotel) | own)

    hotels = [varied(hotel) for hotel in catalogue.hotels]
    ids = [hotel.id for hotel in hotels]
    charges = [
        ChargeRule(label="Booking fee", amount=3, per="stay"),
        ChargeRule(label="VAT", percent="22.5", hotels=some(ids)),
        ChargeRule(label="City tax", amount=4, per="guest night", max_nights=7, hotels=some(ids)),
        ChargeRule(label="Resort fee", amount=35, per="night", hotels=some(ids)),
        ChargeRule(label="Linen", amount="7.50", per="guest", hotels=some(ids)),
    ]
    dates = {hotel.id: [rule(hotel) for _ in range(8)] for hotel in some(hotels)}
    return Catalogue(catalogue.brand, catalogue.rates, hotels, dates, charges)


def plain_search(catalogue, search):
    """A fair loop: it looks each date up once, filters before it prices, and builds only the page.

    It gives every restriction, where the catalogue gives a few.
    """
    found, ruled_out = _matches(catalogue, search)
    page = found[search.offset :][: search.limit]
    return Results(
        hotels=[_quote(hotel, rates) for hotel, rates in page],
        matches=len(found),
        relaxations=[] if found else _relaxations(catalogue, search),
        restrictions=ruled_out,
    )


def _matches(catalogue, search):
    nights = [search.start_date + timedelta(days) for days in range(search.nights)]
    factors = [catalogue.rates.factor(night) for night in nights]
    low, high, limits = search.budget.min, search.budget.max, search.max_distance_miles
    found, ruled_out = [], []
    for hotel in catalogue.hotels:
        miles = hotel.distance_miles
        if (
            (search.hotel_ids is not None and hotel.id not in search.hotel_ids)
            or (search.city is not None and hotel.city != search.city)
            or any(amenity not in hotel.amenities for amenity in search.amenities)
            or any({*group}.isdisjoint(hotel.amenities) for group in search.any_amenities)
            or (limits.airport is not None and _far_if_unknown(miles.airport) > limits.airport)
            or (limits.city_center is not None and _far_if_unknown(miles.city_center) > limits.city_center)
        ):
            continue
        rates = []
        for room, count in hotel.rooms.items():
            if not count or (search.room_types and room not in search.room_types):
                continue
            if search.sleeps and hotel.sleeps.get(room, catalogue.brand.room_types[room].sleeps) < search.sleeps:
                continue
            rate = hotel.prices.get(room) or hotel.base_price * catalogue.rates.room_types[room]
            if room in hotel.prices and room not in hotel.seasonal:
                prices = [rate] * len(nights)
            else:
                prices = [(rate * factor).quantize(CENT, ROUND_HALF_UP) for factor in factors]
            restriction = None
            if hotel.id in catalogue.dates:
                prices, restriction = _by_date(catalogue.dates[hotel.id], hotel, room, nights, prices)
            if (low is not None and min(prices) < low) or (high is not None and max(prices) > high):
                continue
            if restriction:
                ruled_out.append(restriction)
                continue
            cost = search.rooms * sum(prices)
            charges = [_charge(it, search, cost) for it in catalogue.charges if not it.hotels or hotel.id in it.hotels]
            rates.append((cost + sum(charge.amount for charge in charges), rate, room, prices, charges))
        if rates:
            found.append((hotel, sorted(rates, key=lambda it: it[:2])))

    def position(match):
        hotel, rates = match
        miles = hotel.distance_miles
        first = {"price": rates[0][0], "airport": miles.airport, "cityCenter": miles.city_center}
        return _far_if_unknown(first[search.order]), hotel.base_price, hotel.id

    return sorted(found, key=position), ruled_out


def _far_if_unknown(miles):
    return float("inf") if miles is None else miles


def _by_date(rules, hotel, room, nights, usual):
    prices, min_stays, closed = [*usual], [1] * len(nights), [False] * len(nights)
    for rule in rules:
        if rule.get("room", room) == room and rule["first"] <= nights[-1] and nights[0] <= rule["last"]:
            for at, night in enumerate(nights):
                if rule["first"] <= night <= rule["last"]:
                    prices[at] = rule.get("price", prices[at])
                    min_stays[at] = rule.get("min_stay", min_stays[at])
                    closed[at] = rule.get("closed", closed[at])
    who = {"hotel_id": hotel.id, "hotel_name": hotel.name, "room_type": room}
    if any(closed):
        return prices, Restriction(**who, rule="closed", night=nights[closed.index(True)])
    if (least := max(min_stays)) > len(nights):
        return prices, Restriction(**who, rule="minStay", night=nights[min_stays.index(least)], min_stay=least)
    return prices, None


def _charge(rule, search, cost):
    if rule.percent:
        return Charge(label=rule.label, amount=(cost * rule.percent / 100).quantize(CENT, ROUND_HALF_UP))
    amount = rule.amount
    if "night" in rule.per:
        amount *= min(search.nights, rule.max_nights or 30)
    if "guest" in rule.per:
        amount *= search.guests or search.rooms
    if rule.per == "night":
        amount *= search.rooms
    return Charge(label=rule.label, amount=amount, per_guest="guest" in rule.per)


def _quote(hotel, rates):
    best, *others = (
        Rate(room_type=room, prices=prices, charges=charges, total=total) for total, _, room, prices, charges in rates
    )
    return Quote(
        **dict(best),
        hotel_id=hotel.id,
        hotel_name=hotel.name,
        city=hotel.city,
        address=hotel.address,
        amenities=hotel.amenities,
        distance_miles=hotel.distance_miles.model_dump(),
        rooms={room: count for room, count in hotel.rooms.items() if count},
        sleeps=hotel.sleeps,
        alternatives=others,
    )


def _relaxations(catalogue, search):
    miles = search.max_distance_miles
    changes = [("budget", None, {"budget": Budget()}), ("roomTypes", None, {"room_types": []})]
    for amenity in search.amenities:
        changes.append(("amenities", amenity, {"amenities": [a for a in search.amenities if a != amenity]}))
    if len(search.amenities) > 1:
        changes.append(("amenities", None, {"amenities": []}))
    for criterion, field in [("airport", "airport"), ("cityCenter", "city_center")]:
        changes.append((criterion, None, {"max_distance_miles": miles.model_copy(update={field: None})}))
    changes.append(("city", None, {"city": None}))
    return [
        Relaxation(criterion=criterion, amenity=amenity, hotels=len(_matches(catalogue, relaxed)[0]))
        for criterion, amenity, change in changes
        if (relaxed := search.model_copy(update=change)) != search
    ]
