"""Answers the page's questions from inside the worker, a slice at a time.

docs/solver.md lists the requests and their answers.
"""

import json
from time import monotonic
from typing import Any

from game.rules import Deck, Position, Settings, format_line, parse_deck, parse_move
from game.solver.hints import ranked_removals
from game.solver.tasks import GaveUp, Task, until
from game.solver.verdicts import BOUNDED_WIDTHS, Solver

SLICE_SECONDS = 0.03
DEFAULT_SECONDS = 10.0
MOVES_PER_YIELD = 20
MAX_MOVES = 100_000
ROOM = 400_000  # Failed positions remembered for one game, at about 100 bytes each.
# People watch a verdict's line, and one narrow sweep takes out most of its detours.
_WIDTHS = {"verdict": (24,), "shortest": BOUNDED_WIDTHS}

Answer = dict[str, Any]

# Each question, and what its answer holds until more is known.
_UNKNOWN: dict[str, Answer] = {
    "verdict": {"line": "", "reason": None},
    "hint": {"move": None},
    "last_winnable": {"index": None},
    "shortest": {"line": "", "shortest": False},
}


class _Game:
    """A game being asked about. The next request mostly repeats its moves, so they are kept."""

    def __init__(self, opening: Position) -> None:
        self.solver = Solver(opening, ROOM)
        self.words: list[str] = []
        self.positions = [opening]

    def follow(self, words: list[str]) -> Task[None]:
        if len(words) > MAX_MOVES:
            raise ValueError(f"The solver follows games of up to {MAX_MOVES:,} moves.")
        pairs = enumerate(zip(words, self.words, strict=False))
        same = next((at for at, (a, b) in pairs if a != b), min(len(words), len(self.words)))
        del self.words[same:], self.positions[same + 1 :]
        for count, word in enumerate(words[same:], 1):
            self.positions.append(self.positions[-1].after(parse_move(word)))
            self.words.append(word)
            if count % MOVES_PER_YIELD == 0:
                yield

    def hint(self, answer: Answer) -> Task[None]:
        """Fills in the best removal that keeps the win, else the stock move.

        This cannot cycle. A removal is for good, and the stock is suggested only when every
        winning line starts with it, which brings the next winning removal one move nearer.
        """
        position = self.positions[-1]
        plan = yield from self.solver.plan(position)
        answer["winnable"] = plan is not None
        if plan is None or position.is_won:
            return
        # This move stands if time runs out. That takes a limit on passes, which forbids cycles.
        proven = self.solver.line(position, plan)[0]
        answer["move"] = str(proven)
        for move in ranked_removals(position):
            if move == proven or (yield from self._winnable(position.after(move))):
                answer["move"] = str(move)
                return

    def last_winnable(self, answer: Answer) -> Task[None]:
        """Bisects: a game that is lost stays lost."""
        won, lost = -1, len(self.words)
        answer["winnable"] = yield from self._winnable(self.positions[lost])
        if answer["winnable"]:
            answer["index"] = lost
            return
        while lost - won > 1:
            middle = (won + lost) // 2
            if (yield from self._winnable(self.positions[middle])):
                won = middle
            else:
                lost = middle
        answer["index"] = won if won >= 0 else None

    def _winnable(self, position: Position) -> Task[bool]:
        return (yield from self.solver.plan(position)) is not None


class Service:
    def __init__(self) -> None:
        self._games: list[_Game] = []  # The latest last.
        self._job: Task[Answer] | None = None

    def begin(self, request_json: str) -> None:
        """Drops the job in hand for this one."""
        self._job = self._answer(request_json)

    def work(self) -> str | None:
        """Works for one slice. Returns the answer, once, when the job is finished."""
        stop = monotonic() + SLICE_SECONDS
        while self._job:
            try:
                next(self._job)
            except StopIteration as finished:
                self._job = None
                return json.dumps(finished.value)
            if monotonic() >= stop:
                break
        return None

    def _answer(self, request_json: str) -> Task[Answer]:
        answer: Answer = {"id": None, "winnable": None}
        try:
            request = json.loads(request_json)
            answer["id"] = request["id"]
            if request["ask"] == "cancel":
                return {"id": request["id"]}
            yield from self._fill_in(answer, request)
        except GaveUp:
            pass
        except KeyError as error:
            answer["error"] = f"The request has no {error}."
        except Exception as error:  # The worker must outlive any one request.
            answer["error"] = str(error) or type(error).__name__
            self._games.clear()
        return answer

    def _fill_in(self, answer: Answer, request: dict[str, Any]) -> Task[None]:
        ask = request["ask"]
        if ask not in _UNKNOWN:
            raise ValueError(f'"{str(ask)[:40]}" is not a question that the solver answers.')
        answer.update(_UNKNOWN[ask])
        game = self._game(parse_deck(request["deck"]), Settings.from_code(request["rules"]))
        yield from game.follow(request.get("line", "").split())

        deadline = monotonic() + float(request.get("seconds", DEFAULT_SECONDS))
        if ask == "hint":
            yield from until(deadline, game.hint(answer))
        elif ask == "last_winnable":
            yield from until(deadline, game.last_winnable(answer))
        else:
            found = yield from game.solver.verdict(game.positions[-1], _WIDTHS[ask], deadline)
            answer.update(winnable=found.winnable, line=format_line(found.line))
            if ask == "shortest":
                answer["shortest"] = found.shortest
            else:
                answer["reason"] = found.reason

    def _game(self, deck: Deck, settings: Settings) -> _Game:
        """Keeps one other game, with moves: checking a deal must not push out the one in play."""
        same = [g for g in self._games if (g.solver.deck, g.solver.settings) == (deck, settings)]
        game = same[0] if same else _Game(Position.from_deck(deck, settings))
        others = [other for other in self._games if other is not game and other.words]
        self._games = [*others[-1:], game]
        return game


_service = Service()
begin = _service.begin
work = _service.work
