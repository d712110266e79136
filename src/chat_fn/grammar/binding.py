"""Consent: the answer to a read-back, which changes the world. It is stricter than a plain yes."""

from functools import lru_cache
from itertools import groupby
from typing import Literal

from chat_fn.grammar.answers import agreement, agrees_to_undo, clauses_of, refusal
from chat_fn.grammar.english import HAVE, WORDS
from chat_fn.grammar.numbers import spelled, tokenize
from chat_fn.grammar.reading import COURTESY, asks, shared_lexicon
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.tokens import Lexicon, Token, has, only, values

Consent = Literal["explicit", "clear", "no"]

UNDOING = ("cancel", "delete", "remove", "close", "stop", "unsubscribe", "refund", "return", "withdraw", "end")

_WORDS = {
    "VERB": {"book": "schedule", "move": "move, reschedule, change, update", "order": "order, buy", "pay": "pay",
             "send": "send, submit, transfer", "cancel": "get rid of, scrap, call it off, kill, void, annul"},
    "THING": WORDS["DEED"],
    "EXPLICIT": "yes, yeah, yep, yup, yea, yah, yeh, yess, y, ya, aye, affirmative, yes sir, yes maam, "
    "that is a yes, it is a yes, yes indeedy, "
    "yessir, hell yes, hell yeah, heck yes, heck yeah, lock in, lock it in, lock that in, lock this in, "
    "make it official, sign me up, sign us up, seal the deal",
    # Words that judge the terms, where others only praise them.
    "VERDICT": "correct, accurate, confirmed, approved, deal, a deal, acceptable, spot on, work, works, suits, "
    "suits me, suits us, want, need, authorized, authorised, satisfactory",
    "PRAISE": "nice, cool, lovely, amazing, awesome, brilliant, fantastic, splendid, super, superb, terrific, true, "
    "smashing, will do nicely",
    "TERMS": "date, dates, price, total, name",
    # Words beside an answer that add nothing to it. The list is closed, since an unknown word may be a condition.
    "ADDRESS": "man, mate, dude, bro, sir, madam, maam, dear, my dear, my friend, guys, fam, "
    "buddy, pal, boss, chief, darling, hun, bestie, folks, po, lah, ji, "
    "sadly, unfortunately, regretfully, regrettably, alas, finally, as well, quick, quickly, asap, at once, "
    "straight away, immediately, if you would, if you please, if you would be so kind, with pleasure, happily, "
    "before i change my mind, before it goes, before it is gone, before it sells out, "
    "send the confirmation, send me the confirmation, send me a confirmation",
    "CHEER": "yay, woo, woohoo, hooray, sweet, rad, neat, bet, dope, sick, grand, fab, fabulous, marvelous, "
    "marvellous, beautiful, sorry, sorted, see you then, ace, brill, cracking, champion, magic, stellar, epic, lit, "
    "bingo, boom, bravo, hurray, gorgeous, delightful, glorious, outstanding, phenomenal, sweet as, too easy, "
    "jolly good, righto, right then, thank god, thank goodness, what a relief, at last, here we go, here goes, "
    "bless you, god bless, you are a star, you are a lifesaver, you are the best, thanks a million, thanks a ton, ta, "
    "1 less thing to do, 1 less thing to worry about, job done, gracias, merci, danke, grazie, obrigado, obrigada",
    # After a real yes, these only say it again.
    "ECHO": "do, happy, glad, pleased, satisfied, delighted, ready, set, agree, proper, checks out, adds up, matches, "
    "done, decided, suit, nicely, the ticket, i should say so, go for your life",
    # Hesitation, laughter and emphasis. They say nothing alone, so beside them only a real yes or an order counts.
    "NOISE": "um, umm, uh, uhh, er, erm, hm, hmm, hmmm, mm, mmm, mhm, mmhmm, deep breath, gulp, phew, whew, lol, lmao, "
    "haha, hehe, 100 %, 1000 %, 100 percent, a 100 percent, a 1000 times, honestly, obviously, def, defo, fr, "
    "for real, "
    "no doubt, without a doubt, without question, no hesitation, what the heck, what the hell, yolo, "
    "you know what, on reflection, i have decided, we have decided, my mind is made up",
    # These may answer something else that was said, so beside them only an order counts.
    "NOD": "wow, no problem, no worries, fair enough, understood, got it, i see, good to know, noted, "
    "in that case, makes sense, that makes sense",
}  # fmt: skip
_HESITATION = "um umm uh uhh er erm hm hmm hmmm mm mmm"
_LINKS = "I am is are all sounds looks seems does with completely entirely"
_ASIDES = (
    Rule("CHEER", "he|she|they will love IT", "he|she|they is|are going to love IT",
          "I am|are VERY? sold|convinced", "they are all? in",
          "my|the wife|husband|partner|boss agrees|approves", "see_you in MONTH", "see_you soon|there"),
    Rule("ADDRESS", "<IS|IT now", "<VERB|IT|THING too", "<VERB|IT|THING in|under my name",
         "<YES|PAUSE i am afraid so?", "<THANKS love",
         "<GOOD in every way|respect|particular|detail"),
    Rule("IT TERMS", "the|those|these? TERMS"),
)  # fmt: skip
_SCORN = Rule("SCORN", "yeah|yea|ya|yah|sure PAUSE* right")
_CHECK = Rule("CHECK", "confirm ARTICLE? details|information", "confirm that|the|my? IT|THING+ IS+ VERY* GOOD")
_OWN_DETAILS = Rule("OWN_DETAILS", "VERB all|all_of? my|our details|information|name", "delete everything")
_UNSPECIFIC = Rule("UNSPECIFIC", "WANT to? VERB a|an THING")
_REMARKS = (
    Rule("PRAISE", "oh|ah PAUSE* IT? IS? GOOD|MILD", "THING IS+ VERY* GOOD"),
    Rule("PRAISE", "look|looks VERY* great|wonderful|excellent|ideal"),
    Rule("ONWARD", "WISH? continue|go_on"),
)


