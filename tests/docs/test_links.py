from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.markdown import PAGES, ROOT, anchors, links, name_of

OTHERS = [ROOT / "CHANGELOG.md", *ROOT.glob("bench/**/README.md"), *ROOT.glob("src/frontdesk/starter/README.md")]


def resolves(page, link):
    url = urlsplit(link)
    if url.scheme:
        return True
    target = page.parent / unquote(url.path) if url.path else page
    return target.exists() and (not url.fragment or unquote(url.fragment) in anchors(target))


@pytest.mark.parametrize("page", sorted([*PAGES, *OTHERS]), ids=name_of)
def test_every_relative_link_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []
