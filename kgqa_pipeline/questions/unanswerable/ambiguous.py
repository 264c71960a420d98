"""A question about a name that fits several things, whose answers differ."""

import pyoxigraph as ox

from kgqa_pipeline.answers.giveaways import Giveaways
from kgqa_pipeline.answers.gold import Gold, UnfairError, UnsoundError
from kgqa_pipeline.artifacts.hashing import pick
from kgqa_pipeline.corpus.no_answer import Candidate, Proof, Unanswerable
from kgqa_pipeline.graph.engine import ResultTable
from kgqa_pipeline.graph.vocabulary import RESOURCE, TYPE
from kgqa_pipeline.meanings.query import group
from kgqa_pipeline.meanings.slots import Filler
from kgqa_pipeline.plumbing.language_codes import ENGLISH
from kgqa_pipeline.questions.settled import Settled
from kgqa_pipeline.questions.unanswerable.asking import ClassAsker, Seed, lone_entity, proof_of
from kgqa_pipeline.questions.unanswerable.made_up_names import MadeUpNames
from kgqa_pipeline.questions.unanswerable.shared_names import Shared, SharedNames
from kgqa_pipeline.templates.template import Template


class Ambiguous:
    def __init__(self, asker: ClassAsker, shared: SharedNames, made_up: MadeUpNames) -> None:
        self._asker, self._shared, self._naming_properties = asker, shared, made_up.naming_properties
        self._tried: set[object] = set()

    def suits(self, template: Template) -> bool:
        slot = lone_entity(template)
        return bool(slot and slot.class_iri != RESOURCE and self._shared.shared_names(slot.class_iri))

    def question(self, seed: Seed) -> Unanswerable:
        asker, (slot,) = self._asker, seed.template.slots
        shared = pick(self._shared.shared_names(slot.class_iri), seed.key)
        if (identity := (seed.template.template_id, shared.terms)) in self._tried:
            raise UnsoundError("it is tried already")
        self._tried.add(identity)
        name, first = shared.mention.text, shared.terms[0]
        candidates, answers = zip(*(self._candidate(seed, term, name) for term in shared.terms), strict=True)
        if len({each.reference_answer for each in candidates}) < 2:
            raise UnsoundError("all that the name fits have one answer")
        said = asker.worded(seed, {slot: Filler(first)}, called={first: shared.mention})
        pairs = list(zip(candidates, answers, strict=True))
        return asker.question(
            seed,
            "ambiguous",
            identity,
            said,
            self._proof(shared, slot.class_iri),
            reply={"name": name, "count": len(candidates)},
            answers={
                code: " ".join(f"{each.name}: {words[code]}" for each, words in pairs)
                for code in said.texts
                if all(code in words for words in answers)
            },
            name=name,
            candidates=list(candidates),
        )

    def _candidate(self, seed: Seed, term: str, name: str) -> tuple[Candidate, dict[str, str]]:
        """With its answer in each language that can say it."""
        asker, template, fillers = self._asker, seed.template, (Filler(term),)
        query, gold = asker.answer(asker.checked(template), fillers)
        if Giveaways.of(template, query, gold, fillers, asker.lexicon, asker.names).are_in_mention(name):
            raise UnfairError("the question would contain its answer")
        settled = Settled({}, {}, query, asker.units(template, fillers, seed.paraphrase), gold)
        words = {code: said for code, each in asker.translations(template).items() if (said := each.answer(settled))}
        words[ENGLISH] = asker.maker.answers.words(template, settled.query, gold, settled.units).text
        entity = asker.entity(term, template.slots[0].class_iri)
        return Candidate(
            **entity.given(Candidate), reference_answer=words[ENGLISH], answer=proof_of(query, gold)
        ), words

    def _proof(self, shared: Shared, class_iri: str) -> Proof:
        """The candidates while they have the name, and any other member that has it as its whole name."""
        asker, short, name = self._asker, self._asker.terms.short, shared.mention.text
        properties = self._naming_properties(class_iri)
        for iri in properties:
            asker.facts.column(class_iri, iri, False)
        path, text = "|".join(map(short, properties)), ox.Literal(name)
        test = f"CONTAINS(LCASE(STR(?name)), LCASE({text}))"
        is_a_member = f"?thing {short(TYPE)} {short(class_iri)} ."
        known = f"VALUES ?thing {{ {' '.join(shared.terms)} }}\n?thing {path} ?name .\n{is_a_member}\nFILTER({test})"
        exact = f"?thing {path} {text} .\n{is_a_member}"
        pattern = f"{group(known)} UNION {group(exact)}"
        query = asker.terms.with_prefixes(f"SELECT DISTINCT ?thing WHERE {group(pattern)}")
        expected = ResultTable(("thing",), [(term,) for term in sorted(shared.terms)])
        found = asker.maker.session.run(query, 1000)
        if not isinstance(found, ResultTable) or {*found.rows} != {*expected.rows}:
            raise UnsoundError("a query does not find by the name what it fits")
        return proof_of(query, Gold(expected, ordered=False))
