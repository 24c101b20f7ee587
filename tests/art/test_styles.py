import re

from game.site import node
from game.site.pages import inlined_sources


def test_content_with_a_text_alternative_follows_a_plain_one_for_older_browsers():
    """Safari before 17.4 and Firefox before 128 drop `content: "x" / ""` as a mistake."""
    sheets = [source for source in inlined_sources() if source.endswith(".css")]
    bundled = node.run("node", "web/build/bundle.js", *sheets)
    uses = re.findall(r'(?:content:([^;{}]*);)?content:([^;{}]*?) ?/ ?\\"\\"', bundled)
    assert uses
    assert [plain for plain, _ in uses] == [shown for _, shown in uses]
