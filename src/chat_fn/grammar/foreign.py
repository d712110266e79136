"""What a message may be saying in other words or another language, to check a model's restatement against."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import pairwise

from chat_fn.grammar.numbers import tokenize
from chat_fn.grammar.quantities import numbers_in
from chat_fn.grammar.reading import tagged
from chat_fn.grammar.spelling import Speller
from chat_fn.grammar.tokens import has, values, words

_ONE_TO_TWELVE = (
    "uno/una/un dos tres cuatro cinco seis siete ocho nueve diez once doce",
    "un/une deux trois quatre cinq six sept huit neuf dix onze douze",
    "ein/eine/einen zwei/zweit drei/dritt vier/viert funf sechs sieben acht neun zehn elf zwolf",
    "uno/una due tre quattro cinque sei sette otto nove dieci undici dodici",
    "um/uma dois/duas tres quatro cinco seis sete oito nove dez onze doze",
)
_LARGER = {
    13: "trece treize dreizehn tredici treze",
    14: "catorce quatorze vierzehn quattordici catorze",
    15: "quince quinze funfzehn quindici",
    16: "dieciseis seize sechzehn sedici dezesseis",
    20: "veinte veinti vingt zwanzig venti vinte",
    30: "treinta trente dreissig trenta trinta",
    40: "cuarenta quarante vierzig quaranta quarenta",
    50: "cincuenta cinquante funfzig cinquanta cinquenta",
    60: "sesenta soixante sechzig sessanta sessenta",
    70: "setenta siebzig settanta",
    80: "ochenta achtzig ottanta oitenta",
    90: "noventa neunzig novanta",
    100: "cien ciento cent hundert einhundert cento cem",
    200: "doscientos zweihundert duecento duzentos",
    300: "trescientos dreihundert trecento trezentos",
}
_MONTHS = (
    "january enero janvier januar gennaio janeiro",
    "february febrero fevrier februar febbraio fevereiro",
    "march marzo mars marz maerz marco maart",
    "april abril avril aprile",
    "may mayo mai maggio maio mei",
    "june junio juin juni giugno junho",
    "july julio juillet juli luglio julho",
    "august agosto aout augustus",
    "september septiembre septembre settembre setembro",
    "october octubre octobre oktober ottobre outubro",
    "november noviembre novembre novembro",
    "december diciembre decembre dezember dicembre dezembro",
)
_DAYS = (
    "monday mon lunes lundi montag lunedi segunda maandag",
    "tuesday tue tues martes mardi dienstag martedi terca dinsdag",
    "wednesday wed miercoles mercredi mittwoch mercoledi quarta woensdag",
    "thursday thu thur thurs jueves jeudi donnerstag giovedi quinta donderdag",
    "friday fri viernes vendredi freitag venerdi sexta vrijdag",
    "saturday sat sabado samedi samstag sabato zaterdag",
    "sunday sun domingo dimanche sonntag domenica zondag",
    "tomorrow tmrw manana demain morgen domani amanha",
)
_IMPLYING = {
    1: "a an single alone solo myself another extra day night morning evening eve week weekend month fortnight",
    2: "both couple pair twins parents folks grandparents laws weekend fortnight",
    3: "trio triplets",
    4: "quartet foursome",
    7: "week semana semaine woche settimana",
    12: "dozen",
    14: "fortnight",
    100: "digits figures benjamin hundo",
    1000: "grand",
}
_OF_A_PARTY = (
    "i me myself my we us our he him his himself she her herself they them their with guest guests people adults kids "
    "children family too joining coming "
    "yo mi mis somos con personas je moi mon ma mes nous avec personnes ich wir mein meine meinem meiner mit personen "
    "io mio mia siamo persone eu meu minha com pessoas"
)
_NUMERIC_DATE = re.compile(r"([0-9]{1,2}) ?(?:[-./]|del?|do) ?([0-9]{1,2})")
_NEXT_TO = "before after eve ahead prior previous following next earlier later early"


@cache
def _number_words() -> list[tuple[str, int]]:
    """Words, without their accents, that stand for a number though they are no English numeral."""
    rows = [*_IMPLYING.items(), *(it for language in _ONE_TO_TWELVE for it in enumerate(language.split(), 1))]
    return [(word, value) for value, forms in rows for word in forms.replace("/", " ").split()]


@cache
def _numerals() -> tuple[dict[str, int], re.Pattern[str]]:
    """Foreign number words, and a pattern for a run of them: "ciento veinte", or in one word, "hundertzwanzig"."""
    small = (row for language in _ONE_TO_TWELVE for row in enumerate(language.split(), 1))
    value_of = {word: value for value, forms in (*small, *_LARGER.items()) for word in re.split("[ /]", forms)}
    return value_of, re.compile("|".join(sorted(value_of, key=len, reverse=True)))


def _compound_numbers(text: str) -> Iterator[Decimal]:
    value_of, numeral = _numerals()
    total = 0
    for word in [*words(text), ""]:
        found = numeral.findall(word)
        if found and numeral.sub("", word) in ("", "und"):  # "einundzwanzig"
            total += sum(map(value_of.__getitem__, found))
        elif word not in ("y", "e", "et", "-"):
            if total:
                yield Decimal(total)
            total = 0


def numbers_meant(text: str) -> set[Decimal]:
    """The numbers that a text gives, with those that it gives in other words: "twins", "72 hours", "two-fifty"."""
    said = set(words(text))
    meant = {*numbers_in(text), *_compound_numbers(text)}
    meant |= {Decimal(value) for word, value in _number_words() if word in said}
    for first, second in pairwise(token for token in tokenize(text) if not has([token], "-")):
        if (count := first.tags.get("NUMBER")) is None:
            continue
        if "SPELLED" in first.tags and second.tags.get("SPELLED", 0) >= 10:
            meant.add(count * 100 + second.tags["SPELLED"])
        elif has([second], "hours"):
            meant.add(count / 24)
        elif has([second], "days nights"):
            meant.add(count / 7)
        elif has([second], "weeks"):
            meant.add(count * 7)
    if is_relative(text) and _months_in(text):  # "the day before May 5"
        meant |= {Decimal(day + step) for day in values(tokenize(text), "DAY") for step in (-1, 1)}
    return meant


def is_relative(text: str) -> bool:
    """Whether it may place one day by another."""
    return has(tokenize(text), _NEXT_TO)


def may_name_people(text: str) -> bool:
    return (
        _is_in_another_script(text) or bool(numbers_meant(text)) or not {*words(text)}.isdisjoint(_OF_A_PARTY.split())
    )


def days_named(text: str) -> set[str]:
    """The days of the week that it names, and "tomorrow", in English."""
    said = set(words(text))
    return {names[0] for names in map(str.split, _DAYS) if said.intersection(names)}


def adds_day(restatement: str, text: str) -> bool:
    """Whether the restatement names a day of the week, or tomorrow, that the text does not."""
    return not _is_in_another_script(text) and not days_named(restatement) <= days_named(text)


def adds_month(restatement: str, text: str) -> bool:
    """Whether the restatement names a month that the text does not, by name or number."""
    numeric = (int(number) for date in _NUMERIC_DATE.findall(text) for number in date)
    stated = {*_months_in(text), *numeric}
    return not _is_in_another_script(text) and not stated.issuperset(values(tagged(restatement), "MONTH"))


def _months_in(text: str) -> set[int]:
    months, speller = _month_names()
    foreign = (months.get(word) or months.get(speller.meant(word) or "") for word in words(text))
    return {*values(tagged(text), "MONTH"), *filter(None, foreign)}


@cache
def _month_names() -> tuple[dict[str, int], Speller]:
    months = {name: month for month, names in enumerate(_MONTHS, 1) for name in names.split()}
    return months, Speller(months, loose=True)


def may_be_english(text: str) -> bool:
    """Rules on English wording tell nothing of a message with accents or in another script."""
    return "¿" not in text and all(letter.isascii() for letter in text if letter.isalpha())


def _is_in_another_script(text: str) -> bool:
    """Its words are in none of the lists here."""
    return any(word.isalpha() and not word.isascii() for word in words(text))
