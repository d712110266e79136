"""Spots a wish to stay somewhere that is not our area."""

from chat_fn.flows.hotel.language.clauses import Clause
from chat_fn.flows.hotel.meaning import Doubt
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.tokens import Token, has

_NAMED = Rule("NAMED", "<THING|hotels|stay|somewhere|something|anything in UNKNOWN+")


def with_states(text: str, tokens: list[Token]) -> list[Token]:
    """Only its capitals tell the state in "Portland, ME" from the guest in "Portland, me and my wife"."""
    if not has(tokens, "AREA") or text.isupper():
        return tokens
    marked = list(tokens)
    for at, token in enumerate(tokens):
        typed = text[token.start : token.end]
        words_before = [each for each in tokens[max(0, at - 2) : at] if "," not in each.tags]
        is_two_capitals = len(typed) == 2 and typed.isalpha() and typed.isupper()
        if has(words_before[-1:], "AREA") and is_two_capitals and not has([token], "YES AMENITY"):  # not "OK" or "AC"
            marked[at] = Token("", {"ELSEWHERE": True}, token.start, token.end)
    return marked


def other_area(clause: Clause, run: list[Token]) -> Doubt | None:
    """A well-known place counts however it is typed. Any other needs a capital, as in "a hotel in Bend"."""
    if has(run, "paid stayed last_year last_time cheaper_than"):  # a memory or a comparison
        return None
    for token in rewrite(run, [_NAMED]):
        said = clause.typed([token])
        if has([token], "ELSEWHERE"):
            return Doubt("other_area", {"said": said})
        if has([token], "NAMED") and (name := said.split(maxsplit=1)[-1]).istitle():
            return Doubt("other_area", {"said": name})
    return None
