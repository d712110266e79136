"""Reads a message clause by clause, into acts and a remainder."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from chat_fn.flows.hotel.language.areas import other_area
from chat_fn.flows.hotel.language.chatter import is_idle, is_putting_off
from chat_fn.flows.hotel.language.clauses import Clause
from chat_fn.flows.hotel.language.criteria import fields_of, waived
from chat_fn.flows.hotel.language.fields import Stock
from chat_fn.flows.hotel.language.offers import favoured, hotels_in, read_offers
from chat_fn.flows.hotel.language.parties import PARTY_TAGS
from chat_fn.flows.hotel.language.questions import read_questions
from chat_fn.flows.hotel.language.requests import is_a_favour, read_request
from chat_fn.flows.hotel.language.settling import settled
from chat_fn.flows.hotel.language.talk import leading_answer, read_talk, wants_a_room
from chat_fn.flows.hotel.language.trust import DATED, GLUE, is_denied, trusted, trusted_in_a_reason
from chat_fn.flows.hotel.language.wishes import CRITERIA_ASKED, HARMLESS, PIECES
from chat_fn.flows.hotel.meaning import (
    Act,
    Ask,
    Choices,
    Doubt,
    Pick,
    PickBest,
    Request,
    Say,
    Scene,
    Understanding,
    Yes,
)
from chat_fn.grammar.stays import STAY_TAGS
from chat_fn.grammar.tokens import Lexicon, Token, has, only, values

_EDGE = "FILLER PAUSE POLITE REQUEST IS YES HELLO ?"  # trimmed from each end of a run that is left over
_LEANS_BACK = "it is_it does_it they do_they are_they them there that is_that he she him her"
_MERITS = "AMENITY NEAR SITE CHEAP BEST PLACE"
# A clause with one of these is a wish. A pick is then looked for only in the words that are left over.
_NO_PICK = f"SPAN ARRIVAL DEPARTURE LENGTH {PARTY_TAGS} AMENITY ROOM ROOMS"


class Message:
    """First each clause gives its acts or its pieces. Then the pieces are read together, and what is left is sorted."""

    def __init__(self, scene: Scene, stock: Stock, lexicon: Lexicon) -> None:
        self._scene = scene
        self._lexicon = lexicon
        self._stock = stock
        self._acts: list[tuple[int, Act]] = []  # each with the position of its clause
        self._unread: list[str] = []
        self._pieces: dict[int, list[Token]] = {}  # by the position of their clause
        self._accounted: set[int] = set()  # the clauses whose every word is in a question or a doubt
        self._waives = False
        self._named: int | None = None  # the offer that an earlier clause named

    def read(self, clauses: list[Clause], contacts: Sequence[Act]) -> Understanding:
        was_denied = False
        for at, clause in enumerate(clauses):
            previous = clauses[at - 1] if at else None
            # In "I can't do May 5 and May 6", the negation reaches the second date too.
            is_bare = clause.joint and "and" in clause.joint.tags and only(clause.tokens, f"{PIECES} ARTICLE on")
            was_denied = is_denied(clause.tokens) or (was_denied and bool(is_bare))
            if self._praises_the_pick(clause):
                if not only(clause.tokens, f"{GLUE} {_MERITS}"):
                    self._unread.append(clause.text)
                continue
            asks = self._asks(clause, previous)
            goes_on = _only_continues(clause, previous)
            if any(ask.topic for ask in asks) or goes_on or not self._take_whole(at, clause):
                self._take_pieces(at, clause, asks, denied=was_denied, may_pick=not goes_on)
            if not was_denied:
                self._follow_the_subject(clause)
        self._spare_what_is_asked(clauses)
        self._merge(clauses)
        for at, pieces in self._pieces.items():
            if at not in self._accounted:
                self._sort_the_rest(at, clauses[at], pieces)
        acts = [act for _, act in sorted(self._acts, key=lambda placed: placed[0])]
        return Understanding(tuple(settled([*acts, *contacts], self._unread)), tuple(self._unread))

    def _follow_the_subject(self, clause: Clause) -> None:
        """In "I've heard of the Alder, I'll take that one", the hotel just named is the one under discussion."""
        if has(clause.said, "NAME LABEL ORDINAL") and len(hotels := hotels_in(clause.said, self._scene)) == 1:
            self._scene = replace(self._scene, discussed=hotels[0])
            self._named = hotels[0]

    def _take_whole(self, at: int, clause: Clause) -> bool:
        """Note the one act that accounts for all of a clause, if there is one."""
        said, scene = clause.said, self._scene
        if not any(self._pieces.values()) and self._is_waiver(clause.tokens):
            self._waives = True
            return True
        if is_putting_off(clause.text, scene):
            self._acts.append((at, Say("pause")))
            return True
        offer = read_offers(said, scene) if scene.hotels else None
        act = inferred(offer) if offer else read_talk(said, clause.text, scene)
        if act == Yes("book") and self._named:
            act = Pick(self._named, "inferred")
        if act is None or (isinstance(act, Say) and act.act != "pause" and has(clause.tokens, PIECES)):
            return False
        self._acts.append((at, act))
        return True

    def _take_pieces(self, at: int, clause: Clause, asks: list[Ask], *, denied: bool, may_pick: bool) -> None:
        scene = self._scene
        if at == 0 and (answer := leading_answer(clause.tokens)):
            self._acts.append((at, answer))
            clause.tokens = clause.tokens[1:]
            denied = is_denied(clause.tokens)
        pieces = [] if denied else trusted(clause.tokens, scene)
        if clause.is_a_reason and any(self._pieces.values()):
            pieces = trusted_in_a_reason(pieces, clause.tokens, scene)
        if clause.clocks and scene.check_in and not has(pieces, "SPAN"):  # "we land at 1 am on Friday" moves no date
            pieces = [piece for piece in pieces if not has([piece], DATED)]
        if asks and not _only_wishes(clause, pieces):
            self._acts += [(at, ask) for ask in asks]
            self._accounted.add(at)
            # A question never alters the search, but it may bring the first dates: "how much is May 5 to 8?"
            is_first_stay = not scene.check_in and has(pieces, "SPAN LENGTH")
            stay_tags = STAY_TAGS if is_first_stay else ""
            other_tags = "" if scene.hotels else "PARTY GROUP ROOMS CITY"
            pieces = [piece for piece in pieces if has([piece], f"{stay_tags} {other_tags}")]
        elif may_pick and scene.hotels and not has(pieces, _NO_PICK) and (favour := favoured(clause.said, scene)):
            pick, rest = favour
            self._acts.append((at, pick))
            if rest and not is_idle(clause.typed(rest)):
                self._unread.append(clause.typed(rest))
            return
        elif scene.asked in ("list", "pick") and pieces and only(pieces, "CHEAPEST"):  # "cheapest suits my wallet"
            self._acts.append((at, PickBest("price")))
            self._sort_the_rest(at, clause, pieces)
            return
        elif _has_doubtful_dates(clause, pieces, is_denied=denied):
            self._acts.append((at, Doubt("dates", {"said": clause.text})))
            self._accounted.add(at)
        self._pieces[at] = pieces

    def _praises_the_pick(self, clause: Clause) -> bool:
        """The merits in "I'll take 2, it's the closest" and "2, because of the pool" are no new wishes."""
        if not any(isinstance(act, Pick | PickBest) for _, act in self._acts):
            return False
        is_a_reason = has(clause.said[:1], "it that they") or clause.is_a_reason
        says_more = is_denied(clause.tokens) or has(clause.said, "ASKING must need needs should")
        pieces = [token for token in clause.tokens if has([token], f"{PIECES} BEST")]
        return is_a_reason and bool(pieces) and only(pieces, _MERITS) and not says_more

    def _is_waiver(self, tokens: list[Token]) -> bool:
        is_indifferent = has(tokens, "INDIFFERENT ANY") and only(tokens, f"{HARMLESS} IT MINE")
        is_about_more = has(tokens, f"{PIECES} ? REQUEST")
        return self._scene.asked in CRITERIA_ASKED and is_indifferent and not is_about_more

    def _asks(self, clause: Clause, previous: Clause | None) -> list[Ask]:
        """A question may lean on the clause before it: "I have two dogs, can I bring them?"."""
        if clause.is_a_reason:
            return []
        asks = read_questions(clause.text, clause.said, self._scene, self._lexicon)
        if [ask.topic for ask in asks] == [None] and is_a_favour(clause.text):
            return []
        if not (asks and previous and has(clause.said, _LEANS_BACK)):
            return asks
        if not any(ask.topic for ask in asks) and has(previous.said, "AMENITY"):
            subjects = [token for token in previous.said if "AMENITY" in token.tags]
            asks = read_questions(clause.text, [*clause.said, *subjects], self._scene, self._lexicon) or asks
        hotels = hotels_in(previous.said, self._scene) if has(previous.said, "NAME LABEL ASKING") else ()
        return [replace(ask, hotels=hotels) if hotels and not (ask.hotels or ask.of_list) else ask for ask in asks]

    def _spare_what_is_asked(self, clauses: list[Clause]) -> None:
        """In "I have a dog. Are pets allowed?" and "the Alder, is it quiet?", the first part only sets the subject."""
        asks = [act for _, act in self._acts if isinstance(act, Ask)]
        amenities = {ask.keys for ask in asks} if self._scene.hotels else set()
        for at, pieces in self._pieces.items():
            if not amenities.isdisjoint(values(pieces, "AMENITY")):
                self._pieces[at] = [piece for piece in pieces if "AMENITY" not in piece.tags]
                self._accounted.add(at)
        subjects = {Pick(number, "inferred") for ask in asks for number in ask.hotels}
        self._acts = [
            (at, act)
            for at, act in self._acts
            if not (isinstance(act, Pick) and act in subjects and only(clauses[at].said, "NAME LABEL COUNT the"))
        ]

    def _merge(self, clauses: list[Clause]) -> None:
        """Read all the pieces as one Choices. Those of a kind that is unclear become a doubt, or are given back."""
        tokens = [token for at, pieces in self._pieces.items() for token in _in_context(clauses[at], pieces)]
        told = (clause.tokens for clause in clauses if not is_denied(clause.tokens))
        tokens += [token for clause in told for token in clause if has([token], "MONTH FEAST")]
        fields, unclear = fields_of(tokens, self._scene, self._stock)
        for tags, doubt in unclear.items():
            places = [at for at, pieces in self._pieces.items() if has(pieces, tags)]
            if doubt is None and tags == STAY_TAGS and has(tokens, DATED):
                doubt = Doubt("dates", {"said": ", ".join(clauses[at].text for at in places)})
            if doubt:
                self._acts.append((places[0], doubt))
                continue
            for at in places:
                self._pieces[at] = [piece for piece in self._pieces[at] if not has([piece], tags)]
        if self._waives:
            fields = waived(fields, self._scene)
        if fields:
            first = next((at for at, pieces in self._pieces.items() if pieces), 0)
            self._acts.append((first, Choices.model_construct(**fields)))
        if has(tokens, "NEED"):
            self._acts.append((len(clauses), Say("needs")))

    def _sort_the_rest(self, at: int, clause: Clause, pieces: list[Token]) -> None:
        is_for_a_room = wants_a_room(clause.said, self._scene) and not is_denied(clause.tokens)
        if is_for_a_room:
            self._acts.append((at, Say("room")))
        if clause.clocks and (has(clause.said, "ARRIVE LEAVE") or read_request(clause.text)):
            self._acts.append((at, Request(clause.text)))
            return
        runs = list(_runs_between(clause.tokens, pieces))
        for run in runs:
            if act := self._left_over(clause, run, is_part=bool(pieces)):
                self._acts.append((at, act))
            elif words := _substance(clause, run, is_part=bool(pieces) or is_for_a_room):
                self._unread.append(words)
        is_swallowed = clause.clocks and not any(has(run, "CLOCK") for run in runs)
        if is_swallowed:
            self._unread.append(clause.typed(clause.clocks))

    def _left_over(self, clause: Clause, run: list[Token], *, is_part: bool) -> Act | None:
        if only(run, _EDGE):
            return None
        if is_part and self._scene.hotels:
            said = _trimmed(clause.said_in(run), "for at in with on from ARTICLE")
            if has(said, "NAME BOOK CHOOSE LABEL") and isinstance(pick := read_offers(said, self._scene), Pick | Doubt):
                return inferred(pick)
        request = read_request(clause.typed(_trimmed(run, _EDGE)))
        if request and not is_part and has(run, "what_about how_about"):
            return Ask(clause.text)
        return other_area(clause, run) or request


def _only_continues(clause: Clause, previous: Clause | None) -> bool:
    """Whether a name or a number picks nothing: "I don't like 2 and 3"; "my sister is ill, so just 2"."""
    if previous is None or not only(clause.said, "NAME COUNT the that is POLITE"):
        return False
    is_denied_too = is_denied(previous.tokens) and clause.joint is not None and "and" in clause.joint.tags
    is_inferred = clause.joint is not None and "so" in clause.joint.tags
    is_a_count = has(previous.tokens, "WHO") or (is_inferred and has(previous.tokens, PARTY_TAGS))
    return is_denied_too or (is_a_count and has(clause.said, "COUNT"))


def _only_wishes(clause: Clause, pieces: list[Token]) -> bool:
    """Wishes that end a longer request, such as "for 2 adults?", ask nothing."""
    is_plain = only(clause.tokens, f"{PIECES} {HARMLESS}") and not has(clause.tokens[:1], "is are")
    has_limit = any(amount.unit or amount.bounded for amount in values(pieces, "AMOUNT"))
    return is_plain and (has_limit or has(pieces, f"{STAY_TAGS} {PARTY_TAGS}")) and not has(clause.said, "FACT")


def _has_doubtful_dates(clause: Clause, pieces: list[Token], *, is_denied: bool) -> bool:
    """Dates that were not taken get a question, unless they are part of a story or a request."""
    if not has(clause.tokens, DATED) or has(pieces, DATED) or clause.clocks:
        return False
    return is_denied or not has(clause.tokens, "UNKNOWN OCCASION")


def inferred(act: Act) -> Act:
    """Only a whole message can order a booking."""
    return Pick(act.number, "inferred") if isinstance(act, Pick) else act


def _in_context(clause: Clause, pieces: list[Token]) -> list[Token]:
    """A clause's pieces, with the small words that say how to read them."""
    if not pieces:
        return []
    kept = set(pieces)
    words = [token for token in clause.tokens if token in kept or not has([token], PIECES)]
    return [clause.joint, *words] if clause.joint else words


def _runs_between(tokens: list[Token], pieces: list[Token]) -> Iterator[list[Token]]:
    taken = set(pieces)
    return (list(run) for is_taken, run in groupby(tokens, taken.__contains__) if not is_taken)


def _trimmed(run: list[Token], tags: str) -> list[Token]:
    kept = [at for at, token in enumerate(run) if not has([token], tags)]
    return run[kept[0] : kept[-1] + 1] if kept else []


def _substance(clause: Clause, run: list[Token], *, is_part: bool) -> str | None:
    """A run as it was typed, unless it has nothing for a booking."""
    if not has(run, f"{PIECES} INDIFFERENT") and (only(run, GLUE) or is_idle(clause.typed(run))):
        return None
    return clause.typed((_trimmed(run, f"{_EDGE} LODGING THING AREA") or run) if is_part else run)
