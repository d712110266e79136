"""The vocabulary that every flow shares. Phrases are in standard spelling, with numbers as digits."""

from calendar import MONDAY, SUNDAY, THURSDAY
from typing import Any

MONTHS = (
    "january, jan", "february, feb", "march, mar", "april, apr", "may", "june, jun", "july, jul",
    "august, aug", "september, sep, sept", "october, oct", "november, nov", "december, dec",
)  # fmt: skip
WEEKDAYS = (
    "monday, mon", "tuesday, tue, tues", "wednesday, wed, weds", "thursday, thu, thur, thurs",
    "friday, fri", "saturday, sat", "sunday, sun",
)  # fmt: skip


def _counted(small: str, tens: str) -> dict[str, int]:
    return dict(zip(f"{small} {tens}".split(), [*range(1, 20), *range(20, 100, 10)], strict=False))


CARDINALS = {"zero": 0} | _counted(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    "twenty thirty forty fifty sixty seventy eighty ninety",
)
ORDINALS = _counted(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    "twentieth thirtieth",
)
SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "grand": 1000}

_VARIANTS = {
    "i am": "im", "i would": "id", "i will": "ill", "i have": "ive", "we have": "weve", "you have": "youve",
    "you are": "youre", "it is": "its",
    "she is": "shes", "he is": "hes", "that is": "thats", "there is": "theres", "what is": "whats",
    "where is": "wheres", "when is": "whens", "how is": "hows", "that would": "thatd", "that will": "thatll",
    "let us": "lets", "everything is": "everythings", "do not": "dont", "does not": "doesnt",
    "did not": "didnt", "is not": "isnt", "are not": "arent", "can not": "cant cannot", "will not": "wont",
    "would not": "wouldnt", "want to": "wanna", "going to": "gonna",
    "i am going to": "ima imma", "sorry": "sry soz", "obviously": "obvs obv", "included": "incl",
    "required": "reqd req", "favor": "favour", "favors": "favours", "give me": "gimme",
    "never mind": "nevermind nvm", "i do not care": "idc", "please": "pls plz plse pleas pleasee pleaseee",
    "thanks": "thx thanx thnx tnx ty tysm tyvm tks thks thankyou", "you": "u", "ok": "okay okey kk oki", "and": "&",
    "yeah": "yeahh yeahhh yeaah", "from": "frm", "accommodation": "accomodation",
    "yes": "yesss yessss yesssss yas yass yasss", "alright": "alrighty aight ight",
    "because": "cuz coz cos cus bc bcs bcz bcoz becuz becos becuase becasue beacuse",
    "hello": "helo helloo hellow hullo", "first": "frist fisrt", "second": "secnd seccond",
    "with": "w w/", "without": "w/o", "something": "smth sth",
    "at": "@", "versus": "vs", "until": "till til untill", "up to": "upto", "through": "thru",
    "tomorrow": "tmrw tmr tmw tomorow tommorow tommorrow", "tonight": "tonite", "night": "nite nt",
    "nights": "nites nts", "week": "wk", "weeks": "wks", "weekend": "wknd", "check in": "checkin",
    "check out": "checkout", "arriving": "ariving", "february": "febuary", "wednesday": "wensday",
    "whatever is": "whatevers", "whichever is": "whichevers", "room": "rm",
    "center": "centre", "people": "ppl", "about": "approx approximately",
}  # fmt: skip
SPELLINGS = {variant: standard for standard, variants in _VARIANTS.items() for variant in variants.split()}

MLK_DAY = (15, 1, MONDAY)
_EASTER = {
    -2: "good friday, easter friday",
    -1: "easter saturday",
    0: "easter, easter sunday, easter day",
    1: "easter monday",
}
_US_DAYS = {
    (15, 2, MONDAY): "presidents day",
    (8, 5, SUNDAY): "mothers day",
    (25, 5, MONDAY): "memorial day",
    (15, 6, SUNDAY): "fathers day",
    (19, 6): "juneteenth",
    (4, 7): "independence day",
    (1, 9, MONDAY): "labor day, labour day",
    (8, 10, MONDAY): "columbus day",
    (11, 11): "veterans day",
    (22, 11, THURSDAY): "thanksgiving, thanksgiving day",
}
_ORTHODOX = ("BG", "BY", "CY", "ET", "GE", "GR", "MD", "ME", "MK", "RO", "RS", "RU", "UA")