def consent(text: str, action: str = "book", things: str = "") -> Consent | None:
    """The answer to "shall I do `action`?". `things` is the flow's own nouns, separated by commas.

    "explicit" is a real yes, or the action ordered. "clear" is any other yes that cannot be mistaken, and should
    count only straight after the read-back.
    """
    is_a_change = action == "change"
    lexicon, action = _vocabulary(action, things)
    typed = lexicon.tag(tokenize(text))
    said = rewrite(typed, _ASIDES)
    tokens = [token for token in said if not has([token], "ADDRESS CHEER NOD NOISE")]
    named = agreement(tokens)
    if named is None and action not in UNDOING:
        tokens = _without_echoes(tokens)
        named = agreement(tokens)
    if named is None or ("cancel" in named and action != "cancel"):
        return "no" if _declines(tokens, action) else None
    fitting = {action} if action in UNDOING else {action, HAVE}  # "I'll take it" agrees to anything but an undoing
    if not named <= fitting:
        return None
    if has(said, "NOD") and not has(clauses_of(tokens), "ORDER"):
        return None
    if has(said, "NOISE") and not (has(tokens, "EXPLICIT") or has(clauses_of(tokens), "ORDER")):
        return None
    if has(said, "TERMS") and action not in named and (action in UNDOING or not has(tokens, "EXPLICIT")):
        return None  # "the dates are right" says nothing of the rest
    if action in UNDOING and (not agrees_to_undo(tokens) or _undoes_itself(tokens, action)):
        return None
    if is_a_change and action in named and _may_ask_for_another_change(tokens):
        return None
    if (is_a_change or action == "cancel") and has(rewrite(typed, [_OWN_DETAILS]), "OWN_DETAILS"):
        return None  # "delete my details" is not about the booking
    if has(rewrite(tokens, [_UNSPECIFIC]), "UNSPECIFIC") and not has(tokens, "EXPLICIT"):
        return None  # "I want to book a room" may not mean this one
    if has(said[-1:], _HESITATION) or _trails_off(tokens):
        return None
    if has(rewrite(tokens, [_SCORN]), "SCORN") or _asks_for_a_check(tokens):
        return None
    is_ordered = action in named and has(tokens, "VERB make place complete")  # not "I want the booking"
    if is_ordered or has(tokens, "EXPLICIT confirm"):
        return "explicit"
    return "clear" if _is_clear(tokens, is_cheered=has(said, "CHEER")) else None


