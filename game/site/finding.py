"""What tells a search engine the address of each page in each language."""

from collections.abc import Sequence
from xml.etree import ElementTree

from game.site.markup import page_path, tag

PAGES = ("index.html", "rules.html", "solver.html")


def public_address(site_url: str, language: str, name: str) -> str:
    """
    >>> public_address("https://example.org/", "de", "index.html")
    'https://example.org/de/'
    """
    return site_url + page_path(language, name).removesuffix("index.html")


def search_links(site_url: str, languages: Sequence[str], language: str, name: str) -> list[str]:
    """The English page is also the default, since it leads each reader to their own language."""
    twins = {code: public_address(site_url, code, name) for code in languages}
    twins["x-default"] = twins["en"]
    return [
        tag("link", rel="canonical", href=twins[language]),
        *(tag("link", rel="alternate", hreflang=code, href=url) for code, url in twins.items()),
    ]


def sitemap(site_url: str, languages: Sequence[str]) -> bytes:
    listing = ElementTree.Element("urlset", xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
    for language in languages:
        for name in PAGES:
            place = ElementTree.SubElement(ElementTree.SubElement(listing, "url"), "loc")
            place.text = public_address(site_url, language, name)
    ElementTree.indent(listing)
    return bytes(ElementTree.tostring(listing, "UTF-8", xml_declaration=True))
