"""The words of a hotel booking. Those of the brand itself are added in lexicon.py."""

from typing import Any

from chat_fn.grammar import english

THINGS = "room, hotel, place, house, guesthouse, motel, property, accommodation, stay, booking, reservation"

_CENTRAL = (
    "center, centrum, central, centrally, city center, downtown, down town, town center, center of town, "
    "center of the city, "
    "middle of town, middle of the city, heart of the city, heart of town, inner city"
)

# Other ways to wish for an amenity or a room, under a word that the brand may have for it.
PARAPHRASES = {
    "pool": "can swim, go swimming, for a swim, a dip, do laps, swim laps",
    "gym": "to exercise, can exercise, lift weights, working out, sport room, sports room",
    "parking": "can park, leave the car, put the car, space for the car, spot for the car, place for the car",
    "restaurant": "dine at the hotel, dine on site, dinner in the hotel, dinner at the hotel, supper at the hotel, "
    "supper in the hotel, dining room, "
    "eat in the hotel, eat at the hotel, eat on site, eat on the premises, dine in, dinner on site, "
    "meals at the hotel, meals on site",
    "kitchen": "make my own food, make our own food, cook our own meals, cook our own food, prepare meals, a stove",
    "ev charging": "plug in, a charger, chargers, drive electric, charge overnight",
    "shuttle": "pick up service, pickup service, pick up from the airport, pickup from the airport, airport pick up, "
    "shuttle to the terminal, bus to the terminal, picked up from the airport",
    "twin": "twin sharing, twin sharing basis",
    "double": "1 large bed, large bed, big bed, matrimonial bed, matrimonial",
    "wifi": "get online, be online",
    "breakfast": "morning meal",
    "nonsmoking": "not abide smoke, not stand smoke, not abide cigarette smoke, not stand cigarette smoke",
    "connecting rooms": "a door between them, a connecting door",
}

