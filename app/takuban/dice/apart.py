"""Solving a large problem in a child process, which can be killed when it takes too long."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from takuban.common.messages import Message, Refusal
from takuban.dice import limits
from takuban.dice.distributions import Distribution, Effort, TooLarge
from takuban.dice.problems import Problem, solve_at_once

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_POLL_SECONDS = 0.05


def solve_patiently(problem: Problem) -> Distribution:
    try:
        return solve_at_once(problem)
    except TooLarge:
        return solve_apart(problem)


def solve_apart(problem: Problem, abandoned: Callable[[], bool] = lambda: False) -> Distribution:
    """Blocks until there is an answer, the time is up, or nobody wants the answer any more."""
    import multiprocessing

    # A fork of a process with a window and threads can deadlock.
    context = multiprocessing.get_context("spawn")
    answers, reply = context.Pipe(duplex=False)
    child = context.Process(target=_answer, args=(problem, reply), daemon=True)
    with answers:
        with reply:
            child.start()
        deadline = time.monotonic() + limits.SECONDS_FOR_ODDS
        try:
            while not answers.poll(_POLL_SECONDS):
                if abandoned() or time.monotonic() > deadline:
                    raise TooLarge
            answer: Distribution | Message | None = answers.recv()
        except (EOFError, OSError):
            # The system ended the child, most likely for want of memory.
            raise TooLarge from None
        finally:
            child.kill()
            child.join()
    if answer is None:
        raise TooLarge
    if isinstance(answer, Message):
        raise Refusal(answer.template, **answer.args)
    return answer


def _answer(problem: Problem, reply: "Connection") -> None:
    try:
        reply.send(problem.distribution(Effort(limits.STEPS_APART)))
    except TooLarge:
        reply.send(None)
    except Refusal as refusal:
        reply.send(refusal.message)
