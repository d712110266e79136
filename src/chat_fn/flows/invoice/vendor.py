"""Whether the document shows a name to be the vendor's. Its place is not enough: a slogan or a customer may lead."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from chat_fn.flows.invoice import labels
from chat_fn.flows.invoice.page import Page, Spot, words_of

_WEB_SITE, _MAIL_DOMAIN = r"(?<=www\.)[\w-]+|(?<=://)[\w-]+", r"(?<=\w@)[\w-]+"
_ADDRESS = re.compile(r"\d[\w-]*,? [^\W\d]{3}[^:]*$|[^\W\d][^:\d]{3,} \d+\w?, [^:]*$")


def doubts_of_vendor(vendor: str, page: Page) -> Iterator[str]:
    spots = page.find(vendor)
    whole = [spot for spot in spots if _is_whole_name(spot, page)]
    if not spots:
        yield "The vendor is not in the document's text."
    elif any(page.label(spot, labels.SELLER, labels.BUYER) is labels.BUYER for spot in spots):
        yield "The vendor's name stands where the customer's would."
    elif not whole:
        yield "The document does not make clear that this is the vendor's whole name."
    elif not any(page.label(spot, labels.SELLER) for spot in whole) and not _is_letterhead(vendor, whole, page):
        yield from _doubts_of_unlabelled(vendor, whole, page)


def _is_letterhead(vendor: str, spots: Sequence[Spot], page: Page) -> bool:
    """It leads the page, above an address, and no other name has an address or a web site but the customer's."""
    addressed = [cell for cell in _names(page) if _has_address(cell, page) and not _ADDRESS.match(page.at(cell))]
    is_alone = {_opening(page.at(cell)).casefold() for cell in addressed} == {vendor.casefold()}
    has_other_site = any(page.matches(_WEB_SITE)) and not _has_domain(vendor, _WEB_SITE, page)
    return is_alone and not has_other_site and _is_foremost(vendor, spots, page)


def _has_address(name: Spot, page: Page) -> bool:
    """After it in its cell, or at the start of the next row."""
    below = page.rows[name.row + 1] if name.row + 1 < len(page.rows) and not name.start else ""
    rest = page.at(name).removeprefix(_opening(page.at(name)))
    return any(_ADDRESS.match(words.split("  ")[0].lstrip(",|·- ")) for words in (rest, below))


def _doubts_of_unlabelled(vendor: str, spots: Sequence[Spot], page: Page) -> Iterator[str]:
    has_site = _has_domain(vendor, _WEB_SITE, page)
    if not (has_site or labels.LEGAL_FORM.search(vendor) or _has_domain(vendor, _MAIL_DOMAIN, page)):
        yield "The vendor may be a slogan: no label, address, legal form, web site or mail domain confirms it."
    elif not (has_site or _labels_customer(page)):
        yield "The vendor may be the customer, since the document labels neither."
    elif not _is_foremost(vendor, spots, page):
        yield "The document has another name that may be the vendor's."


def _has_domain(name: str, pattern: str, page: Page) -> bool:
    """One beside an amount is what is sold, such as the hosting of a customer's site."""
    priced = {spot.row for spot, it in page.figures if it.has_cents}
    domains = {_as_domain(page.at(spot)) for spot in page.matches(pattern) if spot.row not in priced}
    return bool(domains & {_as_domain(name), _as_domain(labels.LEGAL_FORM.sub("", name))})


def _as_domain(name: str) -> str:
    """Its letters and digits, with no accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.lower())))


def _labels_customer(page: Page) -> bool:
    """By name. A customer's number would not show which of the names is theirs."""
    for cell in page.cells():
        label, _, name = page.at(cell).rpartition(":")
        is_labelled = labels.BILLED.search(label) if label else page.label(cell, labels.BILLED)
        if is_labelled and _may_be_name(name):
            return True
    return False


def _is_foremost(vendor: str, spots: Sequence[Spot], page: Page) -> bool:
    """But for the customer, it is the first name on the page or the only firm."""
    customers, names = _customers(page), _names(page)
    if not names:
        return False
    if any((names[0].row, names[0].start) == (spot.row, spot.start) for spot in spots):
        return True
    openings = (_opening(page.at(cell)) for cell in names)
    firms = [words_of(it) for it in openings if labels.LEGAL_FORM.search(it)]
    has_letterhead = not customers or names[0] < min(customers)  # which may be a short form of the name
    own = words_of(vendor)
    return all(firm == own for firm in firms) and (not has_letterhead or words_of(page.at(names[0])) <= own)


def _customers(page: Page) -> set[Spot]:
    return {cell for cell in page.cells() if page.label(cell, labels.BUYER) or _names_buyer(page.at(cell))}


def _names(page: Page) -> list[Spot]:
    """The cells that may be a name, but for the customer's."""
    customers = _customers(page)
    return [cell for cell in page.cells() if cell not in customers and _may_be_name(page.at(cell))]


def _is_whole_name(spot: Spot, page: Page) -> bool:
    before, after = page.before(spot), page.after(spot)
    starts = re.search(r"(^|  |[^\w&] )$", before) or labels.SELLER.search(before)
    ends = re.match(r"\.?($|  |,| [^\w&])", after) or labels.INVOICE.match(after.lstrip())
    return bool(starts and ends) and not labels.LEGAL_FORM.match(after.split("  ")[0].lstrip(", "))


def _opening(cell: str) -> str:
    """What stands ahead of an address or a slogan."""
    return re.split(r"(?i),(?! (?:inc|llc|ltd)\b) | ?[|·] | - ", cell)[0]


def _names_buyer(cell: str) -> bool:
    return bool(labels.BUYER.search(cell.partition(":")[0]))


def _may_be_name(cell: str) -> bool:
    opening = re.sub(labels.INVOICE.pattern, "", _opening(cell), flags=re.IGNORECASE)
    is_label = ":" in opening or labels.NUMBER.search(opening) or opening.lower().strip() in ("tax", "date")
    is_address = re.search(r"\d\d", opening) and not labels.LEGAL_FORM.search(opening)
    return bool(re.search(r"[^\W\d]{3}", opening)) and not is_label and not is_address
