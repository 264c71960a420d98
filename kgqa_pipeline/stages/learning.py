"""People's questions, as the settings name them, become templates. One that cannot gets a reason, and stops nothing."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from kgqa_pipeline.corpus.assembly import Placed
from kgqa_pipeline.corpus.identity import Identity
from kgqa_pipeline.corpus.manifest import LearnedQuestion
from kgqa_pipeline.corpus.reading import AnyQuestion, read_any_corpus
from kgqa_pipeline.errors import InputError
from kgqa_pipeline.graph.sparql import tree
from kgqa_pipeline.graph.sparql.parser import InvalidQueryError, QueryRefusedError
from kgqa_pipeline.graph.sparql.policy import GOLD
from kgqa_pipeline.graph.sparql.tokens import named_iris, query_key
from kgqa_pipeline.graph.terms import iri_term
from kgqa_pipeline.graph.vocabulary import STANDARD_PREFIXES
from kgqa_pipeline.hinting.features import features_of
from kgqa_pipeline.meanings.slots import PLURAL, SLOT
from kgqa_pipeline.plumbing.language_codes import ENGLISH, known
from kgqa_pipeline.project.worded import WordedGraph
from kgqa_pipeline.settings import FamilyName, Settings, Split
from kgqa_pipeline.templates.learning.demand import Demand
from kgqa_pipeline.templates.learning.slotting import Slotting
from kgqa_pipeline.templates.manual import wording_fault
from kgqa_pipeline.templates.manual_files import ManualEntry, PlacedEntry, WordsEntry
from kgqa_pipeline.templates.template import learned_loss

MOST_QUERIES = 20_000
# Where questions with one query are in several splits, the first of these takes them all.
_SPLITS: tuple[Split, ...] = ("test", "dev", "train")
# A query's family is that of the first of these operators that it has.
_FAMILIES: dict[str, FamilyName] = {
    "ask": "yes_no",
    "grouped": "grouped",
    **dict.fromkeys(("sum", "average", "extreme"), "aggregate"),
    "count": "count",
    "arithmetic": "arithmetic",
    "ranked": "superlative",
    "optional": "table",
    "text": "text",
    "absent": "negation",
    "compare": "comparison",
    "either": "union",
}
_ANY_NAME = r"(?:\w+ ){1,6}"
_LOST_LATER = "its questions were rejected, are asked elsewhere, or would leak between splits"


@dataclass(frozen=True)
class Learning:
    entries: list[PlacedEntry]
    # Every question of the files, with the reason if it is already known to give no template.
    questions: list[LearnedQuestion]
    demand: Demand
    # Of the questions that are kept for testing, as they were asked.
    held_out: list[Identity]


def question_files(settings: Settings) -> dict[Path, bool]:
    """Each with whether it is kept for testing."""
    return dict.fromkeys(settings.templates.learn, False) | dict.fromkeys(settings.splits.hold_out_questions, True)


def terms_named(settings: Settings) -> set[str]:
    """Those in people's queries. A sample must have an entity's name and class for it to become a slot."""
    asked = (each for path in question_files(settings) for each in read_any_corpus(path, settings.language).questions)
    prefixes = {**STANDARD_PREFIXES, **settings.graph.prefixes}
    return {iri_term(iri) for each in asked for iri in named_iris(each.query or "", prefixes)}


def learn(worded: WordedGraph) -> Learning:
    asked = [
        (question, "test" if is_held_out else question.split)
        for path, is_held_out in question_files(worded.settings).items()
        for question in read_any_corpus(path, worded.settings.language).questions
    ]
    if (count := sum(bool(question.query) for question, _ in asked)) > MOST_QUERIES:
        raise InputError(f"templates.learn: the files have {count:,} queries. The limit is {MOST_QUERIES:,}.")
    held_out = [(question, split) for question, split in asked if split in ("dev", "test")]
    texts = sorted((_plain(question.text), split or "") for question, split in held_out)
    by_query: dict[str, PlacedEntry] = {}
    outcomes: list[tuple[AnyQuestion, str, str]] = []
    for question, split in asked:
        try:
            placed = _entry(question, split, worded)
            placed = _held_out_with(placed, texts)
        except InputError as error:
            outcomes.append((question, "", str(error)))
        else:
            key = query_key(placed.entry.sparql_template, worded.graph.inventory.prefixes.table)
            by_query[key] = _merged(by_query[key], placed) if key in by_query else placed
            outcomes.append((question, by_query[key].entry.name or "", ""))
    questions = [
        LearnedQuestion(id=question.id, text=question.text, template_name=name, reason=reason)
        for question, name, reason in outcomes
    ]
    shown = (placed for placed in by_query.values() if placed.entry.split not in ("dev", "test"))
    prefixes = worded.graph.inventory.prefixes.table
    asked_as = ((text, each.query) for each, _ in held_out for text in dict.fromkeys([each.text, *each.texts.values()]))
    kept = [Identity.of(text, query, None, (), prefixes=prefixes) for text, query in asked_as]
    return Learning(list(by_query.values()), questions, _demand(shown, worded), kept)


def _held_out_with(placed: PlacedEntry, texts: list[tuple[str, str]]) -> PlacedEntry:
    """A wording that some filling would make a held-out question is a variant of it, whatever their queries are."""
    first, *others = map(_plain, SLOT.split(placed.entry.paraphrases[0].replace(PLURAL, ""))[::3])
    wording = re.compile(_ANY_NAME.join(map(re.escape, (first, *others))))
    starting_so = takewhile(lambda each: each[0].startswith(first), texts[bisect_left(texts, (first, "")) :])
    splits = {placed.entry.split, *(split for text, split in starting_so if wording.fullmatch(text))}
    split = next((each for each in _SPLITS if each in splits), None)
    return placed.model_copy(update={"entry": placed.entry.model_copy(update={"split": split})})


def _plain(text: str) -> str:
    return "".join(f"{word} " for word in re.findall(r"\w+", text.casefold()))


def _entry(question: AnyQuestion, split: str | None, worded: WordedGraph) -> PlacedEntry:
    if not question.query:
        raise InputError("it has no query")
    if not question.ends_with_query:
        raise InputError("further steps follow its query")
    if SLOT.search(question.text + question.query):
        raise InputError("it has a slot already, so it belongs in templates.manual")
    if fault := wording_fault(question.text, (), worded.graph.inventory.prefixes.expand):
        raise InputError(fault)
    try:
        parsed = GOLD.admit(question.query, worded.graph.inventory.prefixes.table).tree
    except (InvalidQueryError, QueryRefusedError) as error:
        raise InputError(f"its query cannot be used: {error}") from error
    slotting = Slotting(question.text, question.query, parsed, worded.graph.inventory, worded.names)
    if not (subject := slotting.subject):
        raise InputError("its query names no class or property that the graph uses")
    # An English corpus takes people's questions as they come.
    is_told = question.language in known() and worded.languages != (ENGLISH,)
    language = question.language if is_told else worded.plain_language
    entry = ManualEntry(
        name=question.text,
        description="Learned from a question that a person asked.",
        class_name=f"<{subject}>",
        family=_family(parsed),
        sparql_template=slotting.pattern,
        paraphrases=(slotting.wording,),
        split=next((each for each in _SPLITS if each == split), None),
        language=language,
        translations=dict(_translations(question, language, slotting, worded)),
    )
    return PlacedEntry(place=question.place, entry=entry, learned=True)


def _translations(
    question: AnyQuestion, own: str, slotting: Slotting, worded: WordedGraph
) -> Iterator[tuple[str, WordsEntry]]:
    """Its texts in the corpus's other languages."""
    for code, text in question.texts.items():
        is_wanted = code in worded.languages and code not in (own, question.language)
        is_plain = not (SLOT.search(text) or wording_fault(text, (), worded.graph.inventory.prefixes.expand))
        if is_wanted and is_plain and (wording := slotting.wording_of(text)):
            yield code, WordsEntry(name=question.text, paraphrases=(wording,))