@lru_cache(maxsize=32)
def _vocabulary(action: str, things: str) -> tuple[Lexicon, str]:
    """The lexicon for one read-back, and its name for the action: "reserve" is "book"."""
    lexicon = shared_lexicon().extended(_WORDS)
    verb = spelled(action)
    known = lexicon.phrases.get(verb, {}).get("VERB")
    action = known or verb
    lexicon.add(verb, "VERB", action)
    if action == "cancel":
        lexicon.add("delete", "VERB", action)
    for thing in filter(None, map(spelled, things.split(","))):
        lexicon.add(thing, "THING", HAVE)
    return lexicon, action


def _without_echoes(tokens: list[Token]) -> list[Token]:
    """Beside a real yes or an order, a clause of nothing but approval adds nothing: "yes, we are happy with it all"."""
    clauses = [list(clause) for _, clause in groupby(tokens, lambda token: has([token], "PAUSE"))]
    answers = [clause for clause in clauses if agreement(clause) is not None]
    if not any(has(clause, "EXPLICIT book reserve confirm") for clause in answers):
        return tokens
    return [token for clause in clauses if clause in answers or not _is_an_echo(clause) for token in clause]


def _is_an_echo(clause: list[Token]) -> bool:
    is_approval = has(clause, "GOOD ECHO") and only(clause, f"GOOD ECHO IT VERY MINE POLITE THANKS YES {_LINKS}")
    is_unfinished = has(clause[-1:], f"{_LINKS} just also actually so well") and not has(clause[-1:], "all")
    return is_approval and not is_unfinished and not asks(clause)


def _declines(tokens: list[Token], action: str) -> bool:
    clauses = clauses_of(tokens)
    # "Cancel it" calls off any other action, unless there is a booking that it could be about.
    if set(values(clauses, "ORDER")) == {"cancel"} and action not in UNDOING:
        if action == "move" and not has(tokens, "NO change"):
            return False
        return only(clauses, f"ORDER NO sorry {COURTESY}")
    verbs = values([token for token in tokens if "THING" not in token.tags], "VERB")
    return set(verbs) <= {"", HAVE, action} and refusal(tokens)


def _undoes_itself(tokens: list[Token], action: str) -> bool:
    """As in "cancel the cancellation"."""
    naming = [token for token in tokens if action in (token.tags.get("VERB"), token.tags.get("THING"))]
    return has(naming, "THING") and not only(naming, "THING")  # it is named both as a noun and as a verb


def _may_ask_for_another_change(tokens: list[Token]) -> bool:
    """With no yes, "change the dates" may object to the terms. "Change it" and "make the change" accept them."""
    accepts = has(tokens, "it make") and not has(tokens, "TERMS WANT")
    return not (accepts or has(tokens, "EXPLICIT confirm go_ahead"))


def _asks_for_a_check(tokens: list[Token]) -> bool:
    """As "please confirm everything is correct" does, and "I confirm everything is correct" does not."""
    return not has(tokens, "EXPLICIT I") and has(rewrite(tokens, [_CHECK]), "CHECK")


def _trails_off(tokens: list[Token]) -> bool:
    """Whether more is to come: "ok so", "right...", "yes and", "book it for"."""
    spoken = [token for token in tokens if not has([token], ", . ! -")]
    is_ellipsis = [token.word for token in tokens[-2:]] == [".", "."]
    is_lead_in = has(spoken[-1:], "so and also well actually just a an the my our for with at")
    completes_a_phrase = has(spoken[-2:], "please_do suits_me suits_us work works looking")  # "please do so"
    return is_ellipsis or (is_lead_in and not completes_a_phrase)


def _is_clear(tokens: list[Token], *, is_cheered: bool) -> bool:
    """Whether a yes with no yes word is more than thanks, praise or an acknowledgement."""
    is_firm = any("YES" in token.tags and not has([token], "MILD uh_huh") for token in tokens)  # "sure", but not "ok"
    if is_firm or has(tokens, "VERDICT") or (has(tokens, "in") and has(tokens, "order")):
        return True
    tokens = rewrite(tokens, _REMARKS)
    if has(clauses_of(tokens), "ORDER"):
        return True
    is_exclamation = only(tokens, f"all very good great right wonderful excellent uh_huh {COURTESY}")
    return not (is_exclamation or is_cheered or has(tokens, "THANKS PRAISE ONWARD FINISHED"))
