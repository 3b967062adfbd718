"""An assistant behind a service that speaks the protocol as JSON over HTTP."""

import json
import os
import uuid
from dataclasses import asdict, fields
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from lifeloom.core.errors import InputError, LifeloomError
from lifeloom.evaluation.driver import AssistantFailed
from lifeloom.evaluation.protocol import Answer, Assistant, Question, Session

PROTOCOL_VERSION = 1
KEY_VARIABLE = "LIFELOOM_ASSISTANT_KEY"
_LARGEST_RESPONSE = 8_000_000


def checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_address = bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_address = False
    if not is_address:
        raise InputError("--assistant: the URL has no valid host and port. Write it like http://127.0.0.1:8000.")
    if parts.username or parts.password or parts.query or parts.fragment:
        raise InputError(f"--assistant: the URL is recorded, so it may hold no password or query. Use {KEY_VARIABLE}.")
    return url.rstrip("/")


class RemoteAssistant(Assistant):
    def __init__(self, url: str) -> None:
        self._url = url
        # New for every instance, so that a service never mixes in what a killed run or a parallel scenario told it.
        self._memory_id = uuid.uuid4().hex
        self._http: aiohttp.ClientSession | None = None
        self._is_started = False

    async def start(self, persona_id: str, timezone: str) -> None:
        try:
            await self._post("start", protocol_version=PROTOCOL_VERSION, persona_id=persona_id, timezone=timezone)
        except aiohttp.ClientConnectorError as error:
            raise LifeloomError(
                f"{self._url}: no service answers ({error.strerror}). Start it, then run the same command to resume."
            ) from None
        self._is_started = True

    async def observe(self, session: Session) -> None:
        await self._post("observe", session=_session(session))

    async def wait_until_indexed(self) -> None:
        await self._post("wait_until_indexed")

    async def answer(self, question: Question) -> Answer:
        asked = asdict(question) | {"asked_at": question.asked_at.isoformat(), "prompt": question.prompt}
        return _answer(await self._post("answer", question=asked))

    async def reply(self, session: Session) -> Answer:
        return _answer(await self._post("reply", session=_session(session)))

    async def close(self) -> None:
        try:
            if self._is_started:
                await self._post("close")
        finally:
            if self._http:
                await self._http.close()

    async def _post(self, route: str, **body: Any) -> bytes:
        if self._http is None:
            key = os.environ.get(KEY_VARIABLE, "").strip()
            headers = {"Authorization": f"Bearer {key}"} if key else {}
            # A connection kept alive can be closed under a request, which must not be sent twice.
            connector = aiohttp.TCPConnector(force_close=True)
            self._http = aiohttp.ClientSession(headers=headers, timeout=aiohttp.ClientTimeout(), connector=connector)
        message = {"memory_id": self._memory_id, **body}
        async with self._http.post(f"{self._url}/{route}", json=message, allow_redirects=False) as response:
            content = bytearray()
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > _LARGEST_RESPONSE:
                    raise AssistantFailed(f"bad_answer: /{route} sent over {_LARGEST_RESPONSE:,} bytes")
        is_unneeded = route in ("wait_until_indexed", "close") and response.status in (404, 501)
        if response.status >= 300 and not is_unneeded:
            raise AssistantFailed(f"http_{response.status}: /{route} said {content.decode(errors='replace')}")
        return bytes(content)


def _session(session: Session) -> dict[str, Any]:
    return asdict(session) | {"started_at": session.started_at.isoformat()}


def _answer(content: bytes) -> Answer:
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or body.get("answer") is None:
        raise AssistantFailed(f'bad_answer: expected {{"answer": ...}} and got {content.decode(errors="replace")}')
    return Answer(**{field.name: body[field.name] for field in fields(Answer) if body.get(field.name) is not None})
