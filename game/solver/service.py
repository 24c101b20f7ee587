"""The solver's questions as JSON, for other programs. docs/solver.md lists them."""

import json
from time import monotonic
from typing import Any

from game.rules import Position, Settings, format_line, parse_deck, parse_line
from game.solver.memory import Memory
from game.solver.questions import HowToWin, WhereLost, WhichMove, positions_along
from game.solver.slices import Sliced
from game.solver.tasks import Task

DEFAULT_SECONDS = 10.0
MAX_MOVES = 100_000

Json = dict[str, Any]


def respond(text: str, memory: Memory) -> Task[str]:
    answer: Json = {"id": None, "winnable": None}
    try:
        request = json.loads(text)
        answer["id"] = request["id"]
        if request["ask"] == "cancel":
            return json.dumps({"id": request["id"]})
        answer |= yield from _answer(request, memory)
    except KeyError as error:
        answer["error"] = f"The request has no {error}."
    except (ValueError, TypeError, AttributeError) as error:
        answer["error"] = str(error)
    return json.dumps(answer)


def _answer(request: Json, memory: Memory) -> Task[Json]:
    ask, moves = request["ask"], request.get("line", "")
    if len(moves.split()) > MAX_MOVES:
        raise ValueError(f"The solver follows games of up to {MAX_MOVES:,} moves.")
    start = Position.from_deck(parse_deck(request["deck"]), Settings.from_code(request["rules"]))
    line = parse_line(moves)
    position = (yield from positions_along(start, line))[-1]
    deadline = monotonic() + float(request.get("seconds", DEFAULT_SECONDS))
    if ask == "hint":
        hint = yield from WhichMove(position).answer(memory, deadline)
        return {"winnable": hint.winnable, "move": str(hint.move) if hint.move else None}
    if ask == "last_winnable":
        last = yield from WhereLost(start, line).answer(memory, deadline)
        return {"winnable": last.winnable, "index": last.moves}
    if ask not in ("verdict", "shortest"):
        raise ValueError(f'"{str(ask)[:40]}" is not a question that the solver answers.')
    verdict = yield from HowToWin(position, ask == "shortest").answer(memory, deadline)
    extra = {"shortest": verdict.shortest} if ask == "shortest" else {"reason": verdict.reason}
    return {"winnable": verdict.winnable, "line": format_line(verdict.line), **extra}


_sliced = Sliced(respond)
begin = _sliced.begin
work = _sliced.work
