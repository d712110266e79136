"""Takes a name, an email address and a phone number out of any message."""

import re

from chat_fn.flows.hotel.language.chatter import is_idle, read_chatter
from chat_fn.flows.hotel.language.phrasing import word_set
from chat_fn.flows.hotel.language.requests import read_request
from chat_fn.flows.hotel.meaning import Contact, Doubt, Scene
from chat_fn.grammar import clauses, is_question, is_small_talk, person_name, yes_or_no
from chat_fn.grammar.contacts import emails_in, phones_in
from chat_fn.grammar.tokens import Lexicon, words

Span = tuple[int, int]

LONGEST_LABEL = 60
MOST_NAME_WORDS = 6

# Patterns are kept as text, so that they are compiled on first use.
_PART_OF_EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}(?:@ ?[^\W\d][\w.,@-]{0,80}(?<![.,])|@(?!\S)| @ ?[a-z]{2,30}\.[a-z]{2,6})"
_LABEL = (
    r"(?i)(?:\b(?:and|my|our|the|his|her|is|it['’]?s|at|on|to|use|new|correct|you can|please|"
    r"e-?mail(?:['’]s)?|mail|emial|emal|emai|eamil|address|"
    r"phone|telephone|tel|mobile|cell|number|no|contact|reach|call|text|me|send|confirmation|should be|change|"
    r"update|is actually|is now|id|reachable|may|be|sent|best)\b[ :=.-]{0,3}){1,9}[<(]?$"
)
_INTRODUCTION = (
    r"(?i)(?<![\w'’])(?:(?P<label>(?:(?:change|correct|update) )?(?:(?:my|the|his|her) )?"
    r"(?:(?:full|complete|good|guest(?:['’]s)?) )?"
    r"name(?: of me| on (?:my|the) (?:booking|reservation))?(?: is|['’]?s| ?[:=-]| should be| to)"
    r"|(?:(?:put|book) it )?(?:under|in) the name(?: of)?"
    r"|(?:put|book) (?:it|that|this|the (?:room|booking|reservation)) under|(?:it['’]?s |it is )?spel(?:led|t)"
    r"|my names are|^(?:my )?(?:full |guest )?name|guest ?:|i call myself|i go by the name(?: of)?"
    r"|(?:o )?meu nome [eé]|mi nombre es|me (?:llamo|chamo)|je m['’]appelle|mein name ist|ich hei(?:ss|ß)e|mi chiamo)"
    r"|(?P<self>(?:i['’]?m|i am)(?: called)?|this is|call me|i go by|^myself)"
    r"|(?P<guest>(?:the )?(?:(?:lead|main) )?guest (?:is|will be)"
    r"|for my (?:boss|colleague|client|mother|father|wife|husband|son|daughter|friend))"
    r"|(?P<dictated>(?:put|write|use|record|list|register|enter|make|book)(?: it| me| us)?(?: down)?(?: as| out to)?"
    r"|(?:(?:my|the) )?details(?: are)?(?: as follows)?:?"
    r"|(?:that|it)(?: would| will| should|['’]?d|['’]?ll) be|(?:it )?(?:goes|can go|will be|should be) under)"
    r"|(?P<other>it['’]?s|it is|that['’]?s|under|for))(?![\w'’]) {0,3}"
)
_LABEL_AFTER = r"(?i) is (?:my|the) (?:e-?mail|phone|number|cell|mobile)(?: address| number)?| for (?:the )?e-?mail"
_NAME_IN_PARTS = (
    r"(?i)\b(?:my )?first name(?: is| ?:)? (?P<first>[^\W\d][\w'’-]{1,30})[,;.\s]{1,3}(?:and )?(?:my )?"
    r"(?:last name|surname|family name)(?: is| ?:)? (?P<last>[^\W\d][\w'’-]{1,30})"
)
_JOINED_NAMES = r"\b[A-Z][a-z]{1,20} and [A-Z][a-z]{1,20} [A-Z][a-z]{1,20}\b"
_NAMED_THING = (
    r"(?i)\b(?:its|hotel|company|(?:the|my|our|your) "
    r"(?!(?:full|complete|good|first|last|family|real|legal|correct|right|new|guest|booking|reservation)\b)\w+)"
    r"(?:['’]s?)? name\b"
)
# What comes before an address or a number that is not the one to use.
_NOT_THEIRS = (
    r"(?i)(?:(?:\bnot|n['’]t|\bdont|\bnever|\binstead of) "
    r"(?:(?:use|send|write|e-?mail|call|it|me|anything|to|on|at) ){0,4}"
    r"|\byour (?:\w+ ){1,3}|\b(?:my|our) \w+['’]s? (?:e-?mail|phone|number)(?: \w+){0,2}:? "
    r"|\b(?:a copy|cc|to my (?:assistant|secretary|boss|manager|accountant))\b[\w ]{0,24}:? "
    r"|\b(?:flight|order|ticket|loyalty|member|membership|account number|passport|invoice)(?: number| no)?(?: is|:)? )$"
)
_BESIDE_NOISE = (
    r" (?=(?:lol|lmao|haha|hehe|btw|tbh|thx|pls|plz|obviously|obvs)\b)"
    r"|(?:(?<=\b(?:so|um|uh|oh))|(?<=\b(?:well|yeah|okay))) (?=[A-Z])"
)
_SIGNED = r"(?i)\b(?:regards|sincerely|thanks|thank you|cheers|best wishes)[,.!\s-]{1,6}$"

