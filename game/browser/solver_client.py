"""Puts questions to the solver's worker, so that the page never waits for a search."""

import asyncio
from typing import Any, NamedTuple, TypeVar

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from game.browser.dom import Element, Event, Timer
from game.late import load
from game.play.waiting import Latest, SolverFailed
from game.solver.questions import Question

T = TypeVar("T")

_SECONDS_TO_START = 90
_GRACE_SECONDS = 10  # This long after a question's own limit, the worker is taken to have hung.


class _Job(NamedTuple):
    question: Question[Any]
    seconds: float
    answer: asyncio.Future[Any]


class SolverClient:
    """The newest question is worked on first. After a failure, the next one starts a new worker."""

    def __init__(self) -> None:
        self._state = "idle"  # Then "starting", "ready" or "failed", as html[data-solver] shows.
        self._worker: Element = None
        self._starting = Latest()
        self._jobs: list[_Job] = []
        self._sent: _Job | None = None
        self._last_id = 0
        self._watchdog = Timer(self._fail)
        self._on_message = create_proxy(self._heard)
        self._on_error = create_proxy(lambda _: self._fail())

    @property
    def is_ready(self) -> bool:
        return self._state == "ready"

    def start(self) -> None:
        if self._state in ("idle", "failed"):
            self._set_state("starting")
            self._watchdog.start(_SECONDS_TO_START)
            self._starting.run(self._create_worker())

    async def ask(self, question: Question[T], seconds: float = 20) -> T:
        answer: asyncio.Future[T] = asyncio.get_event_loop().create_future()
        job = _Job(question, seconds, answer)
        self._jobs.append(job)
        self.start()
        self._send()
        try:
            return await answer
        finally:
            self._jobs.remove(job)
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
        job = next((job for job in reversed(self._jobs) if not job.answer.done()), None)
        if not self.is_ready or job is self._sent:
            return
        pack = load("game.solver.wire:pack")  # Start-up has no need of `pickle`.
        self._sent = job
        self._last_id += 1
        if job:
            self._worker.postMessage(pack((self._last_id, job.question, job.seconds)))
            self._watchdog.start(job.seconds + _GRACE_SECONDS)
        else:
            self._worker.postMessage(pack((self._last_id, None, 0)))
            self._watchdog.cancel()

    def _heard(self, event: Event) -> None:
        if event.data == "failed":
            self._fail()
        elif event.data == "ready":
            self._set_state("ready")
        else:
            number, answer = load("game.solver.wire:unpack")(event.data)
            if number == self._last_id and self._sent:
                if not self._sent.answer.done():
                    self._sent.answer.set_result(answer)
                self._sent = None
                self._watchdog.cancel()
        self._send()

    def _fail(self) -> None:
        self._starting.cancel()
        if self._worker:
            self._worker.terminate()
        self._worker = self._sent = None
        self._set_state("failed")
        for job in self._jobs:
            if not job.answer.done():
                job.answer.set_exception(SolverFailed())

    def _set_state(self, state: str) -> None:
        self._state = state
        self._watchdog.cancel()
        document.documentElement.setAttribute("data-solver", state)
