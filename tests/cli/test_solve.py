"""What `pyramid-solitaire solve` prints, and how it refuses bad input."""

import io
import json
import re
from itertools import count, islice
from pathlib import Path

import pytest

from game.cli.main import main
from game.cli.solve_input import MAX_FILE_LINES, Problem, read_problems
from game.cli.solve_jobs import in_order
from game.decks import MAX_BYTES
from game.rules import (
    CLASSIC,
    OPEN,
    STRICT,
    Position,
    describe_move,
    format_deck,
    format_position,
    parse_deck,
    parse_line,
    parse_move,
    parse_position,
    shuffled,
)
from game.solver import Best, Target, Verdict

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
        assert list(record) == ["deal", "deck", "winnable", "line", "reason", "level"]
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
    [any_line], [fewest] = records(617), records(617, "--shortest", "--time-limit", 600)
    assert fewest["shortest"] and wins(fewest, CLASSIC)
    assert len(fewest["line"]) == 51 <= len(any_line["line"])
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
    assert [puzzle.deal for puzzle in read_problems(arguments, [], [], CLASSIC)] == deals


def test_typed_decks_follow_deals_and_have_no_number(records):
    deal, typed = records(617, "--decks", TYPED / "ok-notepad-labels.txt")
    assert typed == deal | {"deal": None, "level": None}


@pytest.mark.parametrize("rules", ["tut", "apophis", "giza"])
def test_a_typed_deck_is_dealt_as_its_game_deals_it(records, rules):
    deal, typed = records(617, "--rules", rules, "--decks", TYPED / "ok-notepad-labels.txt")
    assert typed == deal | {"deal": None, "level": None}


def test_a_graded_deal_has_its_level(records):
    assert [record["level"] for record in records(492, 12, 5001)] == ["easy", None, None]


@pytest.mark.parametrize(
    ("deal", "named"), [(617, "the king (row 7, card 4)"), (12, "The ace (row 4, card 2) and")]
)
def test_made_up_suits_are_neither_shown_nor_named(printed, records, deal, named):
    ranks = " ".join(str(card)[0] for card in shuffled(deal))
    output = printed("--decks", "-", "--most", "score", stdin=ranks)
    assert named in output
    assert not re.search("[♣♦♥♠]|clubs|diamonds|hearts|spades", output)
    assert records("--decks", "-", stdin=output) == records("--decks", "-", stdin=ranks)


@pytest.mark.parametrize(("word", "most"), [("score", 270), ("Cards", 44), ("a", 3), ("10", 4)])
def test_most_gives_the_best_and_its_line_for_a_lost_deal(records, word, most):
    [record] = records(12, "--most", word)
    end = Position.deal(12).after_line(map(parse_move, record["line"]))
    assert record["best"] == Target.parse(word).count(end) == most
    assert (record["winnable"], "proven" in record) == (False, False)
    assert record["reason"]


def test_need_stops_early_or_else_gives_the_best(printed, records):
    [whole] = records(617, "--most", "score", "--time-limit", 600)
    [part] = records(617, "--most", "score", "--need", 100)
    assert (whole["best"], whole["proven"], part["winnable"]) == (1290, True, True)
    assert 100 <= part["best"] < 1290 and len(part["line"]) < len(whole["line"])
    assert f"This reaches a score of {part['best']}" in printed(617, "--most=score", "--need=100")
    output = printed(12, "--most", "score", "--need", "1,000")
    assert "No line reaches 1,000: the best is a score of 270" in output


def test_a_best_that_ran_out_of_time_is_not_called_the_best(printed, records, monkeypatch):
    monkeypatch.setattr("game.cli.solve_jobs.best", lambda *_, **__: Best(0, (), False))
    assert records(617, "--most", "cards", "--time-limit", 1)[0]["proven"] is False
    assert "best found in the time allowed" in printed(617, "--most=cards", "--time-limit=1")


def test_both_lines_are_given_when_clearing_the_board_gives_fewer(printed, records):
    position = "7d" + " **" * 27 + " / 6c 2c 5c 8c 3c Jd Tc / / 1"
    arguments = ["--position", position, "--most", "5", "--passes", 1]
    [record] = records(*arguments)
    assert (record["winnable"], record["best"], record["clearing"]["best"]) == (True, 4, 3)
    assert "Clearing the board gives at most 3 of the 5s gone" in printed(*arguments)


def test_positions_are_solved_from_where_they_stand(printed, records):
    played = Position.deal(617).after_line(parse_line("8d+5h Kd 3d+Tc"))
    texts = [format_position(played), format_position(played.after_line(parse_line("turn turn")))]
    found = records("--position", texts[0], "--position", texts[1], "--shortest")
    assert [(r["deal"], r["deck"], r["position"]) for r in found] == [
        (None, None, t) for t in texts
    ]
    assert len(found[0]["line"]) == 48
    for text, record in zip(texts, found, strict=True):
        assert parse_position(text).after_line(map(parse_move, record["line"])).is_won
    assert "Waste, top first:\n  7♥  8♠\nPass: 1" in printed("--position", texts[1])


