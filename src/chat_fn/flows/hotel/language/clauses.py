"""Cuts a text into clauses once its pieces are found, so that no cut falls inside "my wife and I" or "May 1, 2027"."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from chat_fn.flows.hotel.language.trust import REACH, is_denied
from chat_fn.flows.hotel.language.wishes import CLOCKS, WISHES
from chat_fn.grammar.rules import rewrite
from chat_fn.grammar.tokens import Token, has, only

_CUTS = ", . ! ? ; - ( ) and but because so since as_long_as although however"
_SUBJECT = "I i_do we_do he she it they there my our"
_IN_A_LIST = "AMENITY ROOM CRITERION PLACE NAME COUNT ORDINAL LABEL ARTICLE PERK COMPARED or ? please"


@dataclass
class Clause:
    source: str  # the text that the tokens' offsets refer to
    said: list[Token]  # its words, tagged
    tokens: list[Token]  # the same, rewritten by WISHES
    clocks: list[Token]  # its times of day
    joint: Token | None  # the mark or word that came before it

    @property
    def is_a_reason(self) -> bool:
        return self.joint is not None and has([self.joint], "because since as")

    @property
    def text(self) -> str:
        return self.typed(self.tokens)

    def typed(self, run: list[Token]) -> str:
        return self.source[run[0].start : run[-1].end]

    def said_in(self, run: list[Token]) -> list[Token]:
        return within(self.said, run)


def clauses_in(text: str, said: list[Token]) -> list[Clause]:
    timed = rewrite(said, CLOCKS)
    clocks = [token for token in timed if "CLOCK" in token.tags]
    runs = _runs(rewrite(timed, WISHES), said)
    return [Clause(text, within(said, run), run, within(clocks, run), joint) for joint, run in runs]


def within(tokens: list[Token], run: list[Token]) -> list[Token]:
    """The tokens that lie in the same stretch of text as the run."""
    first, last = (bisect_left(tokens, at, key=lambda token: token.start) for at in (run[0].start, run[-1].end))
    return tokens[first:last]


def _runs(tokens: list[Token], said: list[Token]) -> list[tuple[Token | None, list[Token]]]:
    """A list stays with the question or request that it ends: "does it have a gym, a pool and parking?"."""
    runs: list[tuple[Token | None, list[Token]]] = []
    takes_a_list = False
    for joint, run in _cut(tokens):
        words = within(said, run)
        is_listed = takes_a_list and (only(words, _IN_A_LIST) or has(words[:1], "or"))
        is_tag = has(words, "?") and only(words, "right correct yes no ?")  # "parking is free, right?"
        is_among = runs and has(words[:1], "which COMPARE") and _names_only(runs[-1][1], said)
        is_paired = runs and _is_amid_hotels(within(said, runs[-1][1]), words)
        goes_on = is_listed or is_tag or is_among or is_paired
        if runs and joint and has([joint], ", and") and goes_on:
            runs[-1][1].extend([joint, *run])
        else:
            runs.append((joint, run))
            opens_a_question = has(words[:1], "is are of between out")
            takes_a_list = opens_a_question or has(words, "ASKING REQUEST COMPARE TELL which_has")
    return runs


def _is_amid_hotels(before: list[Token], after: list[Token]) -> bool:
    """Whether a cut would part the subjects of one question: "do the Alder and the Otter Bend have parking?"."""
    is_asking = has(before, "ASKING COMPARE") or has(before[:1], "do is are can would will")
    following = [token for token in after[:3] if not has([token], "the LABEL")][:1]
    return is_asking and has(before[-1:], "NAME COUNT ORDINAL") and has(following, "NAME COUNT ORDINAL")


def _names_only(run: list[Token], said: list[Token]) -> bool:
    """As in "of the Alder and the Otter Bend", which only says what a question is about."""
    words = within(said, run)
    return has(words, "and or") and only(words, "NAME LABEL COUNT ORDINAL the of between out and or ,")


def _cut(tokens: list[Token]) -> Iterator[tuple[Token | None, list[Token]]]:
    joint: Token | None = None
    run: list[Token] = []
    for token in tokens:
        is_cut = has([token], _CUTS)
        if run and _starts_anew(run, token):
            yield joint, run
            joint = run[-1] if "as" in run[-1].tags else None
            run = []
        if not is_cut or (run and "?" in token.tags):
            run.append(token)
        if is_cut:
            if run:
                yield joint, run
            joint, run = token, []
    if run:
        yield joint, run


def _starts_anew(run: list[Token], token: Token) -> bool:
    """Where no mark parts two clauses: "wifi as I work", "under 120 I'm not rich"."""
    if has(run[-1:], "as") and has([token], f"{_SUBJECT} the"):
        return not has(run[-4:-1], "as NOT same such")
    if has(run[-1:], "please lol haha tbh cause") and has([token], _SUBJECT):
        return has([token], "I i_do we_do") or not has(run[-1:], "please")
    if has([token], f"{_SUBJECT} can nothing") and _is_a_whole_wish(run[-REACH:]):
        return True
    return has([token], "need looking") and has(run[-1:], "UNKNOWN cancelled canceled") and not has(run[-4:], "NOT no")


def _is_a_whole_wish(run: list[Token]) -> bool:
    """Whether what follows cannot take it back, as it does in "a pool I don't need" and "over 150 I can't pay"."""
    if amount := run[-1].tags.get("AMOUNT"):
        is_whole = amount.bounded and amount.low is None
    else:
        is_whole = has(run[-1:], "AMENITY ROOM NEAR") and has(run, "need want prefer gotta")
    return is_whole and not (is_denied(run) or has(run, "ASKING"))
