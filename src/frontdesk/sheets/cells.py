"""Numbers, dates and words as people type them in a cell. A ValueError says what is wrong with the cell."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from typing import Self

from pricing_fn.hotels import CENT, MAX_PRICE
from shared.brand import Brand
from shared.formats import miles_from_km
from shared.text import one_line

Cell = str | Decimal | date | bool  # a CSV file has only text
NO_RESULT = "=…"  # stands for a formula that was saved by a program which does not work it out

_YES = {"yes", "y", "true", "1", "x", "✓", "✔", "closed", "sim", "sí", "si", "oui", "ja", "verdadeiro", "vrai", "wahr"}
_NO = {"no", "n", "false", "0", "open", "não", "nao", "non", "nein", "nee", "falso", "faux", "falsch"}
_PLAIN_NUMBER = re.compile(r"-?\d*[.,]?\d+([eE][-+]?\d\d?)?")
_FORMULA_ERROR = re.compile(r"#(N/A|[A-Z][A-Z/0_]+[!?]|#+)|Err:\d+")
_COMMON_CURRENCIES = {"AUD", "CAD", "CHF", "EUR", "GBP", "JPY", "USD"}  # other capitals may be VAT or NET
_UNITS = {"km": "km", "mi": "mi", "mile": "mi", "miles": "mi"}
_WITH_MONTH_NAME = ["%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y", "%d %B %y"]


class Priced(Decimal):
    """A number that its cell's format shows with a currency's sign."""

    sign: str

    def __new__(cls, number: Decimal, sign: str) -> Self:
        priced = super().__new__(cls, number)
        priced.sign = sign
        return priced


class Cells:
    def __init__(self, brand: Brand) -> None:
        self._brand, self._conventions = brand, brand.formats.conventions
        currency = brand.currency
        signs = ("", currency.symbol, currency.code, *currency.synonyms)
        short_and_long = (currency.symbol[-1], currency.code[:2] + currency.symbol)  # $ for CA$, and US$ for $
        self._own_signs = {sign.casefold() for sign in (*signs, *short_and_long)}
        self.doubtful_day: tuple[str, date] | None = None  # the first that another locale would read otherwise
        # A large sheet repeats the same few days and prices.
        self._day_in, self._amount_in = cache(self._read_day), cache(self._read_amount)

    def text(self, cell: Cell) -> str:
        if isinstance(cell, date | bool):
            raise ValueError("must be text. Format the cell as text, and type it again")
        if len(line := one_line(re.sub(r"[\t\r\n]", " ", str(cell)))) > 200:
            raise ValueError("is longer than 200 characters")
        return line

    def texts(self, cell: Cell) -> list[str]:
        return [self.text(part) for part in re.split(r"[,;|\n]", str(cell)) if part.strip()]

    def yes_or_no(self, cell: Cell) -> bool:
        if (word := str(cell).casefold()) not in _YES | _NO:
            raise ValueError("must be yes or no")
        return word in _YES

    def whole(self, cell: Cell, least: int, most: int) -> int:
        number = self._grouped(re.sub(r"(?i)\s*nights?$", "", cell)) if isinstance(cell, str) else _stored(cell)
        if not least <= number <= most or number % 1:
            raise ValueError(f"must be a whole number from {least} to {most:,}")
        return int(number)

    def amount(self, cell: Cell) -> Decimal:
        """With any number of decimals."""
        if isinstance(cell, Priced) and cell.sign.casefold() not in self._own_signs:
            raise ValueError(f"is formatted in {cell.sign}, so it {self._foreign()}")
        amount = self._amount_in(cell) if isinstance(cell, str) else _stored(cell)
        if not CENT <= amount <= MAX_PRICE:
            raise ValueError(f"must be above 0, and at most {MAX_PRICE:,}")
        return amount

    def price(self, cell: Cell) -> Decimal:
        if (amount := self.amount(cell)) % CENT:
            raise ValueError("has more than two decimals. Round it")
        return amount

    def small_number(self, cell: Cell, most: int) -> Decimal:
        """A percentage, a factor or a distance. None has thousands, so a point or a comma is the decimal mark."""
        if isinstance(cell, str) and _PLAIN_NUMBER.fullmatch(cell):
            cell = Decimal(cell.replace(",", "."))
        if not 0 <= (number := _stored(cell)) <= most:
            raise ValueError(f"must be from 0 to {most:,}")
        return number

    def percent(self, cell: Cell) -> Decimal:
        return self.small_number(cell.removesuffix("%").strip() if isinstance(cell, str) else cell, 100)

    def miles(self, cell: Cell, heading: str) -> float:
        """In the unit that the cell or its heading names, or else in the brand's."""
        if metres := re.fullmatch(r"(?i)([1-9]\d{1,3}[05])\s*m", str(cell)):  # "2 m" may be miles, but not "500 m"
            return miles_from_km(int(metres[1]) / 1000)
        named = re.findall(r"(?<![a-z])(km|miles?|mi)\b", f"{cell} {heading}".lower())
        figures = re.sub(r"(?i)\s*(km|miles?|mi)$", "", cell) if isinstance(cell, str) else cell
        distance = float(self.small_number(figures, 20_000))
        return (
            miles_from_km(distance) if (_UNITS[named[0]] if named else self._brand.distance_unit) == "km" else distance
        )

    def day(self, cell: Cell) -> date:
        if not isinstance(cell, date | str):
            raise ValueError("is a number. Format the cell as a date")
        day = self._day_in(cell) if isinstance(cell, str) else cell
        if day.year < 2000:
            raise ValueError(f"is in the year {day.year}")
        return day

    def check_currency(self, heading: str) -> None:
        """A heading such as "Price (USD)" speaks for every cell under it."""
        for word in re.findall(r"[^\s()\[\],/]+", heading):
            if (word in _COMMON_CURRENCIES or _has_symbol(word)) and word.casefold() not in self._own_signs:
                raise self._foreign()

    def _foreign(self) -> ValueError:
        return ValueError(f"is not in {self._brand.currency.code}, which is the currency in brand.json")

    def _read_amount(self, text: str) -> Decimal:
        figures = re.sub(r"[.,][-–]+", "", text)  # 130,-
        before, number, after = re.split(r"(-?[.,]?\d(?:.*\d)?|$)", figures, maxsplit=1)
        for sign in {before.strip(), after.strip()}:
            if sign.casefold() not in self._own_signs:
                if number and (re.fullmatch("[A-Z]{3}", sign) or _has_symbol(sign)) and not set("-( ") & set(sign):
                    raise self._foreign()
                raise ValueError("must be an amount, such as 130")
        return self._grouped(number)

    def _grouped(self, text: str) -> Decimal:
        """A number that may have thousands. A mark before one or two last digits is the decimal one, in any locale."""
        if re.fullmatch(rf"[1-9]\d{{0,2}}{re.escape(self._conventions.decimal)}\d{{3}}", text):
            whole = re.sub(r"\D", "", text)
            raise ValueError(
                f"has three decimals in the brand's locale, {self._brand.locale}. For {whole}, write {whole}"
            )
        grouped = re.fullmatch(r"(-?[1-9]\d{0,2}([.,'’\s])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?", text)
        if grouped:
            return Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or ''}")
        if not _PLAIN_NUMBER.fullmatch(text):
            raise ValueError("must be a number")
        return Decimal(text.replace(",", "."))

    def _read_day(self, text: str) -> date:
        without_time = re.sub(r"(?i)[T ]\s*\d?\d:\d\d(:\d\d(\.0+)?)?(\s?[AP]M|Z)?$", "", text)
        if match := re.fullmatch(r"(\d{4})([-/.])\s?(\d\d?)\2\s?(\d\d?)\.?", without_time):
            return _date(match[1], match[3], match[4], "year, month, day")
        if match := re.fullmatch(r"(\d\d?)([-/.])\s?(\d\d?)\2\s?(\d{4}|\d\d)", without_time):
            return self._in_local_order(text, *match.groups())
        words = re.sub(r"(?i)^(mon|tue|wed|thu|fri|sat|sun)\w*|(?<=\d)(st|nd|rd|th)|(?<=sep)t\b", "", without_time)
        for pattern in _WITH_MONTH_NAME:
            with suppress(ValueError):
                return datetime.strptime(re.sub(r"[\s,./-]+", " ", words).strip(), pattern).date()
        raise ValueError("must be a date with its year, such as 2027-06-15")

    def _in_local_order(self, text: str, first: str, mark: str, second: str, year: str) -> date:
        order, locale = self._conventions.date_order, self._brand.locale
        if order.startswith("Y") or (order == "MDY" and mark == "."):  # those who write points put the day first
            raise ValueError(f"is not how {locale} writes a date. Write it as 2027-06-15, or set locale in brand.json")
        day, month = (first, second) if order == "DMY" else (second, first)
        reading = f"{'day' if order == 'DMY' else 'month'} first, since the locale in brand.json is {locale}"
        found = _date(year if len(year) == 4 else f"20{year}", month, day, reading)
        if found.day <= 12 and found.day != found.month:
            self.doubtful_day = self.doubtful_day or (text, found)
        return found


def check_result(cell: Cell) -> None:
    if cell == NO_RESULT:
        raise ValueError("is a formula with no result. Open the file in a spreadsheet, and save it")
    if isinstance(cell, str) and _FORMULA_ERROR.fullmatch(cell):
        raise ValueError("is a spreadsheet's error. Mend the cell there")


def _has_symbol(word: str) -> bool:
    return any(unicodedata.category(character) == "Sc" for character in word)


def _stored(cell: Cell) -> Decimal:
    if not isinstance(cell, Decimal):
        raise ValueError("must be a number")
    return Decimal(cell)  # without any sign


def _date(year: str, month: str, day: str, reading: str) -> date:
    try:
        return date(int(year), int(month), int(day))
    except ValueError:
        is_order_sound = 1 <= int(month) <= 12
        raise ValueError(
            "is no day of that month" if is_order_sound else f"is not a date when read {reading}"
        ) from None