WORDS: dict[str, Any] = {
    # Booking
    "BOOK": "book, reserve",
    "THING": {english.HAVE: THINGS},
    "BOOKING": "booking, reservation, bookings, reservations",
    "LODGING": "guesthouse, guesthouses, guest house, motel, vacancy, vacancies, locate, hotel, hotels, place, "
    "places, room, rooms, house, accommodation, accommodations, lodging, book, booked, reserve, reserved, booking, "
    "reservation, reservations, make it, take it, do it, do that, go ahead, please do, area, available, "
    "availability, find, show, help, options, near, ones",
    # Criteria
    "CRITERION": {
        "dates": "date, dates",
        "budget": "tariff, budget, price, prices, pricing, cost, costs, rate, rates, money, price range, amount, "
        "price point, cap, which is cheaper",
        "room": "room, rooms, room type, room types, type, types, kind, bed, beds, bed type, room size, "
        "type of room, kind of room, type of bed",
        "amenities": "amenities, amenity, features, facilities, extras, perks",
        "distances": "distance, distances, location, locations, how far, which is closer",
    },
    "PLACE": {
        ("airport",): "airport, terminal",
        ("center",): f"{_CENTRAL}, town, city",
    },
    "CENTRAL": _CENTRAL,
    "NEARBY": "close to, near, nearer, nearby, close, closer, close by, next to, by, beside, around, not far, "
    "not too far, walking distance, within walking distance, walkable, handy for, convenient to, convenient for, "
    "easy access",
    "LIMIT": "limit, limits, max, maximum, restriction, restrictions, requirement, requirements, filter, "
    "filters, preference, preferences, constraint, constraints, ceiling, upper limit, range",
    "SEARCH": "what have you got, just show me, just show me what you have, just show me the options, "
    "just show me hotels, search, searching, search again, find hotels, find me hotels, show hotels, show me hotels, "
    "show me the hotels, show the hotels, show me what you have, see what you have, what you have got, "
    "show me options, show me the options, show results, show me the results, see the options, look it up, "
    "find them, run it, run the search, start the search, start searching, what is available, find me something, "
    "show me what is available, let us see them",
    "GO": "go, ready, start, find, show, see, look",
    "UNDER": "south of, caps, maximal, under, below, less than, lower than, cheaper than, up to, the most, "
    "at the most, no further than, no farther than, max, maximum, at most, within, inside, <, ≤, limit, cap, capped, "
    "ceiling, upper limit, closer than, short of, shy of, beneath, sub, topping out at, as high as, as much as, "
    "less then",
    "OVER": "north of, more far than, more far, more expensive than, dearer than, pricier than, "
    "more as, more of, more that, over, above, more than, higher than, greater than, at least, min, minimum, "
    ">, ≥, exceed, exceeding, further than, farther than, beyond, past, upwards of, starting at, more then",
    "OR_LESS": "or less, or under, or below, or lower, or cheaper, or closer, and under, and below, max, "
    "maximum, tops, at most, at the most, at the very most, limit, the most, or fewer",
    "OR_MORE": "or more, or above, or over, or higher, and up, and above, and over, +, min, minimum, "
    "at least",
    "ROUGHLY": "about, around, roughly, ~, ish, or so, close to, near, give or take, more or less, ballpark, "
    "or thereabouts, neighborhood, region",
    "PAYING": "spend, spending, pay, paying, afford, can, could, willing, able, priced, costing, nightly, swing, "
    "reimburses, reimburse, reimbursed, stretch, manage, happy, comfortable, prepared, trying, aiming, mark, covers, "
    "cover, company, allowance, per diem, allotted, "
    "allocated, budgeted, budgeting, target, targeting, part with, shell out, top end, "
    "splurge",
    "NIGHTLY": "per night, nightly, each night, every night, per day, per evening, for each night, / night, "
    "/ day, pn, per room",
    "OVERALL": "total, in total, overall, altogether, all in, whole stay, entire stay, whole trip, entire trip, "
    "for the stay, for the trip, all together, all up, total cost, for everything, for all nights, for both nights",
    "CHEAP": "cheap, cheaper, cheapish, cheaply, inexpensive, affordable, economical, economy, low cost, bargain, "
    "reasonable, reasonably priced, more affordable",
    "DEAR": "expensive, pricey, pricy, costly, dear, steep",
    "LENGTH_UNIT": {
        ("mi", 1): "mile, miles, mi",
        ("km", 1): "km, kms, kilometer, kilometers, kilometre, kilometres",
        ("km", 1000): "m, meters, metres",
    },
    "AWAY": "away, radius, from, close, closer, near, nearby, located, distance, not far, not too far, "
    "drive, walk, reach, range",
    "PERK": "+, /, accepts, access, allow, allowed, allows, along with, as well as, at least, basic, big, "
    "bonus, both, bring, bringing, car, come with, comes with, comfy, complimentary, crucial, daily, decent, "
    "driving, equipped, essential, fast, featuring, for my kids, for the kids, free, friendly, good, handy, "
    "helpful, include, included, includes, including, key, large, main, mainly, morning, must, must have, "
    "must haves, musts, n, necessary, nice, nice to have, offer, offering, offers, on site, onsite, "
    "option of, please do, plus, priority, proper, provide, provided, provides, regular, reliable, "
    "requirement, simple, size, sized, speedy, standard, strong, takes, use of, useful, vital, welcome, "
    "welcomes, thrown in, on the house, at no charge, free of charge, no extra charge, dealbreaker, deal breaker, "
    "non negotiable, sacred, paramount, godsend, "
    "necessity, mandatory, lifesaver, nice touch, lovely touch, charge it, plug it in",
    "DISMAY": "riot, revolt, mutiny, cry, sulk, complain, upset, unhappy, disappointed, miserable, furious, "
    "kill me, never forgive me",
    "ALSO": "too, also, as well, add, adding, include",
    "RETRACTING": "sorry, oops, whoops, wait, mean, meant, actually, correction, scratch that, make that, make it, "
    "or rather",
    "ONLY": "only, nothing but",
    "UNCLEAR": "same, other than, except",
    "REMOVE": "remove, drop, delete, clear, forget, forget about, skip, scrap, scratch, ditch, lose, ignore, "
    "without, get rid of, take off, take out, take away, never mind, no need for, no need of, lift, reset",
    "INSTEAD_OF": "instead of, rather than, in place of",
    "INDIFFERENT": "the usual, the basics, all the same, can not think of any, can not think of anything, "
    "dealers choice, do not matter, does not bother me, does not matter, does not much matter, "
    "does not really matter, either way, indifferent, irrelevant, leave it blank, leave it open, "
    "makes no difference, move on, n / a, na, neither, neither matters, next question, no big deal, no concern, "
    "no issue, no longer needed, no matter, no need, no object, no opinion, no pref, none, not a big deal, "
    "not a concern, not a factor, not a must, not a priority, not a problem, not an issue, not bothered, not care, "
    "not care much, not concerned, not essential, not fussed, not fussy, not important, not mind, not necessary, "
    "not needed, not particular, not particularly, not picky, not really an issue, not really bothered, "
    "not really care, not really fussed, not really important, not really mind, not really needed, not required, "
    "not that i can think of, not that important, not too bothered, not too concerned, not too fussed, "
    "not too picky, not too worried, not very important, not worried, nothing, optional, pass, skip, "
    "sky is the limit, skys the limit, surprise me, unimportant, up to you, you choose, you decide, you pick, "
    "your call, your choice",
    "CARING": "care, mind, matter, matters, bothered, fussed, fussy, picky, worried, concerned, important",
    # Words that tie a piece to the stay, and words that may turn it into something else
    "WISHING": "desperate for, dying for, begging for, insist on, insists on, set on, counting on, fancy, craving, "
    "expects, demands, enjoy, swear by, swears by, live for, treating myself to, treating ourselves to, "
    "would, would not say no to, would not mind a, would not mind an, would not mind some, hope, hoping, "
    "keen, chasing, matters, important, essential, after, with, need, needs, needing, want, wants, like, love, "
    "prefer, preferably, ideally, require, looking, has, have, having, include, includes, including, included, offers, "
    "must, bring, bringing, get, find, add, book, somewhere, something, anything, allow, allows, where, be, stay, "
    "staying, plus, budget",
    "HEDGE": "if, unless, whether, nor, was, were, did, ago, used to, last time, last year, paid, stayed, booked, "
    "already, hate, hates, dislike, avoid, allergic, allergy, allergies, afraid, scared, busy, unable, unavailable, "
    "impossible, bad, elsewhere, awful, terrible, horrible, dirty, ugly, grim, boring, meh, worst, worse, dodgy, "
    "sketchy, overrated, nightmare, waste, useless, pointless, unnecessary, died, cancel, cancelled, canceled, "
    "apart from, growing up, 👎, sucks, stinks, gross, yuck, ew, dump, shabby, dated, dingy, dreadful, rubbish, "
    "crap, trash, lame, dull, bland, shady, creepy, noisy, overpriced, disgusting, poor, rough, grotty, scary, "
    "dangerous, unsafe, run down, looks tired, overkill, wasted on, the creeps",
    "REQUEST": "what if",
    "FILLER": "forgot to say, forgot to mention, before i say yes, before i book, would not say no to, "
    "would not mind a, would not mind an, would not mind some, went, ugh, oof, hiii, gday, mate, dear, btw, arrange, "
    "chasing, was hoping, was looking, was thinking, was wondering, was planning, were hoping, were looking, "
    "were thinking, were wondering, were planning, had, as possible, can not wait, to be honest, space, pays, "
    "come back, if you have, if there is, if there are, if that works, if that helps, if that matters, if poss, "
    "gotta, tbh, kinda, pretty please, cut it down, narrow it down, narrow down, narrow it, trim it down, lemme, "
    "might, turns out, it turns out, was figuring, was aiming, was counting, was budgeting, was expecting, figuring, "
    "i am back, on the premises, "
    "tack on, set aside, to crash, if you have got 1, each like, would suit, would suit us, "
    "properties, or anything, if at all possible, "
    "fairly, reasonably, relatively, somewhat, these days, ngl, fr, tho, "
    "to lay my head, all told, "
    "a spot, driving up, driving down, my firm, my employer, dude, bro, fyi, "
    "apparently, sadly, unfortunately, evidently, frankly, seriously, literally, lmao, hehe, lmk, rn, ig, imo, fam, "
    "bruh, yall, innit, i am afraid, believe it or not, fingers crossed, god willing, no joke, not going to lie, "
    "for real, in tow, this time round, this time around, of the bunch, of the lot, of them all, little old",
    "ENQUIRING": "wondering if, was wondering if, were wondering if, see if, know if, check if, double check",
    "OCCASION": "wedding, conference, birthday, anniversary, concert, game, show starts, meeting, meetings, "
    "interview, appointment, graduation, funeral, reunion, festival, marathon, race, event, exam, surgery, dinner, "
    "lunch, convention, got married, were married, big day",
    "MEASURE": "hour, hours, minute, minutes, mins, secs, seconds, ticks, blocks, cars, bags, months, years, times",
    "ELSEWHERE": "seattle, san francisco, los angeles, san diego, las vegas, vegas, new york, nyc, boston, "
    "chicago, denver, miami, orlando, atlanta, dallas, houston, philadelphia, new orleans, nashville, honolulu, "
    "vancouver, toronto, montreal, london, paris, berlin, rome, madrid, amsterdam, dublin, tokyo, sydney, maine, "
    "california, texas, florida, hawaii",
    "SPECIAL": "fancy, fixed, strict, hard, major, at all, special, particular, in particular, specific, "
    "specifically, else, other, set, real, strong, too fancy",
    # Who is coming, and what cannot be promised
    "PEOPLE": "people, persons, person, guests, guest, of us, members, heads, souls, pax, travelers, travellers",
    "MEMBERS": {
        "adults": "adult, adults, grown up, grown ups, grownups, seniors, men, women, ladies, guys, students",
        "companions": "friend, friends, colleague, colleagues, coworkers, mates, buddies, others, sisters, brothers",
        "children": "kid, kids, child, children, childs, childrens, toddler, toddlers, teen, teens, teenager, "
        "teenagers, son, sons, daughter, daughters, boy, boys, girl, girls, grandkids, grandchildren, little ones, "
        "kiddos, littles",
        "babies": "baby, babies, infant, infants, newborn",
    },
    "MEMBER": {
        "adults": "adult",
        "children": "kid, child, toddler, teen, teenager, little 1",
        "babies": "baby, infant, newborn",
    },
    "PARTNER": {
        1: "the missus, wife, husband, hubby, partner, girlfriend, gf, boyfriend, bf, fiance, fiancee, spouse, "
        "other half, friend, mate, buddy, colleague, coworker, boss, son, daughter, mother, mom, mum, father, dad, "
        "lad, lass, sis, sister, brother, grandma, granny, nan, nana, grandmother, grandpa, grandfather, grandson, "
        "granddaughter, "
        "aunt, uncle, cousin, "
        "niece, nephew, mother in law, father in law, sister in law, brother in law",
        2: "parents, grandparents, in laws",
    },
    "ALONE": "solo, alone, by myself, on my own",
    "MEETING": "meet, meeting, visit, visiting, see, seeing, dinner, lunch, drinks, check, talk, speak, ask, "
    "checking, talking, speaking, asking, consulting, "
    "discussing, chatting, confirming, discuss, confirm, call, near, invite, inviting, hosting",
    "UNCHANGED": "unchanged, as before, as it is, as is, as it was",
    "OWN_ROOMS": "a room each, separate rooms, our own rooms, our own room, their own room, their own rooms, "
    "individual rooms, a room for each of us, a room per person, a room apiece",
    "NEED": {
        "wheelchair": "wheelchair, wheelchairs, wheel chair, wheelchair accessible, accessible, accessibility, "
        "ada room, ada rooms, ada compliant, ada accessible, ada access, an ada, handicap, handicapped, disabled, "
        "disability, mobility, step free, roll in shower",
        "several_rooms": "several rooms, multiple rooms, few rooms, block of rooms, group booking, more than 1 room",
        "split_stay": "split stay, split the stay, split my stay, split our stay, 2 stays, separate stays, "
        "2 separate stays, 2 different hotels, switch hotels, change hotels halfway, non consecutive",
    },
    # The offers
    "LABEL": "hotel, hotels, number, numbers, option, options, #, num, choice, item, property, result, listing, "
    "proposal, suggestion",
    "CHOOSE": "choose, pick, select, take, go with, go for, i will take, we will take, put me down for, "
    "put us down for, i will have",
    "FAVOUR": "decent, pleasant, favor, favors, decide, suit, suiting, nicely, decided, settled, proceed, put, "
    "favorite, favourite, winner, prefer, fancy, likes, loves, "
    "leaning, adorable, charming, cute, gorgeous, beautiful, cozy, cosy, promising, dreamy, delightful, sweet, "
    "satisfactory, suitable, adequate, appropriate, agreeable, sensible, solid, appeals, appealing, tempting, sold me, "
    "sold us, sold on, convinced, wins, vote, opt, opting, settle, grab, snag, hook me up, sign me up, sign us up, "
    "speaks to me, my eye, our eye, my heart, stands out, fits the bill, does the job, do the job, do the trick, "
    "does the trick, the ticket, is for me, is for us, is the 1, it is then, should do, would do, will serve, "
    "my speed, our speed, my style, our style, calling my name, lock in, roll with, a shot, a go, a try, a whirl, "
    "safe bet, best bet, feeling, digging, happy with, all the boxes, ticks all the boxes, ticks every box, "
    "ticks the boxes,"
    " checks all the boxes, my name on it, "
    "this time, gets my vote, fit, let us roll with, can not go wrong, "
    "keep coming back to, finalizing, finalising",
    "LEANING": "my, toward, towards, "
    "rather, instead, maybe, think, try, give, me, the, at, with, best, go ahead, meant, "
    "mean, sorry, guess, do, go, going, have, stay, in, on, for, room, a, nicer, let, choice, better, probably, "
    "reckon, i do, hmm, um, switch, change, to, after all, interested, am, get, enough",
    "BEST": {
        "price": "the cheaper 1, the more cheap, the most cheap, the most economic, the most economical, "
        "the most affordable, most cheap, least costly, cheapest, least expensive, lowest price, lowest priced, "
        "most affordable, best price, costs least, costs the least, cost the least, costs less, least money, "
        "lowest cost, lowest rate, lowest total, smallest price, best rate, best deal, most economical, "
        "most inexpensive, least pricey, most budget friendly, lowest 1",
        "near": "closest, nearest, most near, most close, the most near, the most close, handiest",
        "cityCenter": "most central, the most central",
    },
    "COMPARE": "stack up, measure up, weigh up, "
    "differ, compare, comparing, comparison, versus, difference, differences, side by side, "
    "which is cheaper, which is closer",
    "COMPARED": "few, on, by, for, of, the, to, from, with, between, against, based, in terms of, regarding, "
    "/, +",
    "EVERY": "all, everything, every, each, both, them, these, those, all of that",
    "SORT": "sort, sorted, order, ordered, reorder, rank, arrange, low to high, lowest to highest",
    "MORE": "more, something else, next, next page, else, other, others, another, rest, alternatives, "
    "additional, besides, keep going",
    "LIST": "list, results, hotels, options, offers, ones, choices, suggestions",
    "BACK": "back, go back, resume, return, again, resume booking, continue booking",
    "FACT": "where, address, located, how much, how far, close, near, away, far, street, total, breakdown",
    "TELL": "tell, details, detail, info, information, describe, know",
    # Questions on the search and the terms
    "CRITERIA": "criteria, my search, current search, my choices, my preferences, my filters, my selections, "
    "my options so far, summary, recap, summarize, so far, search criteria, search details, my dates, "
    "what did i ask for, what have i told you, what did i tell you, what did i say",
    "FEE": "fee, fees, charge, charges, surcharge, cost, costs",
    "TAX": "tax, taxes, fee, fees, vat, resort fee, resort fees, hidden fees, extra charges, hidden charges",
    "PAYMENT": "pay, payment, paying, card, cards, credit card, credit cards, deposit, prepay, charged, "
    "cash, debit card, amex, mastercard, paypal, apple pay",
}  # fmt: skip
