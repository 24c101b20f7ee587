"""Puts questions to the solver's worker, so that the page never waits for a search."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from game.play.deal import Deal
from game.rules import format_deck
from game.ui.dom import Event, Timer

Answer = dict[str, Any]  # As game.solver.service writes it. "winnable" is None if not known.

_SECONDS_TO_START = 90
_GRACE_SECONDS = 10  # Beyond a question's own limit, the worker is taken to have hung.
_MOST_STARTS = 3


@dataclass
class _Question:
    topic: str
    request: dict[str, object]
    seconds: float
    reply: Callable[[Answer], None]


class SolverLink:
    """The newest question is worked on first. Each topic has at most one open question."""

    def __init__(self) -> None:
        self.is_ready = False
        self._worker: Any = None
        self._starting: asyncio.Future[None] | None = None
        self._starts = 0
        self._questions: list[_Question] = []
        self._sent: _Question | None = None
        self._last_id = 0
        self._watchdog = Timer(self._fail)
        self._on_message = create_proxy(self._heard)
        self._on_error = create_proxy(lambda _: self._fail())

    def start(self) -> None:
        if self._starting is None and self._starts < _MOST_STARTS:
            self._starts += 1
            self._watchdog.start(_SECONDS_TO_START)
            self._starting = asyncio.ensure_future(self._create_worker())

    def ask(
        self,
        topic: str,
        ask: str,
        deal: Deal,
        line: str,
        reply: Callable[[Answer], None],
        seconds: float = 20,
    ) -> None:
        self.start()
        if self._starting is None:
            reply({"winnable": None})
            return
        request: dict[str, object] = {
            "ask": ask,
            "deck": format_deck(deal.deck),
            "rules": deal.settings.code,
            "line": line,
            "seconds": seconds,
        }
        self._questions = [question for question in self._questions if question.topic != topic]
        self._questions.append(_Question(topic, request, seconds, reply))
        self._send()

    def drop(self, *topics: str) -> None:
        """Cancels the questions whose topic begins with one of these. They get no reply."""
        self._questions = [q for q in self._questions if not q.topic.startswith(topics)]
        self._send()

    async def _create_worker(self) -> None:
        try:
            self._worker = await window.pyramid.createWorker()
        except JsException:
            self._fail()
            return
        self._worker.addEventListener("message", self._on_message)
        self._worker.addEventListener("error", self._on_error)

    def _send(self) -> None:
        question = self._questions[-1] if self._questions else None
        if not self.is_ready or question is self._sent:
            return
        self._sent = question
        self._last_id += 1
        request = question.request if question else {"ask": "cancel"}
        self._worker.postMessage(json.dumps({"id": self._last_id, **request}))
        if question:
            self._watchdog.start(question.seconds + _GRACE_SECONDS)
        else:
            self._watchdog.cancel()

    def _heard(self, event: Event) -> None:
        if event.data == "failed":
            self._fail()
        elif event.data == "ready":
            self._set_ready(True)
            self._send()
        elif (answer := json.loads(event.data)).get("id") == self._last_id and self._sent:
            question, self._sent = self._questions.pop(), None
            self._watchdog.cancel()
            question.reply({"winnable": None} | answer)
            self._send()

    def _fail(self) -> None:
        """Every open question is answered "not known". The next one tries a new worker."""
        if self._worker:
            self._worker.terminate()
        self._set_ready(False)
        self._worker = self._starting = self._sent = None
        questions, self._questions = self._questions, []
        for question in questions:
            question.reply({"winnable": None})

    def _set_ready(self, ready: bool) -> None:
        self.is_ready = ready
        self._watchdog.cancel()
        window.document.documentElement.setAttribute("data-solver", "ready" if ready else "failed")