def local_days(locale: str) -> dict[str, Any]:
    """What a country changes of the named days in WORDS."""
    country = locale.rpartition("-")[2]
    if country == "US":
        return {"HOLIDAY": _US_DAYS, "SEASON": {(22, 11, THURSDAY): "thanksgiving"}}
    if country in _ORTHODOX:
        return {"HOLIDAY": {None: ", ".join(_EASTER.values())}, "SEASON": {None: "easter"}}
    return {}


HAVE = "have"  # the action of wanting a thing, however it is got: "I'll take it"

WORDS: dict[str, Any] = {
    # What may stand beside any meaning.
    "PAUSE": ',, ., !, ;, :, -, (, ), ", and',
    "POLITE": "gosh, naturally, "
    "ooh, eh, omg, please, do please, right away, kindly, oh, ah, well, so, then, actually, just, now, right now, "
    "really, also, :), ;), 🙂, 😊, 😀, 😃, 😁, ☺, 🙏, 🎉, ❤, ✨",
    "THANKS": "please n thanks, please and thanks, please and thank you, please n thank you, thanks a mil, "
    "with thanks, thanks a bunch, thanks again, thank you kindly, i appreciate that, appreciate that, "
    "thanks, thank you, thanks a lot, thanks so much, thanks very much, thank you so much, "
    "thank you very much, many thanks, cheers, appreciate it, i appreciate it, much appreciated, "
    "i appreciate your help, i appreciate the help, "
    "thanks for your help, thank you for your help, thanks for the help, thanks anyway",
    "KINDNESS": "help, helping, time, patience, kindness, assistance, everything, making, being, sorting, easy, "
    "simple, quick, helpful, kind, understanding",
    "PLEASANTRY": "so excited, very excited, really excited, can not wait, looking forward to it, sorry about that, "
    "sorry for the trouble, that was easy, you have been very helpful, you have been a great help",
    "HELLO": "hi, hello, hey, hiya, howdy, heya, yo, greetings, hi there, hello there, hey there, "
    "good morning, good afternoon, good evening, 👋",
    # What may stand around a fact that is given or asked for, but never around consent.
    "FILLER": "a, accordingly, after all, all, am, an, anymore, anyway, appreciate, appreciated, are, as, at, "
    "basically, be, because, been, being, believe, best, by me, choice, definitely, do, doing, enough, er, "
    "especially, expect, expecting, feel, figure, fits, for, for me, for us, generally, get, gets, getting, give, "
    "go, go with, going, got, guess, haha, has, have, having, hm, hmm, honestly, hope, hopefully, hoping, i, i do, "
    "i forgot, i will take, ideally, if available, if i can, if it is available, if it is possible, if possible, "
    "if that is ok, if that is possible, if there is 1, if we can, if you can, if you could, if you got it, "
    "if you have 1, if you have any, if you have it, if you have them, important, in, in mind, instead, intend, "
    "interested, is, it, keep, kind of, let us, like, likely, lol, look, looking, love, make, maybe, me, mean, "
    "meant, most likely, mostly, must, my, myself, need, needed, needing, needs, normally, obviously, of, on, only, "
    "oops, option, our, ourselves, perhaps, personally, plan, planned, planning, plenty, possibly, prefer, "
    "preferable, preferably, preferred, pretty, pretty much, probably, put, quite, rather, reckon, request, "
    "requesting, require, required, say, seeking, set, shall, should, simply, since, some, something, somewhere, "
    "sorry, sort of, stick, stick to, still, suffice, sufficient, suits, suppose, take, that, the, there, they, "
    "thing, things, think, thinking, this, though, to, to me, to us, try, typically, uh, uhh, um, umm, us, use, "
    "usually, very, want, wanted, wants, was, we, we do, wed be, wed like, wed love, wed need, wed prefer, "
    "we will take, were, when possible, where i can, where possible, where we can, which has, whoops, will, wish, "
    "with, with me, with us, wondering, would, would be ok, you, your",
    "ASKING": "?, what, which, when, where, why, how, who, is it, is there, is that, is this, are there, "
    "are they, are you, does, does it, do they, do i, do we, do you, will it, will i, will you, should i, "
    "would it, would that, has it, whether, how much, how far, how many",
    "REQUEST": "can you, could you, would you, will you, can i, could i, can we, could we, may i, may we, "
    "how about, what about, is it possible, would it be possible, do you have anything, "
    "do you have something, is there anything, is there something, have you got, what is available, "
    "anything available, is anything available, any availability",
    "NOT": "not, never, no longer, not really, absolutely not, definitely not, rather not",
    "BYE": "bye, goodbye, good bye, bye bye, bye for now, see you, see ya, see you later, farewell, "
    "good night, have a nice day, have a good day, have a great day, quit, exit, end chat, end the chat, "
    "end the conversation, i am done, we are done, gotta go, i gotta go, ttyl, cya, take care",
    # Yes and no
    "YES": "k, yes maam, you betcha, uh huh, okie dokie, totally, gladly, that is a yes, it is a yes, yes, "
    "yes indeedy, yeah, yep, yup, yea, ya, yah, yeh, yess, y, aye, si, sure, sure thing, for sure, absolutely, "
    "definitely, certainly, of course, indeed, affirmative, agreed, i agree, exactly, precisely, you bet, "
    "yessir, hell yes, hell yeah, heck yes, heck yeah, ok dokey, i am agree, i consent, "
    "count me in, by all means, yes sir, ok, alright, all right, 👍, 👌, ✅, ✔",
    "MILD": "k, ok, alright, all right, fine, right, cool, nice",
    "NO": "no, nope, nah, naw, n, negative, no way, not really, not quite, not exactly, absolutely not, "
    "definitely not, of course not, wrong, incorrect, never mind, hold off, i will pass, rather not, 👎, ❌",
    "SHRUG": "it is ok, that is ok, it is alright, that is alright, that is all right",
    "UNCLEAR": "no problem, no worries, why not, not bad, not sure, yeah right, need to confirm, "
    "will confirm, as long as, is out, confirm the details, at home, stay home, stays home, staying home",
    "GOOD": "a deal, a plan, acceptable, accurate, all right, alright, amazing, approved, awesome, "
    "brilliant, confirmed, cool, correct, deal, exact, excellent, fantastic, fine, good, great, ideal, "
    "lovely, nice, ok, perfect, perfectly, right, splendid, spot on, suits, suits me, suits us, super, "
    "superb, terrific, that is it, true, very well, will do, wonderful, works, you got everything, "
    "you got it, you have got everything, you have got it, satisfactory, suitable, agreeable, authorized, authorised, "
    "smashing, will do nicely",
    "IT": "it, that, this, everything, those, these, all, all that, all of that, that is all, details, information",
    "IS": "is, are, be, would, will, should, sounds, sound, looks, look, seems, seem, appears, appear, "
    "sounds like, all",
    "VERY": "very, really, just, so, all, quite, exactly, precisely, absolutely, totally, perfectly, "
    "definitely, certainly, indeed, actually",
    "MINE": "for me, for us, to me, to us, with me, with us, by me, from my side, from our side, on my end, "
    "from my end",
    "I": "i, we",
    "WANT": "want, like, love, need, wish, wanted",
    "ARTICLE": "a, an, the, my, our, this, that, some",
    "VERB": {
        "": "confirm, proceed, continue, accept, approve, go ahead, go right ahead, go on, go for it, do it, "
        "do that, do this, do so, please do, i do, we do, make it, make it so, finalize, finalise, make it happen, "
        "let us roll, fire away, put it through, crack on, carry on with it, process, do the needful, get it done, "
        "wrap it up, push it through, full steam ahead, work away",
        HAVE: "lock in, lock it in, lock that in, lock this in, take it, go with it, make it official, "
        "pull the trigger, sign me up, sign us up, seal the deal",
        "book": "book, reserve, book away, book it up",
        "cancel": "cancel",
    },
    "DEED": {  # the noun of an action: "make the booking"
        "book": "booking, reservation, appointment, bookings, reservations",
        "cancel": "cancellation, cancelation",
        "move": "change",
        "order": "order, purchase",
        "pay": "payment",
        "send": "transfer",
    },
    "LATER": "yet, later, for now, at this time, at the moment, at this moment, at present, today, anymore",
    "FINISHED": "that is all, that will be all, that is everything, that is it, nothing else, all set, "
    "no change, no changes",
    # Repairs
    "START_OVER": "start over, start again, start afresh, start fresh, restart, reset, begin again, "
    "from scratch, from the beginning, from the top, new search, clear everything, forget everything",
    "REPEAT": "repeat, say that again, say it again, say again, come again, pardon, 1 more time, "
    "what was that, what did you say, what was the question, huh, did not catch that",
    "HELP": "help, what can you do, what can i say, what can i do, how does this work, how does it work, "
    "instructions, i am lost, confused, stuck, do not understand, what do you mean",
    "HUMAN": "human, person, agent, representative, rep, operator, someone, somebody, manager, staff, "
    "customer service, customer support, support, front desk, human being, phone number, contact details",
    "TALK": "talk, speak, chat, call, contact, connect, transfer, reach, real, live, actual",
    "SHOW": "show, see, view, display, list, tell, know, remind, review, check, find, got, about, can, "
    "explain, your, they, their",
    "ANY": "any, anything, whatever, whichever, either, anywhere, wherever, unlimited, flexible, open, "
    "any of them, any of those, whatever is available, whatever you have",
    "UNDO": "back, go back, undo, previous, back up, step back",
    # Dates
    "HOLIDAY": {  # a day and month, and perhaps the weekday that it falls on from then; or the days from Easter
        (24, 12): "christmas eve, xmas eve",
        (25, 12): "christmas day, xmas day, christmas, xmas",
        (26, 12): "boxing day, stephens day",
        (31, 12): "new years eve, new year eve, nye",
        (1, 1): "new years day",
        MLK_DAY: "mlk day, mlk",
        (14, 2): "valentines day, valentines",
        (17, 3): "patricks day, paddys day, pattys day, st paddys, st patricks, st paddys day, st patricks day",
        (31, 10): "halloween",
        **_EASTER,
        None: ", ".join((*_US_DAYS.values(), "new years, bank holiday")),  # no date, unless `local_days` gives one
    },
    "SEASON": {(25, 12): "christmas, xmas", 0: "easter"},  # these also name the days around them
    "MONTH": dict(enumerate(MONTHS, 1)),
    "WEEKDAY": dict(enumerate(WEEKDAYS)),
    "SOON": {
        0: "today, tonight, later today, later tonight, this evening, this afternoon",
        1: "tomorrow",
        2: "day after tomorrow",
    },
    "WHICH": {0: "this, this coming, coming, upcoming, this upcoming, current", 1: "next"},
    "UNIT": {1: "night, nights, day, days", 7: "week, weeks", 14: "fortnight"},
    "WAY": {1: "later, late", -1: "earlier, early, sooner"},
    "AFTER_NEXT": "after next",
    "DAYPART": "morning, afternoon, evening, night",
    "TO": "to, -, minus, until, through, ~, →, up to, up until, - >",
    "ARRIVE": "check in, checking in, check into, checking into, checked in, arrive, arrives, arriving, "
    "arrival, start, starts, starting, begin, begins, beginning, commencing, get in, getting in, come, "
    "coming, enter, entry, reaching, getting there, gets me in, gets us in, "
    "move in, moving in, fly in, flying in, be there, get there, land, lands, landing",
    "LEAVE": "check out, checking out, checked out, leave, leaves, leaving, depart, departs, departing, "
    "departure, end, ends, ending, out, vacate, go home, head home, return, returning, until, through, "
    "up until, extend, extending, fly home, flying home, fly back, flying back, return back, returning back, "
    "heading home, going home, exit",
    "STAYING": "about, around, be there, by, conference, date, dates, day, down, duration, during, exactly, "
    "for business, for the family, from, getaway, heading, here, holiday, home, in total, journey, lasting, "
    "length, long, on business, period, reduce, remain, shorten, spend, spending, stay, staying, stays, "
    "to last, total, travel, traveling, travelling, trip, vacation, visit, visiting, wedding, whole, "
    "will last, with my family, with the family, would last",
    "MOVE": "move, shift, reschedule, rebook",
    "CHANGE": "shift, reschedule, rebook, amend, "
    "change, changed, changing, changes, switch, swap, replace, move, update, modify, adjust, "
    "edit, alter, raise, increase, lower, bump, upgrade, downgrade, changed my mind, scratch that, "
    "scrap that",
}
