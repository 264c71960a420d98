"""A meaning in English: the five wordings of a template, and single sentences for dialogues."""

from dataclasses import dataclass

from kgqa_pipeline.artifacts.hashing import keyed
from kgqa_pipeline.english import clauses, contrasts, descriptions, inquiries, selections
from kgqa_pipeline.english.asking import EnglishAsking, InAScene
from kgqa_pipeline.english.best_groups import grouping
from kgqa_pipeline.english.phrases import EnglishClause
from kgqa_pipeline.english.tables import tabulating
from kgqa_pipeline.english.things import noun_phrase
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import Given, Planner, plan
from kgqa_pipeline.wording.english import capitalised
from kgqa_pipeline.wording.lexicon import Lexicon

MOODS: tuple[t.Mood, ...] = ("question", "order", "fronted", "request", "search")


@dataclass(frozen=True)
class EnglishWordings:
    # The plain question and the plain order, with … for each slot.
    name: str
    description: str
    paraphrases: tuple[str, ...]


def wordings_of(meaning: m.Meaning, frames: Frames, lexicon: Lexicon, key: int | str) -> EnglishWordings:
    """`meaning` has its slots. `key` settles every choice between words that say the same."""
    question = plan(meaning, frames)
    # People seldom say what a name names. A question gets the type later, where its entity needs one.
    asking = _asking(question, Voice(frames, lexicon, keyed(key), typed=False))
    paraphrases = tuple(_in_mood(asking, mood) for mood in MOODS)
    plain = _asking(question, Voice(frames, lexicon))
    name, description = (capitalised(SLOT.sub("…", text)) for text in (plain.question(), plain.order()))
    return EnglishWordings(name, description, paraphrases)


def sentence(meaning: m.Meaning, voice: Voice, mood: t.Mood = "question", given: Given | None = None) -> str:
    """With a pronoun or the like for what is `given`."""
    return _in_mood(_asking(plan(meaning, voice.frames, given), voice), mood)


def clause_of(condition: m.Condition, class_iri: str, voice: Voice, *, plural: bool) -> EnglishClause:
    """One condition, ready to follow a noun or a question word."""
    planned = Planner(voice.frames).clause(condition)
    return clauses.clause(planned, voice, clauses.Subject(voice.noun(class_iri), plural))


def _in_mood(asking: EnglishAsking, mood: t.Mood) -> str:
    text: str = getattr(asking, mood)()
    return text if mood == "search" else capitalised(text)


def _asking(question: t.Question, voice: Voice) -> EnglishAsking:
    match question:
        case t.WhichThings(t.Nominal(ranking=t.RankingModifier() as ranking) as nominal):
            return selections.AskingTheBest(voice, nominal, ranking)
        case t.WhichThings(things):
            return selections.AskingWhich(voice, _as_a_noun(things))
        case t.Inquiry(t.Aggregate("count", t.Nominal() | t.Reference() as things, None)):
            return selections.Counting(voice, _as_a_noun(things))
        case t.Inquiry(t.Percentage() as percentage):
            return inquiries.AskingAShare(voice, percentage)
        case t.Inquiry(t.OwnedValue(m.Kind(), t.Mentioned() as owner)):
            return descriptions.Classifying(voice, owner)
        case t.Inquiry():
            return inquiries.looking_up(voice, question)
        case t.PolarQuestion():
            return selections.verifying(voice, question)
        case t.Existence(things):
            return selections.existing(voice, _as_a_noun(things))
        case t.Tabulation():
            return tabulating(voice, question)
        case t.Breakdown():
            return grouping(voice, question)
        case t.WhichOfTwo():
            return contrasts.Choosing(voice, question)
        case t.Excess():
            return contrasts.Exceeding(voice, question)
        case t.Scoped(scope, inner):
            return InAScene("of", noun_phrase(scope, voice), _asking(inner, voice))
        case t.Portrait():
            return descriptions.Portraying(voice, question)
    return descriptions.AboutAClass(voice, question)


def _as_a_noun(things: t.Thing) -> t.Nominal:
    if isinstance(things, t.Reference):
        return t.Nominal(things.class_iri, "definite", things.plural, among=things)
    if not isinstance(things, t.Nominal):
        raise ValueError("A question cannot ask for the thing that it names.")
    return things
