"""The headline figures as an SVG: one row a contestant, one column of bars a measure."""

from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape

from bench.contestants import Contestant
from bench.findings import Figures

LABELS, COLUMN, BAR, ROW, TOP = 186, 170, 104, 24, 34  # pixels
# It has no background, and a page's theme need not be the system's, so each colour reads on white and black.
INK, OURS, THEIRS = "#757d87", "#1a9482", "#9aa3ad"


def draw(contestants: Sequence[Contestant], headlines: dict[str, Figures]) -> str:
    width, height = LABELS + COLUMN * len(headlines), TOP + ROW * len(contestants) + 26
    shapes = [
        _text(LABELS - 12, TOP + ROW * row + 12, who.label, who, 'text-anchor="end"')
        for row, who in enumerate(contestants)
    ]
    for column, (title, figures) in enumerate(headlines.items()):
        shapes += _panel(LABELS + COLUMN * column, title, {who: figures[who] for who in contestants})
    note = "The 14-turn reference conversation. Tokens and units are its totals. Shorter is better."
    shapes.append(f'<text x="{LABELS}" y="{height - 8}" font-size="12">{note}</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img"'
        f' font-family="system-ui, sans-serif" font-size="13" fill="{INK}">\n'
        "<title>Frontdesk beside its peers</title>\n" + "\n".join(shapes) + "\n</svg>\n"
    )


def _panel(left: int, title: str, figures: Figures) -> Iterator[str]:
    yield f'<text x="{left}" y="18" font-weight="600">{escape(title)}</text>'
    longest = max(figures.values()) or 1
    for row, (who, value) in enumerate(figures.items()):
        top, length = TOP + ROW * row, round(BAR * value / longest, 1)
        colour = OURS if who.is_frontdesk else THEIRS
        yield f'<rect x="{left}" y="{top}" width="{length}" height="15" rx="2" fill="{colour}"/>'
        yield _text(round(left + length + 5), top + 12, f"{value:,.{1 if value % 1 and value < 40 else 0}f}", who)


def _text(x: int, y: int, text: str, who: Contestant, extra: str = "") -> str:
    style = f'fill="{OURS}" font-weight="600"' if who.is_frontdesk else ""
    return f'<text x="{x}" y="{y}" {" ".join(filter(None, [style, extra]))}>{escape(text)}</text>'