# Words of the vocabulary that are also people's names.
_ALSO_NAMES = (
    "will may april june august jan mar max mark bill sue pat rob grant hope joy guy ty sun an do so he si ya yo king "
    "queen park price long best day good love young march small rich little cash house street page west north south "
    "east hall lane field hill wood bell van de la le el al mr mrs ms miss dr jr sr ada cat mi min na con sat "
)
_NEVER_NAMES = "hotel inn lodge suites resort guesthouse motel bed beds room rooms list night nights"
_ALSO_GIVEN = frozenset({"CITY", "MONTH", "FAVOUR"})
_WISH_TAGS = frozenset({"AMENITY", "ROOM", "PLACE", "AREA", "CRITERION", "BEST", "MONTH", "WEEKDAY", "NEED"})


def take_contact(text: str, scene: Scene, lexicon: Lexicon) -> tuple[list[Contact | Doubt], list[str]]:
    """The details given, and the stretches that are left. `lexicon` is the brand's, whose words are no names."""
    written = emails_in(text)
    emails = [email for email in written if _is_theirs(text, email)]
    rest = _blanked(text, [email.span() for email in written])
    broken = list(re.finditer(_PART_OF_EMAIL, rest)) if "@" in rest else []
    numbers = phones_in(_blanked(rest, [part.span() for part in broken]))
    phones = [number for number in numbers if _is_theirs(text, number)]
    email, phone = _the_only(emails), _the_only(phones)
    taken = [_with_label(text, found) for found in (email, phone, *broken) if found]

    is_expected = scene.wants_name or bool(emails or broken or (phones and scene.asked == "contact"))
    name = None
    if found := _find_name(_blanked(text, taken), scene, lexicon, is_expected=is_expected):
        name, span = _without_stray_word(*found, text)
        taken.append(span)
    if not taken:
        return [], [text]
    contact = Contact(name, email[0] if email else None, phone[0] if phone else None)
    acts: list[Contact | Doubt] = [contact] if contact != Contact() else []
    if broken and not email:
        acts.append(Doubt("email", {"said": broken[0][0]}))
    return acts, _left(text, taken)


def _the_only(found: list[re.Match[str]]) -> re.Match[str] | None:
    """Of several that differ, none is taken, and all are left for the guest to hear about."""
    return found[0] if len({each[0] for each in found}) == 1 else None


