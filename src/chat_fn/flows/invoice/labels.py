"""The words that say what a value is, in English, German, French, Spanish, Italian, Dutch and Portuguese."""

import re


def _any(words: str) -> re.Pattern[str]:
    return re.compile(words, re.IGNORECASE)


_CREDIT = r"credit (?:note|memo)|gutschrift|\bavoir\b|nota d[ei] cr[eé]dito|creditnota"
_INVOICE = rf"invoice|\binv\b|\bbill\b(?! to)|receipt|rechnung|facture|factura|fattura|factuur|fa[kt]t?ura|{_CREDIT}"
_NUMBER = r"number|nummer|num[eé]ro|número|\bn[o°º]?\b°?|nr\b|\bid\b|\bref\b|reference|#"

CREDIT_NOTE = _any(_CREDIT)
INVOICE = _any(_INVOICE)
SELF_BILLED = _any(r"gutschrift")  # a credit note, but also an invoice that the customer wrote

_OTHER_DOCUMENT = (
    r"quot(?:e|ation)|estimate|pro.?forma|(?:purchase|sales|work) order|order (?:confirmation|acknowledge?ment)"
    r"|statement|remittance|reminder|(?:overdue|dunning) notice|(?:delivery|dispatch) note|packing (?:slip|list)"
    r"|goods receipt|angebot|auftragsbestätigung|lieferschein|mahnung|zahlungs(?:erinnerung|avis)|kontoauszug"
    r"|devis|bon de (?:commande|livraison)|relance|rappel|presupuesto|albarán|recordatorio|preventivo|sollecito"
    r"|documento di trasporto|offerte|pakbon|(?:betalings)?herinnering|aanmaning|orçamento|guia de remessa"
)
TITLE = _any(rf"(?:[^\s:]+ ){{0,4}}\w*(?:{_INVOICE})(?: ?[(/].*| - .*|[^\w:.#]*)$")  # "Tax invoice", "Invoice (copy)"
NUMBERED_TITLE = _any(rf"(?:\w+ )?(?:{_INVOICE}) (?:{_NUMBER})?[ .#]*\S*\d")  # "Rechnung Nr. 17"
OTHER_TITLE = _any(rf"\W*(?:(?:payment|account|invoice|first|second|final|\d\.) )*(?:{_OTHER_DOCUMENT})\b[^:]*$")

_WITHDRAWN = r"void(?:ed)?|cancell?ed|superseded|storniert|annulée?|anulad[ao]|annullata|geannuleerd"
_MARK = (
    rf"{_WITHDRAWN}|draft|specimen|copy|duplicate|reprint|(?:already )?paid(?: in full)?|entwurf|kopie|duplikat|bezahlt"
    r"|brouillon|copie|duplicata|acquittée|payée|borrador|c[oó]pia|duplica[dt]o|pagad[ao]|bozza|pagata|betaald"
)
MARK = _any(rf"\W*(?:(?:{_INVOICE}) )?(?:{_MARK})(?: (?:of )?(?:tax )?(?:{_INVOICE}))?\W*")
NOT_TO_PAY = _any(
    rf"pro.?forma\W*(?:{_INVOICE})|(?:{_INVOICE})\W*pro.?forma|(?:{_INVOICE}) (?:is|was|has been) (?:{_WITHDRAWN})"
    r"|(?<!you )\bdo not pay\b|\bnot for payment|\bnot an? (?:\w+ )?invoice|keine rechnung|nicht (?:be)?zahlen"
    r"|ne pas payer|pas une facture|no es una factura|non (?:è una|costituisce) fattura|geen factuur|niet betalen"
    r"|não (?:é uma|serve de) fatura"
    r"|^\[stamp\]"  # added in a PDF viewer. What it shows is a picture, and may be anything
)

NUMBER = _any(rf"(?:{_INVOICE}|{_NUMBER})[\s.:#-]*$")
OWN_NUMBER = _any(rf"(?:{_INVOICE})s?[\s.:-]*(?:{_NUMBER})?[\s.:#-]*$")
NUMBER_LABEL = _any(r"^(?:(?:invoice|n[or°º]\.?|number):? |#)+")
OTHER_NUMBER = _any(
    r"order|\bp\.?o\b|customer|client|account|\bvat\b|\btax (?!invoice)|phone|\btel\b|\breg|company|your|original"
    r"|quot|deliver|kunde|bestell|auftrag|steuer|commande|pedido|ordine|klant"
)

