"""The README, the changelog and the manual: their examples run, and what they name exists."""

import doctest
import re
import shlex
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from game.cli.main import main, make_parser
from game.decks import read_decks
from game.play.options import CHOICES
from game.rules import shuffled

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
LINK = re.compile(r"""\]\(<?([^)\s>]+)|^\[[^\]]+\]: +(\S+)|\b(?:src|href)="([^"]+)""", re.M)


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, language):
    return [body for name, body in FENCED.findall(text_of(page)) if name == language]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ +(.*)", FENCED.sub("", text_of(page)), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def name_of(page):
    return page.name


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in text_of(page)], ids=name_of)
def test_python_examples_run(page):
    # A closing fence is no part of the last example's output.
    text = re.sub(r"(?m)^```.*", "", text_of(page))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_relative_links_resolve(page):
    prose = re.sub(r"(?m)`[^`\n]*`|^    .*", "", FENCED.sub("", text_of(page)))
    broken = []
    for link in map("".join, LINK.findall(prose)):
        url = urlsplit(link)
        if url.scheme or url.netloc:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        has_anchor = url.fragment and target.suffix == ".md"
        if not target.exists() or (has_anchor and url.fragment not in anchors(target)):
            broken.append(link)
    assert broken == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_file_and_runnable_module_that_a_page_names_exists(page):
    text = text_of(page)
    paths = re.findall(r"`((?:game|web|tests|templates|styles|benchmarks)/[\w./-]*)`", text)
    modules = re.findall(r"python -m ((?:game|benchmarks)\.[\w.]+)", text)
    paths += [module.replace(".", "/") + ".py" for module in modules]
    # "tally" is the feature that the architecture page makes up.
    assert [path for path in paths if "tally" not in path and not (ROOT / path).exists()] == []


@pytest.mark.parametrize(
    "block", blocks("docs/command.md", "console"), ids=lambda block: block[20:30]
)
def test_the_command_prints_what_its_page_shows(block, capsys):
    call, _, shown = block.partition("\n")
    assert main(shlex.split(call)[2:]) == 0
    assert doctest.OutputChecker().check_output(shown, capsys.readouterr().out, doctest.ELLIPSIS)


@pytest.mark.parametrize("command", [[], ["build"], ["solve"]], ids=str)
def test_every_option_is_documented(command, capsys):
    with pytest.raises(SystemExit):
        make_parser().parse_args([*command, "--help"])
    options = set(re.findall(r"\[(--[a-z-]+)|\| (--[a-z-]+)", capsys.readouterr().out))
    assert options
    assert [
        name for name in map("".join, options) if f"`{name}" not in text_of("docs/command.md")
    ] == []


def test_example_decks_are_deal_617():
    decks = [read_decks(block)[0].deck for block in blocks("docs/decks.md", "deck")]
    assert decks
    for deck in decks:
        assert [card.rank for card in deck] == [card.rank for card in shuffled(617)]


@pytest.mark.parametrize(("name", "values"), CHOICES.items())
def test_every_option_that_a_link_can_set_is_listed(name, values):
    options = text_of("docs/links.md").partition("## Options")[2]
    [row] = [row for row in options.splitlines() if f"`{name}`" in row.partition(" | ")[0]]
    assert ", ".join(f"`{value}`" for value in values) in row