def _family(query: tree.QueryTree) -> FamilyName:
    features = features_of(query)
    of_one = all(isinstance(triple.subject, tree.Iri) for triple in query.all(tree.TriplePattern)[:1])
    plain: FamilyName = "table" if query.columns[1:] else "attribute" if of_one else "list"
    return next((family for operator, family in _FAMILIES.items() if operator in features), plain)


def _merged(first: PlacedEntry, second: PlacedEntry) -> PlacedEntry:
    """Two wordings of one query."""
    split = next((each for each in _SPLITS if each in (first.entry.split, second.entry.split)), None)
    ours, theirs = first.entry.by_language, second.entry.by_language
    wordings = {
        code: tuple(dict.fromkeys(text for each in (ours, theirs) if code in each for text in each[code].paraphrases))
        for code in ours | theirs
    }
    own = wordings.pop(next(iter(ours)))
    others = {code: WordsEntry(name=first.entry.name, paraphrases=texts) for code, texts in wordings.items()}
    entry = first.entry.model_copy(update={"split": split, "paraphrases": own, "translations": others})
    return first.model_copy(update={"entry": entry})


def _demand(entries: Iterable[PlacedEntry], worded: WordedGraph) -> Demand:
    families, named = set[str](), set[str]()
    for entry in (placed.entry for placed in entries):
        families.add(entry.family)
        named.update(named_iris(entry.sparql_template, worded.graph.inventory.prefixes.table))
    terms = named & worded.graph.inventory.known_terms
    return Demand(tuple(sorted(families)), tuple(sorted(terms.union(*map(worded.graph.inventory.inverses, terms)))))


def with_templates(questions: Iterable[LearnedQuestion], corpus: Iterable[Placed]) -> Iterator[LearnedQuestion]:
    made = {each.draft.head.name: each for each in corpus if each.draft.head.origin == "learned"}
    for question in questions:
        if template := made.get(question.template_name):
            found = {"template_id": template.draft.head.template_id, "split": template.split}
            yield question.model_copy(update={**found, "questions": len(template.questions)})
        else:
            yield question


def with_reasons(questions: Iterable[LearnedQuestion], dropped: Iterable[str]) -> Iterator[LearnedQuestion]:
    """For those whose template was lost in a later stage."""
    losses = sorted(dropped)
    for question in questions:
        start = learned_loss(question.template_name)
        (loss,) = losses[bisect_left(losses, start) :][:1] or [""]
        reason = loss.removeprefix(start) if loss.startswith(start) else _LOST_LATER
        yield question if question.template_id or question.reason else question.model_copy(update={"reason": reason})