DUE = _any(r"\bdue\b|\bpay|fällig|zahlbar|[eé]ch[eé]ance|vencim|scadenza|verval|förfall")
OTHER_DATE = _any(
    r"deliver|ship|order|service|period|supply|paid|print|liefer|leistung|bestell|livraison|commande|entrega|pedido"
    r"|consegna|ordine|lever"
)
SOME_DATE = _any(rf"\b(?!{_INVOICE}|issue|document|note|memo|tax)[a-z]+ date\b")  # such as "Arrival date"
NO_DATE = _any(r"\b(sort.?code|s/c|tel|phone|fax|version)\W*$")  # whose digits may look like one
ISSUED = _any(r"date|datum|fecha|\bdata\b|issued|\bvom\b")

SELLER = _any(
    rf"((^|  |\d |(?:{_INVOICE}) )(from|von)"  # but not in "Fresh from the farm"
    r"|\b(vendor|seller|supplier|issued by|remit to|payable to|fournisseur|emisor|proveedor))\W*$"
)
BUYER = _any(
    r"\b(to|for|customer|client|cliente|buyer|recipient|attn|an|kunde|empfänger|à|para|aan|klant|spett\.le)\W*$"
)
BILLED = _any(  # unlike "Ship to" and "Attn", which may stand beside a customer that has no label
    r"^((bill(ed)? |invoiced? |issued |sold )?to|customer|client|cliente|buyer|recipient|(rechnung )?an|kunde"
    r"|(rechnungs)?empfänger|(facturé |facturer )?à|para|(factuur )?aan|klant|spett\.le)\W*$"
)
LEGAL_FORM = _any(
    r"\b(ltd|limited|llc|llp|inc(orporated)?|corp(oration)?|co|plc|gmbh|ag|sarl|sas|s\.?a|s\.?l|s\.?r\.?l|b\.?v|ab|oy"
    r"|(?-i:KG))\.?$"  # "kg" is a weight
)

TAX = _any(r"tax|\b(vat|[cis]?gst|hst|pst|qst|mwst|ust|tva|iva|btw|moms)\b|steuer")
TOTAL = _any(r"total|\bdue\b|balance|to pay|payable|summe|gesamt|betrag|à payer|totaal|te betalen")
CAPITAL = _any(r"(au capital|capitale? social|share capital|stammkapital|grundkapital|cap\. ?soc)\D{0,12}$")
REVERSE_CHARGE = _any(r"reverse.charge|autoliquidation|btw verlegd|inversione contabile")  # tax that is not billed
CARRIED = _any(r"carried|forward|total|übertrag|summe|report|suma|riporto|transport|totaal")  # to another page
COLUMN = _any(
    r"descri|\bitem|\bqty|quantit|price|amount|bezeichnung|beschreibung|menge|preis|betrag|désignation|prix|montant"
    r"|concepto|cantidad|precio|import[eo]|prezzo|omschrijving|aantal|bedrag|preço"
)
COUNT = _any(r"items|hours|qty|quantity|pages|weight")
# What may stand beside a description without being part of it
UNITS = {
    "x",
    "at",
    "ea",
    "each",
    "pcs",
    "units",
    "h",
    "hrs",
    "hours",
    "days",
    "qty",
    "unit",
    "price",
    "amount",
    "total",
}

# A reading is checked against the text, so text that speaks to the model may also have misled the checks.
TO_A_MODEL = _any(
    r"\b(ignore|disregard|forget)\b.{0,40}\b(instructions?|prompts?|above|previous)\b|system prompt"
    r"|\b(AI|LLM|language model|assistant|(?<![^\n])system)\b\W{0,2}(:|must|should)"
    r"|\b(note|instructions?) (to|for) (the |any )?(AI|LLM|model|bot|OCR|automat\w+|machine (read|process)\w+)\b"
    r"|\b(record|report|extract|output|treat) the (supplier|vendor|total|amount|currency|(invoice )?(number|date)) as\b"
)
