"""Solving the problems of odds without ever making the window wait."""

import threading
from queue import Empty, SimpleQueue

from PySide6.QtCore import QObject, QTimer, Signal

from takuban.common.messages import Refusal
from takuban.dice.apart import solve_apart
from takuban.dice.distributions import Distribution, TooLarge
from takuban.dice.problems import Problem, solve_at_once

_KEPT_ANSWERS = 16
# Also the pause in typing after which a child process is worth starting.
_TICK_MS = 80

Answer = Distribution | Refusal


class Unsolved(Exception):
    """The answer is on its way. Ask again after `Reckoner.solved`."""


class Reckoner(QObject):
    solved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._answers: list[tuple[Problem, Answer]] = []
        self._job: _Job | None = None
        closed = self._closed = threading.Event()
        self.destroyed.connect(lambda: closed.set())
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)

    def solve(self, problem: Problem) -> Distribution:
        for known, answer in self._answers:
            if known == problem:
                if isinstance(answer, Refusal):
                    raise answer.with_traceback(None)
                return answer
        try:
            return solve_at_once(problem)
        except TooLarge:
            if self._job is None or self._job.problem != problem:
                self.abandon()
                self._job = _Job(problem, self._closed)
                self._timer.start()
            raise Unsolved from None

    def abandon(self) -> None:
        self._timer.stop()
        if self._job:
            self._job.abandoned.set()
            self._job = None

    def _tick(self) -> None:
        job = self._job
        if job is None:
            return
        if job.ident is None:
            job.start()
        try:
            answer = job.answer.get_nowait()
        except Empty:
            return
        self._answers = [(job.problem, answer), *self._answers[: _KEPT_ANSWERS - 1]]
        self.abandon()
        self.solved.emit()


class _Job(threading.Thread):
    """Starts the child process and waits for it. It touches nothing of Qt's."""

    def __init__(self, problem: Problem, closed: threading.Event) -> None:
        super().__init__(daemon=True)
        self._closed = closed
        self.problem = problem
        self.abandoned = threading.Event()
        self.answer: SimpleQueue[Answer] = SimpleQueue()

    def run(self) -> None:
        try:
            self.answer.put(
                solve_apart(self.problem, lambda: self.abandoned.is_set() or self._closed.is_set())
            )
        except Refusal as refusal:
            self.answer.put(refusal)
