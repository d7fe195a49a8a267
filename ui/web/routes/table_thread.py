"""Has the table's thread do a request's work, in the request's language."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from bosque.words.language import current_language, speaking

T = TypeVar("T")

#: It has the table's thread run a function.
Post = Callable[[Callable[[], None]], object]


class TableThread:
    def __init__(self, post: Post) -> None:
        self._post = post
        #: Those made since the last change, so that asking again costs the window nothing.
        self._answers: dict[tuple[object, ...], Future[Any]] = {}

    def _posted(self, work: Callable[[], T]) -> Future[T]:
        done, language = Future[T](), current_language()
        done.set_running_or_notify_cancel()  # A phone that hangs up doesn't stop it half way.

        def run() -> None:
            try:
                with speaking(language):
                    done.set_result(work())
            except Exception as error:
                done.set_exception(error)

        self._post(run)
        return done

    async def run(self, work: Callable[..., T], *given: object) -> T:
        return await asyncio.wrap_future(self._posted(partial(work, *given)))

    async def run_once(self, work: Callable[[str], T], secret: str) -> T:
        """Its answer for this key is used again until `forget_answers`."""
        key, answers = (work, secret, current_language()), self._answers
        if key not in answers:
            answers[key] = self._posted(partial(work, secret))
        answer: T = await asyncio.wrap_future(answers[key])
        return answer

    def forget_answers(self) -> None:
        self._answers = {}