def test_a_typed_game_in_progress_is_solved_like_its_position(records):
    text = format_position(Position.deal(617).after_line(parse_line("8d+5h Kd 3d+Tc turn turn")))
    pyramid, stock, waste, _ = text.split(" / ")
    typed = f"{pyramid}\nStock: {stock}\nWaste: {waste}"
    assert records("--decks", "-", stdin=typed) == records("--position", text)


def test_a_typed_game_that_the_rules_rule_out_is_refused(refused):
    typed = "7d" + " **" * 27 + "\nStock: 6c\nPass: 2"
    assert "pass" in refused("--decks", "-", "--rules", "strict", stdin=typed)


@pytest.mark.parametrize("form", ["--moves", "--json"])
def test_the_command_reads_its_own_output(printed, records, form):
    output = printed("1-12", "--rules", "strict", form)
    decks = [record["deck"] for record in records("--decks", "-", stdin=output)]
    assert decks == [format_deck(shuffled(deal)) for deal in range(1, 13)]


@pytest.mark.parametrize("form", ["--moves", "--json"])
@pytest.mark.parametrize("question", [[], ["--most", "5", "--time-limit", 60]])
def test_the_command_reads_back_games_in_progress(printed, records, form, question):
    played = format_position(Position.deal(617).after_line(parse_line("5h+8d turn turn")))
    positions = [played, "7d" + " **" * 27 + " / 6c 2c 5c 8c 3c Jd Tc /  / 1"]
    arguments = [word for position in positions for word in ("--position", position)]
    output = printed(*arguments, "--passes", 1, form, *question)
    assert [record["position"] for record in records("--decks", "-", stdin=output)] == positions


def test_a_long_file_of_two_columns_is_read_whole(tmp_path):
    decks = [shuffled(deal) for deal in range(1, 1001)]
    rows = [f"{format_deck(deck)}\t{number % 60}" for number, deck in enumerate(decks)]
    path = tmp_path / "decks.tsv"
    path.write_text("\n".join(["deck\tshortest", *rows]), "utf-16")
    puzzles = read_problems([], [str(path)], [], CLASSIC)
    assert [puzzle.position.deck for puzzle in puzzles] == decks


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
        (["1", "--rules", "hard"], "Use classic, endless, open, strict, tut, apophis or giza"),
        (["1", "--passes", "2"], "Use 1, 3 or unlimited"),
        (["1", "--goal", ""], "not a choice for goal"),
        *((["1", "--time-limit", t], "number of seconds") for t in ["nan", "-1", "inf", "1,000"]),
        *((["1", "--jobs", jobs], "whole number from 1") for jobs in ["0", "-2", "1.5", "two"]),
        (["1", "--fast"], "--fast"),
        (["1", "--most", "11"], "Use score, cards, or a rank"),
        (["1", "--most", "score", "--shortest"], "not allowed with"),
        (["1", "--need", "4"], "--need goes with --most"),
        *((["1", "--most=A", f"--need={n}"], "not a whole number") for n in ["-1", "1.5", "1,29"]),
        (["--position", "7d Ad"], "Position 1: "),
        (["--position", "7d" + " **" * 27 + " / 5c 6c / / 1"], "gone"),
        (["--position", "7d" + " **" * 27 + " / 6c / / 4"], "Position 1: "),
        (["--position", "7d " * 400], "limit is 1,000 characters"),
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
        (lambda: b" " * (MAX_BYTES + 1), "limit is 16 MB"),
        (lambda: b"\n" * (MAX_FILE_LINES + 1), "limit is 600,000 lines"),
        (lambda: b"7d " * 5_000_000, "limit is 100,000 characters"),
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
    results = in_order(repr, (Problem("", deal, ()) for deal in taken), jobs)
    first = list(islice(results, 600))
    results.close()
    assert [(puzzle.deal, result) for puzzle, result in first] == [
        (deal, repr(Problem("", deal, ()))) for deal in range(600)
    ]
    assert next(taken) < 900


def test_each_game_is_shown_and_told_as_it_is_played(capsys):
    main(["solve", "617", "--rules", "giza"])
    giza = capsys.readouterr().out
    assert "Column 1, top first:\n  J♣  7♣  8♠" in giza
    assert "Stock" not in giza
    main(["solve", "3", "--rules", "apophis"])
    assert "Turn the next cards" in capsys.readouterr().out


def test_a_deck_after_many_blank_lines_is_read(records):
    [record] = records("--decks", "-", stdin="\n" * 200_000 + format_deck(shuffled(617)))
    assert record["deck"] == format_deck(shuffled(617))
