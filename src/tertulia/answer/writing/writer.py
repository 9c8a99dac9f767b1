"""Have a model word a reply, and show each sentence only once it has passed the check."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from tertulia.answer.citations import Cite, Draft, word_count
from tertulia.answer.claims import Sentence, SentenceStream, Verdict
from tertulia.answer.writing import markup
from tertulia.answer.writing.brief import Brief, phrase
from tertulia.answer.writing.coverage import omitted
from tertulia.answer.writing.judging import Judge
from tertulia.answer.writing.prompt import Exchange, writers_prompt
from tertulia.core.datafiles import load_data
from tertulia.models.encoders import Models
from tertulia.models.llm import Llm, LlmError, Meter
from tertulia.spanish.words import words
from tertulia.store.panel.rows import Withheld

_SHORTEST_REPLY = 20
_FALLS_BACK = "The reply was made without it."

logger = logging.getLogger(__name__)


class Writer:
    """Writes one reply. `show` is given the reply so far, which only ever grows: nothing shown is taken back."""

    def __init__(self, brief: Brief, message: str, models: Models | None, show: Callable[[Draft], None]) -> None:
        self.status = phrase("writing", brief.style)
        self.is_used = False
        """Whether any of the model's words are in the reply."""
        self.withheld: list[Withheld] = []
        """The sentences that failed the check, which only staff may read."""
        self._brief, self._message, self._show = brief, message, show
        self._judge = Judge(brief, message, models)
        self._stream = SentenceStream()
        self._shown: Draft = []
        self._held: Draft = []
        """Claims that passed, and wait for the model to end."""
        self._aside: Draft = []
        """The courtesies and questions since the last claim."""
        self._seen: set[str] = set()
        self._kept = 0
        self._lead = ""
        self._in_list = self._in_code = False
        self._is_whole = self._is_full = self._abstains = False

    @property
    def needs_review(self) -> bool:
        return bool(self.withheld) or (self._abstains and self._brief.task == "answer")

    async def write(self, llm: Llm, recent: Sequence[Exchange], meter: Meter) -> None:
        """Make the one call. However it ends, `finish` has a reply."""
        if self._brief.task == "comment":
            self._show(self._brief.head)
        try:
            prompt = writers_prompt(self._brief, self._message, recent, llm)
            has_ended = await llm.stream(prompt, meter, lambda text: self._take(self._stream.feed(text)))
            await self._take(self._stream.close(has_ended))
            if not self._seen:
                raise LlmError("it wrote no sentence")
            self._is_whole = True
        except LlmError as error:
            llm.health.log(error, _FALLS_BACK)
        # The check reads a model's text, which can be anything, and no fault in it may cost the visitor a reply.
        except Exception:
            logger.exception("A model's sentence could not be checked. %s", _FALLS_BACK)
        if self.withheld:
            logger.warning("Withheld %d of the model's sentences. The panel's inbox has them.", len(self.withheld))

    def finish(self) -> Draft:
        """Return the whole reply. If too little of the model's is left, the engine's words follow what was shown."""
        brief, written = self._brief, [*self._shown, *self._held]
        leads_nowhere = "".join(map(str, self._aside)).endswith(":")
        whole = [*written, *(omitted(brief, written) or ([] if leads_nowhere else self._aside))]
        if self._is_enough(written) and word_count(whole) <= brief.room:
            written = whole
        elif self._shown:
            written = [*self._shown, *([] if brief.task == "general" else _apart(brief.body))]
        else:
            return [*brief.head, *brief.body, *brief.tail]
        self.is_used = True
        last_line = "".join(piece for piece in written if isinstance(piece, str)).rpartition("\n")[2]
        ends_a_block = not last_line or last_line.startswith("- ")
        return [*brief.head, *written, *(_apart(brief.tail) if ends_a_block else brief.tail)]

    def _is_enough(self, written: Draft) -> bool:
        brief = self._brief
        cited = {piece.record.id for piece in written if isinstance(piece, Cite)}
        if brief.needs_every_source and any(it.cite.record.id not in cited for it in brief.exhibits):
            return False
        is_long_enough = sum(len(piece) for piece in written if isinstance(piece, str)) >= _SHORTEST_REPLY
        return self._is_whole and not self._abstains and is_long_enough and self._is_ahead

    @property
    def _is_ahead(self) -> bool:
        """Where the engine quoted, the answer may be in a dropped sentence, so more must be kept than dropped."""
        return self._kept > (len(self.withheld) if self._brief.task == "answer" else 0)

    async def _take(self, sentences: list[Sentence]) -> None:
        for sentence in sentences:
            text = sentence.text if sentence.is_code else markup.unwrapped(sentence.text)
            is_repeated = text in self._seen or ("?" in text and words(text) == words(self._message))
            self._seen.add(text)
            self._abstains |= text.lstrip("*`").startswith(load_data("answer/writing", "prompts")["abstention"])
            # A sentence that is left out hands its paragraph or its bullet to the next one.
            self._lead = sentence.lead if sentence.lead.strip(" ") else self._lead
            if is_repeated or self._abstains or self._is_full or "#" in sentence.lead:
                self._lead = self._lead.replace("#", "")
                continue
            verdict = await asyncio.to_thread(self._judge.verdict, replace(sentence, text=text))
            if not verdict.supported:
                self.withheld.append(Withheld(text, verdict.reason))
            elif verdict.needs_source or not self._is_in_the_way(text):
                self._keep(text, sentence.is_code, verdict)

    def _is_in_the_way(self, courtesy: str) -> bool:
        """A question of the model's must not compete with the engine's, nor a greeting follow a list."""
        is_question = "?" in courtesy
        return (is_question and (self._brief.asks or self._brief.task == "comment")) or (
            not is_question and not self._kept and bool(self._brief.head or self._brief.caveat)
        )

    def _keep(self, text: str, is_code: bool, verdict: Verdict) -> None:
        brief = self._brief
        before = "\n\n" if is_code or self._in_code else markup.gap(self._lead, self._in_list)
        if not (self._shown or self._held or self._aside):
            before = self._opening() if before == " " else self._opening().rstrip() + before
        cites = [brief.exhibits[it.ground].cite_at(it.span) for it in verdict.supports]
        written = markup.safe_code(text) if is_code else markup.safe(text)
        # The marker goes with its claim, before the mark that closes it.
        closing = written[-1] if cites and written.endswith((".", ":")) and not written.endswith("..") else ""
        pieces: Draft = [before + written.removesuffix(closing), *_by_record(cites), closing]
        if (size := word_count([*self._shown, *self._held, *self._aside, *pieces])) > brief.room:
            self._is_full = True
            return
        self._in_list = before.endswith("- ") or (self._in_list and before == " ")
        self._in_code, self._lead = is_code, ""
        self._aside += pieces
        if not verdict.needs_source:
            return
        self._kept += 1
        self._held, self._aside = [*self._held, *self._aside], []
        # Under a tight limit a claim waits for the end, since the engine's words might not fit after it.
        if self._is_ahead and size + word_count(brief.body) <= brief.room:
            self._shown, self._held = [*self._shown, *self._held], []
            self._show([*brief.head, *self._shown])

    def _opening(self) -> str:
        brief = self._brief
        if brief.caveat:
            return f"{brief.caveat}\n\n"
        first = brief.body[0] if brief.body else "\n\n"
        return first[: len(first) - len(first.lstrip())] if isinstance(first, str) else ""


def _by_record(cites: list[Cite]) -> list[Cite]:
    """Put a record's quotes together, so that they share one marker."""
    order = list(dict.fromkeys(cite.record.id for cite in cites))
    return sorted(cites, key=lambda cite: order.index(cite.record.id))


def _apart(draft: Draft) -> Draft:
    first = next((at for at, piece in enumerate(draft) if piece), None)
    return [] if first is None else [f"\n\n{str(draft[first]).lstrip()}", *draft[first + 1 :]]
