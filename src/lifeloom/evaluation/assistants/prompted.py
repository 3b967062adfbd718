"""Assistants that put what they remember, and the question, to a model. They differ only in what they remember."""

from dataclasses import dataclass
from typing import Any

from lifeloom.english.language import count_tokens
from lifeloom.evaluation.assistants.retrieval import Bm25History, Passage, PassageLog, excerpts, ids_of, query_of
from lifeloom.evaluation.driver import AssistantFailed
from lifeloom.evaluation.protocol import Answer, Assistant, Question, Session, time_text
from lifeloom.evaluation.settings import AssistantContext
from lifeloom.llm.asking import NoAnswer, ask
from lifeloom.llm.calls import DRY_RUN, Message, ModelRequest
from lifeloom.llm.prompts import prompt

MEMORY_PURPOSE = "memory"


@dataclass(frozen=True)
class Recalled:
    text: str = ""
    retrieved: list[str] | None = None
    truncated: bool = False

    @classmethod
    def of(cls, passages: list[Passage]) -> "Recalled":
        return cls(excerpts(passages), ids_of(passages))


class NoHistory(Assistant):
    def __init__(self, context: AssistantContext) -> None:
        self.settings, self._client = context.settings, context.client

    async def recall(self, asked: Question | Session) -> Recalled:
        return Recalled()

    async def answer(self, question: Question) -> Answer:
        messages = [{"role": "user", "content": question.prompt}]
        return await self._respond(await self.recall(question), "", messages, question.task_id)

    async def reply(self, session: Session) -> Answer:
        messages = [{"role": turn.role, "content": turn.text} for turn in session.turns]
        now = f"\n\nIt is now {time_text(session.started_at)}."
        return await self._respond(await self.recall(session), now, messages, session.session_id)

    async def _respond(self, recalled: Recalled, now: str, messages: list[Message], subject: str) -> Answer:
        system = prompt("evaluation/assistant", memory=recalled.text or "(nothing)") + now
        messages = [{"role": "system", "content": system}, *messages]
        call = await self._client.complete(ModelRequest(self.settings.endpoint, messages, subject, purpose="answer"))
        if call.failure and call.cause != DRY_RUN:
            raise AssistantFailed(call.failure)
        tokens = call.prompt_tokens, call.completion_tokens
        return Answer(call.reply, recalled.retrieved, *tokens, recalled.truncated, call.seconds)

    async def memorise(self, messages: list[Message], session: Session, schema: dict[str, Any] | None = None) -> str:
        """A call that builds the memory. It is tried again, since every later task depends on it."""
        request = ModelRequest(
            self.settings.endpoint, messages, session.session_id, schema=schema, purpose=MEMORY_PURPOSE
        )
        try:
            return await ask(self._client.complete, request, lambda call: call.reply)
        except NoAnswer as fault:
            if fault.cause == DRY_RUN:
                return ""
            raise AssistantFailed(str(fault)) from None


class FullHistory(NoHistory):
    """The latest turns that fit the budget."""

    def __init__(self, context: AssistantContext) -> None:
        super().__init__(context)
        self._sessions: list[Session] = []

    def observe(self, session: Session) -> None:
        self._sessions.append(session)

    async def recall(self, asked: Question | Session) -> Recalled:
        kept: list[str] = []
        left = self.settings.history_tokens
        for session in reversed(self._sessions):
            part = session
            while part.turns and count_tokens(f"{part.transcript}\n\n") > left:
                part = Session(part.session_id, part.started_at, part.turns[1:])
            if part.turns:
                kept.append(part.transcript)
                left -= count_tokens(f"{part.transcript}\n\n")
            if part is not session:
                return Recalled("\n\n".join(reversed(kept)), truncated=True)
        return Recalled("\n\n".join(reversed(kept)))


class Bm25(NoHistory):
    def __init__(self, context: AssistantContext) -> None:
        super().__init__(context)
        self._history = Bm25History()

    def observe(self, session: Session) -> None:
        self._history.add(session)

    async def recall(self, asked: Question | Session) -> Recalled:
        return Recalled.of(self._history.search(query_of(asked), self.settings.k))


class Evidence(NoHistory):
    """Sees just the turns that the key cites: what a perfect retriever would find."""

    def __init__(self, context: AssistantContext) -> None:
        super().__init__(context)
        self._history, self._evidence = PassageLog(), context.hidden.evidence

    def observe(self, session: Session) -> None:
        self._history.add(session)

    async def recall(self, asked: Question | Session) -> Recalled:
        cited = set(self._evidence.get(asked.task_id, ()) if isinstance(asked, Question) else ())
        return Recalled(excerpts(passage for passage in self._history.passages if passage.turn.turn_id in cited))


class ProfileMemory(NoHistory):
    """Rewrites one profile of the user after each session, and remembers nothing else."""

    _profile = ""

    async def observe(self, session: Session) -> None:
        text = prompt("evaluation/profile", profile=self._profile or "(empty)", session=session.transcript)
        self._profile = await self.memorise([{"role": "user", "content": text}], session)

    async def recall(self, asked: Question | Session) -> Recalled:
        return Recalled(self._profile)
