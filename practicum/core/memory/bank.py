"""One person's memory: a buffer of new turns, the profile that it settles into, and past turns."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from practicum.core.dossier import Dossier
from practicum.core.judges import encoder
from practicum.core.judges.encoder import Array
from practicum.core.language import excerpt, normalise, sentences, words
from practicum.core.memory import extraction, facts, prompted, recall, revision
from practicum.core.memory.facts import DAY_SECONDS, Fact
from practicum.core.memory.recall import Episode
from practicum.core.memory.terms import shared, terms
from practicum.core.models.chat import ChatModel
from practicum.core.record import Record

KEY = "memory"
BUFFER_TURNS = 6
PAGE_TURNS = 50
MAX_PAGES = 40
MAX_MOODS = 60
RECURRING = 3
FEWEST_TERMS = 2
EPISODE_CHARACTERS = 600
CLOSE = 0.35
"""The least cosine at which a past turn is worth the prompt's space."""
_ORDER = ("basic", "preference", "personal", "event")


class Mood(Record):
    emotion: str
    theme: str
    at: float


class Memory(Record):
    on: bool = False
    for_reframing: bool = False
    facts: list[Fact] = []
    buffer: list[Episode] = []
    moods: list[Mood] = []
    pages: list[int] = []


class Page(Record):
    episodes: list[Episode] = []


