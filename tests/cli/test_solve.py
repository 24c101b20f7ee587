"""What `pyramid-solitaire solve` prints, and how it refuses bad input."""

import io
import json
from itertools import count, islice
from pathlib import Path

import pytest

from game.cli.main import main
from game.cli.solve_input import MAX_FILE_BYTES, MAX_FILE_LINES, Puzzle, read_puzzles
from game.cli.solve_jobs import in_order
from game.rules import (
    CLASSIC,
    OPEN,
    STRICT,
    Position,
    describe_move,
    format_deck,
    parse_deck,
    parse_move,
    shuffled,
)
from game.solver import Verdict

DATA = Path(__file__).parents[1] / "data"
TYPED = DATA / "typed-decks"


@pytest.fixture
def solve(capsys, monkeypatch):
    """Runs the command, and gives its exit status, output and errors."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main(["solve", *map(str, arguments)])
        except SystemExit as exit_:
            status = exit_.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def printed(solve):
    def run(*arguments, **options):
        status, output, errors = solve(*arguments, **options)
        assert (status, errors) == (0, "")
        return output

    return run


@pytest.fixture
def records(printed):
    def run(*arguments, **options):
        return [json.loads(line) for line in printed("--json", *arguments, **options).splitlines()]

    return run


@pytest.fixture
def refused(solve):
    def run(*arguments, **options):
        status, output, errors = solve(*arguments, **options)
        assert (status, output, errors.count("\n")) == (2, "", 1)
        return errors

    return run


def known_verdicts(settings, deals):
    header, *rows = (line.split("\t") for line in (DATA / "verdicts.tsv").read_text().splitlines())
    column = header.index(settings.code.rpartition("/")[0])
    return [row[column] == "1" for row in rows[:deals]]


def wins(record, settings):
    position = Position.from_deck(parse_deck(record["deck"]), settings)
    return position.after_line(map(parse_move, record["line"])).is_won


@pytest.mark.parametrize(
    ("flags", "settings"),
    [
        ("", CLASSIC),
        ("--rules Strict --overlap ON", STRICT.changed(overlap="on")),
        (
            "--stock Up --passes UNLIMITED --goal all --kings auto",
            OPEN.changed(passes="unlimited", goal="all", kings="auto"),
        ),
    ],
)
def test_json_gives_true_verdicts_and_winning_lines(records, flags, settings):
    found = records("1-14", *flags.split())
    assert [record["winnable"] for record in found] == known_verdicts(settings, 14)
    for deal, record in enumerate(found, 1):
        assert list(record) == ["deal", "deck", "winnable", "line", "reason"]
        assert (record["deal"], record["deck"]) == (deal, format_deck(shuffled(deal)))
        if record["winnable"]:
            assert wins(record, settings) and record["reason"] is None
        else:
            assert record["reason"] and record["line"] == []


def test_one_deal_shows_the_pyramid_the_verdict_and_numbered_moves(printed, records):
    [record] = records(617)
    moves = [describe_move(parse_move(move)) for move in record["line"]]
    output = printed(617)
    assert "              7♦\n            A♦  5♣\n" in output
    verdict, *numbered = output.split("\n\n")[-1].splitlines()
    assert verdict == f"Can be won in {len(moves)} moves."
    assert numbered == [f"{number:3}. {move}" for number, move in enumerate(moves, 1)]


def test_a_range_has_a_line_a_deal_and_the_share_that_can_be_won(printed):
    _, *lines, _, share = printed("1-12").splitlines()
    assert [line.split(":")[0] for line in lines] == [f"Deal {n}" for n in range(1, 13)]
    assert ["Can be won" in line for line in lines] == known_verdicts(CLASSIC, 12)
    assert share == "11 of 12 can be won (91.7%)."


def test_shortest_says_that_it_is_proven(printed, records):
    [any_line], [best] = records(617), records(617, "--shortest", "--time-limit", 600)
    assert best["shortest"] and wins(best, CLASSIC)
    assert len(best["line"]) == 51 <= len(any_line["line"])
    assert "Can be won in 51 moves, the fewest possible." in printed(617, "--shortest")


def test_out_of_time_is_not_a_verdict(printed, records, monkeypatch):
    limits = []

    def out_of_time(position, *, shortest, time_limit):
        limits.append(time_limit)
        return Verdict(None)

    monkeypatch.setattr("game.cli.solve_jobs.solve", out_of_time)
    [record] = records(1, "--time-limit", "0,5")
    assert (record["winnable"], record["line"], record["reason"]) == (None, [], None)
    assert printed("1-2", "--time-limit", "2s").endswith("The time limit left 2 undecided.\n")
    assert limits == [0.5, 2, 2]


@pytest.mark.parametrize(
    ("arguments", "deals"),
    [
        (["#617"], [617]),
        (["12,345"], [12345]),
        (["deal", "617"], [617]),
        (["3", "1", "3"], [3, 1, 3]),
        (["1,", "2"], [1, 2]),
        (["1,2,5-6"], [1, 2, 5, 6]),
        (["999-1,001"], [999, 1000, 1001]),
        (["1", "-", "3"], [1, 2, 3]),
        (["#1–#2", "4..5", "7 to 8"], [1, 2, 4, 5, 7, 8]),
        (["2,147,483,647"], [2147483647]),
    ],
)
def test_deals_as_people_type_them(arguments, deals):
    assert [puzzle.deal for puzzle in read_puzzles(arguments, [])] == deals


def test_typed_decks_follow_deals_and_have_no_number(records):
    deal, typed = records(617, "--decks", TYPED / "ok-notepad-labels.txt")
    assert typed == deal | {"deal": None}


def test_invented_suits_are_owned_up_to(printed):
    assert "suits made up" in printed("--decks", TYPED / "ok-ranks-only.txt")


@pytest.mark.parametrize("form", ["--moves", "--json"])
def test_the_command_reads_its_own_output(printed, records, form):
    output = printed("1-12", "--rules", "strict", form)
    decks = [record["deck"] for record in records("--decks", "-", stdin=output)]
    assert decks == [format_deck(shuffled(deal)) for deal in range(1, 13)]


def test_a_long_file_of_two_columns_is_read_whole(tmp_path):
    decks = [shuffled(deal) for deal in range(1, 1001)]
    rows = [f"{format_deck(deck)}\t{number % 60}" for number, deck in enumerate(decks)]
    path = tmp_path / "decks.tsv"
    path.write_text("\n".join(["deck\tshortest", *rows]), "utf-16")
    assert [puzzle.deck for puzzle in read_puzzles([], [str(path)])] == decks


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give a deal"),
        *(([deal], f'"{deal}" is not a deal number') for deal in ["0", "-5", "6.17", "1 2", "x"]),
        (["2147483648"], "Deals run from 1 to 2,147,483,647"),
        (["2,147,483,648"], "is not a deal number"),
        (["1", "9" * 5000], "is not a deal number"),
        (["1-"], '"1-" is not a deal number'),
        (["1-2-3"], "is not a deal number"),
        (["9-3"], "Write 3-9"),
        (["1", "--rules", "hard"], "Use classic, endless, open or strict"),
        (["1", "--passes", "2"], "Use 1, 3 or unlimited"),
        (["1", "--goal", ""], "not a choice for goal"),
        *((["1", "--time-limit", t], "number of seconds") for t in ["nan", "-1", "inf", "1,000"]),
        *((["1", "--jobs", jobs], "whole number from 1") for jobs in ["0", "-2", "1.5", "two"]),
        (["1", "--fast"], "--fast"),
        (["--decks", DATA / "absent.txt"], "absent.txt"),
        (["--decks", DATA], "cannot be read"),
        (["--decks", "-"], "Standard input: No cards"),
        (["1", "--decks", TYPED / "bad-no-suit-on-card-5.txt"], '"5x" at row 3, card 2'),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_bad_arguments_get_one_message(refused, arguments, cause):
    assert cause in refused(*arguments)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bytes(range(256)), "not a text file"),
        (lambda: b" " * (MAX_FILE_BYTES + 1), "limit is 16 MB"),
        (lambda: b"\n" * (MAX_FILE_LINES + 1), "limit is 600,000 lines"),
        (lambda: b"not a deck in sight\n" * 500_000, "No cards"),
    ],
)
def test_bad_files_get_one_message(refused, tmp_path, make, cause):
    path = tmp_path / "decks.txt"
    path.write_bytes(make())
    assert cause in refused("--decks", path)


@pytest.mark.parametrize("decks_before", [1, 400])
def test_a_bad_deck_among_several_is_found_before_any_is_solved(refused, decks_before):
    good = format_deck(shuffled(617))
    text = "\n".join(["Mine", *[good] * decks_before, good[:-3], *[good] * 400])
    message = refused("--decks", "-", stdin=text)
    assert f"deck {decks_before + 1} (line {decks_before + 2})" in message
    assert "The 4 of hearts is missing." in message


def test_jobs_change_nothing_in_the_output(printed):
    assert printed("1-14", 617, "--json", "--jobs", 2) == printed("1-14", 617, "--json")


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_endless_input_is_taken_only_a_little_ahead(jobs):
    taken = count()
    results = in_order(repr, (Puzzle("", deal, ()) for deal in taken), jobs)
    first = list(islice(results, 600))
    results.close()
    assert [(puzzle.deal, result) for puzzle, result in first] == [
        (deal, repr(Puzzle("", deal, ()))) for deal in range(600)
    ]
    assert next(taken) < 900