def _without_stray_word(name: str, span: Span, text: str) -> tuple[str, Span]:
    """Whoever capitalizes a full name does so to its end, so "Ann Lee tnx" has a word too many."""
    *parts, last = name.split()
    if not (len(parts) > 1 and last.islower() and all(part[0].isupper() for part in parts)):
        return name, span
    return " ".join(parts), (span[0], text.rindex(last, *span))


def _is_theirs(text: str, found: re.Match[str]) -> bool:
    return not re.search(_NOT_THEIRS, text[max(0, found.start() - LONGEST_LABEL) : found.start()])


def _blanked(text: str, spans: list[Span]) -> str:
    """The text with these spans as clause breaks, so that every offset stays as it is."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = "\n" * (end - start)
    return "".join(characters)


def _with_label(text: str, found: re.Match[str]) -> Span:
    """The span of a detail, with the "my email is" before it."""
    start, end = found.span()
    label = re.compile(_LABEL).search(text, max(0, start - LONGEST_LABEL), start)
    label_after = re.compile(_LABEL_AFTER).match(text, end)
    return label.start() if label else start, label_after.end() if label_after else end


def _left(text: str, taken: list[Span]) -> list[str]:
    stretches, start = [], 0
    for first, last in [*sorted(taken), (len(text), len(text))]:
        stretch = text[start:first].strip(" \t\r\n,;:<>()/|-–—").lstrip(".! \n")
        stretches.append(re.sub(r"(?i)^and\b ?|,? \band$", "", stretch))
        start = max(start, last)
    return [stretch for stretch in stretches if any(map(str.isalnum, stretch))]


def _find_name(text: str, scene: Scene, lexicon: Lexicon, *, is_expected: bool) -> tuple[str, Span] | None:
    any_cue = _INTRODUCTION.replace("^", "") + r"|(?:regards|sincerely|thanks|cheers|here|name)\b"
    if not is_expected and not re.search(any_cue, text):
        return None
    if parted := re.search(_NAME_IN_PARTS, text):
        return f"{parted['first']} {parted['last']}", parted.span()
    pieces = _pieces(text)
    for start, end in pieces:
        for introduction in re.finditer(_INTRODUCTION, text[start:end]):
            after = start + introduction.end()
            if re.search(_NAMED_THING, text[max(start, after - LONGEST_LABEL) : after]):
                continue
            if not is_expected and _is_a_remark(introduction, text[start:end], scene):
                continue
            # At the end of a long message, "I'm content" introduces no one.
            is_an_answer = is_expected and start < LONGEST_LABEL
            name = _introduced(introduction, text[after:end], scene, lexicon, is_expected=is_an_answer)
            if name:
                return name, (start + introduction.start(), text.index(name, after) + len(name))
    bare = []
    for start, end in pieces:
        piece = text[start:end]
        is_signed = re.search(_SIGNED, text[max(0, start - 20) : start]) or piece.endswith(" here")
        name = _bare_name(piece) if is_expected or is_signed else None
        if name and (is_expected or (name.istitle() and " " in name)) and _is_no_other_thing(name, scene, lexicon):
            bare.append((name, (start, end)))
    full = [each for each in bare if " " in each[0]]
    if full:
        return full[0]
    # One word beside other clauses is more often an "Ugh" than a name.
    is_alone = len(bare) == 1 and all(span == bare[0][1] or _is_courtesy(text[slice(*span)]) for span in pieces)
    return bare[0] if is_alone and (scene.wants_name or bare[0][0].istitle()) else None


def _is_a_remark(introduction: re.Match[str], piece: str, scene: Scene) -> bool:
    """A question introduces no one, and only words about the name itself replace one that is known."""
    if introduction["label"]:
        return scene.knows_name and introduction[0].lower().startswith(("his", "her"))
    return scene.knows_name or is_question(piece)


def _is_courtesy(piece: str) -> bool:
    return is_small_talk(piece) or yes_or_no(piece) is not None


def _pieces(text: str) -> list[Span]:
    """The clauses, without the marks that set a name apart. "John and Mary Smith" stays whole."""
    text = re.sub(r"(?i)(?<!\S)[-–—/|]|[(<>)]|(?<=^yes) |(?<=^ok) |(?<=^sure) ", "\n", text)
    text = re.sub(_BESIDE_NOISE, "\n", text)
    opening, colon, rest = text.partition(":")
    if colon and _is_courtesy(opening):  # "Certainly: Ann Lee"
        text = f"{opening}\n{rest}"
    joined = re.sub(_JOINED_NAMES, lambda found: "x" * len(found[0]), text)
    return clauses(joined)


def _introduced(
    introduction: re.Match[str], after: str, scene: Scene, lexicon: Lexicon, *, is_expected: bool
) -> str | None:
    """The longest name that the words after an introduction start with."""
    ends = [word.end() for word in re.finditer(r"[^\s?]+", after[:200])][:MOST_NAME_WORDS]
    for end in reversed(ends):
        said, is_whole = after[:end], end == len(after)
        name = person_name(f"{'name is' if introduction['label'] else 'I am'} {said}", expected=is_expected)
        if not name or not said.startswith(name):
            continue
        is_capitalized = name[0].isupper() and name.split()[-1][0].isupper()
        is_full = is_capitalized and " " in name
        if introduction["label"]:
            ends_here = is_whole or (name.islower() and words(name)[-1] not in _other_words(lexicon))
            has_stray_word = name[0].isupper() and len(name.split()) != 2  # "Ann lee" has none, but "Ann Lee tnx" has
            is_sure = is_capitalized or (ends_here and not has_stray_word)
        elif introduction["self"]:
            is_sure = is_full or (is_whole and (is_capitalized or is_expected))
        elif introduction["dictated"]:
            is_put_down = " " in name and introduction[0].startswith("put")
            is_sure = is_whole and is_expected and (is_full or is_put_down)
        elif introduction["guest"]:  # but not "the guest is diabetic"
            is_sure = is_full or (is_whole and is_expected and (is_capitalized or " " in name))
        else:  # "for Tom Becker" has the same shape as "for Rose Festival"
            is_likely = is_full and (is_expected or introduction[0].startswith("under"))
            is_sure = is_whole and (scene.wants_name or is_likely)
        if is_sure and (introduction["label"] or _is_no_other_thing(name, scene, lexicon)):
            return name
    return None


def _bare_name(piece: str) -> str | None:
    if re.fullmatch(_JOINED_NAMES, piece):
        return piece if person_name(piece.replace(" and", ""), expected=True) else None
    name = person_name(piece, expected=True)
    return name if name and piece.startswith(name) else None


def _other_words(lexicon: Lexicon) -> set[str]:
    return lexicon.words - word_set(_ALSO_NAMES)


def _is_no_other_thing(name: str, scene: Scene, lexicon: Lexicon) -> bool:
    """Whether words that could be a name are not a command, a wish or a hotel."""
    said = [word for word in words(name) if word.isalpha()]
    if any(set(said) <= set(words(hotel)) for hotel in scene.hotels.values()):
        return False
    if not word_set(_NEVER_NAMES).isdisjoint(said) or (len(said) == 1 and _is_wish(said[0], lexicon)):
        return False
    known = [word for word in said if len(word) > 1 and word in lexicon.words and word not in word_set(_ALSO_NAMES)]
    if len(said) > 1:  # "Sofia Porto", "Jun Halloran"
        known = [word for word in known if _ALSO_GIVEN.isdisjoint(lexicon.phrases.get(word, ()))]
    if known and (known[0] == said[0] or name.islower() or any(_is_wish(word, lexicon) for word in known)):
        return False
    request = read_request(name)
    if request and request.can_pass_on:
        return False
    is_talk = read_chatter(name) or (is_idle(name) and len(said) == 1)
    return not is_talk


def _is_wish(word: str, lexicon: Lexicon) -> bool:
    return not _WISH_TAGS.isdisjoint(lexicon.phrases.get(word, ()))