@dataclass
class Bank:
    dossier: Dossier

    @cached_property
    def memory(self) -> Memory:
        return self.dossier.open(KEY, Memory)

    def save(self) -> None:
        self.dossier.put(KEY, self.memory)

    def believed(self) -> list[Fact]:
        """Return the profile with the buffer already read into it, in the order of `/memory`."""
        known, _ = revision.merge(self.memory.facts, self._buffered())
        return sorted(known, key=lambda fact: (_ORDER.index(fact.part), fact.person, fact.at))

    def hear(
        self, text: str, at: float, found: list[Fact], vector: Array, mood: Mood | None = None
    ) -> None:
        memory = self.memory
        if len(terms(text)) >= FEWEST_TERMS or found:
            memory.buffer.append(
                Episode(text=text, at=at, vector=encoder.pack(vector), facts=found)
            )
        if mood:
            memory.moods = [*memory.moods, mood][-MAX_MOODS:]
        self.save()

    def consolidate(self, now: float, judge: ChatModel | None = None) -> None:
        memory, found = self.memory, self._buffered()
        for episode, own in zip(memory.buffer, found, strict=True):
            more = prompted.extract(judge, episode.text, episode.at) if judge else []
            own += [f for f in more if all((f.about, f.topic) != (g.about, g.topic) for g in own)]
        known, outdated = revision.merge(memory.facts, found)
        memory.facts = facts.fade(known, now)
        self._shelve(
            [
                Episode(text=e.text[:EPISODE_CHARACTERS], at=e.at, vector=e.vector)
                for e in memory.buffer
            ]
        )
        memory.buffer = []
        if outdated:
            self._strike(lambda sentence: _quotes(sentence, outdated))
        self.save()

    def bearing(self, text: str, now: float) -> list[Fact]:
        """Return the facts that bear on a message, best first."""

        def weight(fact: Fact) -> float:
            is_central = fact.topic in ("job", "study") and not fact.about
            said = f"{fact.about} {fact.called} {fact.quote}"
            return (shared(text, said) + is_central / 2) * fact.freshness(now)

        known = [fact for fact in self.believed() if fact.topic not in facts.STYLES]
        return sorted(filter(weight, known), key=weight, reverse=True)

    def search(
        self, text: str, vector: Array, now: float, skip: Sequence[str] = ()
    ) -> list[Episode]:
        """Return the past turns that bear on a message, best first."""
        _, outdated = revision.merge(self.memory.facts, self._buffered())
        episodes = [
            e
            for e in [*self.episodes(), *self.memory.buffer]
            if e.text not in skip and not _quotes(e.text, outdated)
        ]
        if not episodes:
            return []
        index = recall.Index(episodes)
        closeness = index.closeness(text, vector)
        # Stale turns fade: each year costs about as much as a weak match earns.
        ages = np.array([(now - episode.at) / DAY_SECONDS / 365 for episode in episodes])
        return [episodes[i] for i in index.best(text, vector, ages) if closeness[i] >= CLOSE]

    def recurring(self) -> tuple[list[str], list[str]]:
        """Return the emotions and the themes that keep coming up."""
        counts = (
            Counter(getattr(mood, kind) for mood in self.memory.moods)
            for kind in ("emotion", "theme")
        )
        emotions, themes = (
            [x for x, n in c.most_common(3) if n >= RECURRING and x not in ("none", "other")]
            for c in counts
        )
        return emotions, themes

    def episodes(self) -> list[Episode]:
        return [
            e
            for page in self.dossier.get_all([f"{KEY}:{n}" for n in self.memory.pages], Page)
            for e in page.episodes
        ]

    def forget(self, fact: Fact, now: float) -> Callable[[str], bool]:
        """Remove a fact from the profile and from past turns. Return a test for other traces of it."""
        self.consolidate(now)
        is_trace = _traces(fact)
        kept = [
            f
            for f in self.memory.facts
            if (f.slot, f.value) != (fact.slot, fact.value) and not is_trace(f.value)
        ]
        kept = [f.of(f.person._replace(called="")) if is_trace(f.called) else f for f in kept]
        # A fact that came in the same breath keeps only its own words as its quotation.
        self.memory.facts = [
            f.model_copy(update={"quote": f.value}) if is_trace(f.quote) else f for f in kept
        ]
        self._strike(is_trace)
        self.dossier.shred()
        self.save()
        return is_trace

    def mark(self, fact: Fact) -> str:
        """Name a fact without its words, for finding it in a backup: a short checksum and its times."""
        is_trace, turns = _traces(fact), [*self.episodes(), *self.memory.buffer]
        times = {fact.at, *(turn.at for turn in turns if is_trace(turn.text))}
        return f"{_checksum(fact)}@{'@'.join(map(repr, sorted(times)))}"

    def take_marked(self, mark: str) -> list[Fact]:
        """Return the facts that a mark names, to be forgotten."""
        checksum, *said = mark.split("@")
        times = set(map(float, said))
        found = [f for f in self.believed() if f.at in times and _checksum(f) == checksum]
        if not found:  # a model found the fact later, so the turns themselves must go
            self.memory.buffer = [turn for turn in self.memory.buffer if turn.at not in times]
            self.save()
        return found

    def forget_all(self) -> None:
        self.dossier.shred(*self.dossier.names(f"{KEY}:"))
        self.memory = Memory(on=self.memory.on, for_reframing=self.memory.for_reframing)
        self.save()

    def expire(self, before: float) -> None:
        memory = self.memory
        memory.facts = [fact for fact in memory.facts if fact.at >= before]
        memory.buffer = [episode for episode in memory.buffer if episode.at >= before]
        memory.moods = [mood for mood in memory.moods if mood.at >= before]
        self._rewrite(lambda episode: episode if episode.at >= before else None)
        if self.dossier.get(KEY, Memory):
            self.save()

    def _buffered(self) -> list[list[Fact]]:
        return [
            extraction.extract(e.text, e.at) if e.facts is None else list(e.facts)
            for e in self.memory.buffer
        ]

    def _shelve(self, episodes: list[Episode]) -> None:
        pages = self.memory.pages
        if not episodes:
            return
        page = self.dossier.open(f"{KEY}:{pages[-1]}", Page) if pages else Page()
        if not pages or len(page.episodes) >= PAGE_TURNS:
            page = Page()
            pages.append(max(pages, default=0) + 1)
        page.episodes += episodes
        self.dossier.put(f"{KEY}:{pages[-1]}", page)
        while len(pages) > MAX_PAGES:
            self.dossier.delete(f"{KEY}:{pages.pop(0)}")

    def _strike(self, is_trace: Callable[[str], bool]) -> None:
        def without(episode: Episode) -> Episode | None:
            if not is_trace(episode.text):
                return episode
            rest = " ".join(
                sentence for sentence in sentences(episode.text) if not is_trace(sentence)
            )
            return (
                Episode(text=rest, at=episode.at, vector=encoder.pack(recall.embed(rest)))
                if rest
                else None
            )

        self._rewrite(without)

    def _rewrite(self, change: Callable[[Episode], Episode | None]) -> None:
        for number in self.memory.pages:
            page = self.dossier.open(f"{KEY}:{number}", Page)
            page.episodes = [changed for episode in page.episodes if (changed := change(episode))]
            self.dossier.put(f"{KEY}:{number}", page)


def _traces(fact: Fact) -> Callable[[str], bool]:
    value = " ".join(words(fact.value))
    return lambda text: _quotes(text, [fact]) or f" {value} " in f" {' '.join(words(text))} "


def _checksum(fact: Fact) -> str:
    """One byte tells apart the facts of one message, and is too little to guess a word from."""
    return f"{zlib.crc32(fact.value.lower().encode()) % 256:02x}"


def _quotes(text: str, among: Sequence[Fact]) -> bool:
    said = normalise(text).lower() if among else ""
    return any(normalise(fact.quote).lower() in said for fact in among)


def background(dossier: Dossier, text: str) -> list[str]:
    """Return, in the person's own words, what `/reframe` may draw on."""
    bank = Bank(dossier)
    if not (bank.memory.on and bank.memory.for_reframing):
        return []
    bearing = [f for f in bank.believed() if f.topic in ("job", "study") or shared(text, f.quote)]
    return list(dict.fromkeys(excerpt(fact.quote, 120) for fact in bearing if not fact.unsure))[:3]
