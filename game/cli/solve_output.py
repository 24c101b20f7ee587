"""How `solve` writes its results. `game.decks` reads the cards back from either form."""

import json
from collections import Counter
from collections.abc import Sequence

from game.cli.solve_cards import instructions, is_fresh, table, worded
from game.cli.solve_input import Problem
from game.cli.solve_jobs import Request, Solved
from game.rules import Move, Settings, format_deck, format_position, rank_name
from game.solver import Best, Target, Verdict
from game.solver.levels import level_of


def rules_line(settings: Settings) -> str:
    values = ", ".join(f"{name}={value}" for name, value in settings.as_dict().items())
    return f"Rules: {settings.preset_name or 'custom'}" + (f" ({values})" if values else "")


def as_json(problem: Problem, result: Solved, request: Request) -> str:
    position, (verdict, best) = problem.position, result
    has_deck = is_fresh(position)  # A game in progress does not say where the gone cards lay.
    record: dict[str, object] = {
        "deal": problem.deal,
        "deck": format_deck(position.deck) if has_deck else None,
        "winnable": verdict.winnable,
        "line": _codes((best or verdict).line),
        "reason": verdict.reason,
        "level": problem.deal and level_of(problem.deal, position.settings),
    }
    if not has_deck:
        record["position"] = format_position(position)
    # Only a time limit can leave an answer unproven.
    is_timed = request.time_limit is not None
    if request.shortest and is_timed:
        record["shortest"] = verdict.shortest
    if best:
        record["best"] = best.amount
        if is_timed:
            record["proven"] = best.proven
        if best.clearing:
            record["clearing"] = {"best": best.clearing.amount, "line": _codes(best.clearing.line)}
    return json.dumps(record)


def in_brief(problem: Problem, result: Solved, request: Request) -> str:
    return f"{problem.name}: {' '.join(words for words, _ in _answers(problem, result, request))}"


def in_full(problem: Problem, result: Solved, request: Request, encoding: str) -> str:
    """The cards, and then each answer with its moves."""
    has_suits = not problem.suits_invented
    lines = ["", problem.name, "", *table(problem.position, has_suits, encoding)]
    for words, line in _answers(problem, result, request):
        lines += ["", words, *instructions(problem.position, line, has_suits)]
    return "\n".join(lines)


def summary(tally: Counter[bool | None]) -> str:
    """
    >>> summary(Counter({True: 2, False: 1, None: 1}))
    '2 of 4 can be won (50.0%). The time limit left 1 undecided.'
    """
    won, total = tally[True], tally.total()
    unknown = f" The time limit left {tally[None]:,} undecided." if tally[None] else ""
    return f"{won:,} of {total:,} can be won ({won / total:.1%}).{unknown}"


def _codes(line: Sequence[Move]) -> list[str]:
    return [str(move) for move in line]


def _answers(
    problem: Problem, result: Solved, request: Request
) -> list[tuple[str, Sequence[Move]]]:
    """What there is to say, each with the line that it is about."""
    verdict, best = result
    outlook = _outlook(problem, verdict)
    if not (best and request.most):
        return [(_won_in(verdict, request) if verdict.winnable else outlook, verdict.line)]
    reached = _reached(request.most, best)
    if request.need is not None and best.amount >= request.need:
        words = f"This reaches {reached}."
    elif not best.proven:
        words = f"The best found in the time allowed is {reached}."
    elif request.need is not None:
        words = f"No line reaches {request.need:,}: the best is {reached}."
    else:
        words = f"The best is {reached}."
    answers: list[tuple[str, Sequence[Move]]] = [(f"{outlook} {words}", best.line)]
    if clearing := best.clearing:
        most = "at most" if clearing.proven else "at least"
        words = f"Clearing the board gives {most} {_reached(request.most, clearing)}."
        answers.append((words, clearing.line))
    return answers


def _outlook(problem: Problem, verdict: Verdict) -> str:
    if verdict.why:
        why = worded(problem.position, verdict.why, not problem.suits_invented)
        return f"Cannot be won. {why}"
    return "Can be won." if verdict.winnable else "Not known: the time limit ran out."


def _won_in(verdict: Verdict, request: Request) -> str:
    won = f"Can be won in {_counted(len(verdict.line), 'move')}"
    if not request.shortest:
        return f"{won}."
    return f"{won}, the fewest {'possible' if verdict.shortest else 'found in the time allowed'}."


def _reached(target: Target, best: Best) -> str:
    if target.kind == "score":
        amount = f"a score of {best.amount:,}"
    elif target.kind == "cards":
        amount = f"{_counted(best.amount, 'card')} gone"
    else:
        amount = f"{best.amount} of the {rank_name(target.rank)}s gone"
    return f"{amount}, in {_counted(len(best.line), 'move')}"


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
