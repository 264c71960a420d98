"""Putting the classes' drafts together: splits, and the removal of questions that clash or leak."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from kgqa_pipeline.corpus.drafts import QuestionDraft, TemplateDraft
from kgqa_pipeline.corpus.identity import Identity, clashes, twins
from kgqa_pipeline.corpus.records import Generalisation
from kgqa_pipeline.corpus.splits import Splitting
from kgqa_pipeline.settings import Split


@dataclass
class Placed:
    draft: TemplateDraft
    split: Split
    questions: list[QuestionDraft]
    generalisation: Generalisation | None = None

    @property
    def is_manual(self) -> bool:
        return self.draft.head.origin != "generated"


def mark_generalisation(corpus: Sequence[Placed]) -> None:
    """Tells of each held-out template whether train has all its classes and properties."""
    trained = {term for template in corpus if template.split == "train" for term in template.draft.terms}
    for template in corpus:
        if template.split != "train":
            template.generalisation = "compositional" if trained.issuperset(template.draft.terms) else "zero_shot"


def assemble(
    drafts: Iterable[TemplateDraft], dropped: Counter[str], splitting: Splitting, held_out: Sequence[Identity] = ()
) -> list[Placed]:
    """`held_out` are people's own questions that are kept for testing."""
    ordered = sorted(drafts, key=lambda draft: (draft.head.class_name, draft.head.family, draft.head.template_id))
    corpus = [Placed(draft, splitting.split_of(draft), draft.questions) for draft in ordered]

    def remove(reason: str, unwanted: Callable[[Placed, QuestionDraft], bool]) -> None:
        for template in corpus:
            kept = [question for question in template.questions if not unwanted(template, question)]
            dropped.update({f"question: {reason}": len(template.questions) - len(kept)})
            template.questions = kept

    def identities(wanted: Callable[[Placed], bool]) -> list[Identity]:
        return [each.identity for template in filter(wanted, corpus) for each in template.questions]

    def remove_twins(reason: str, losing: Callable[[Placed], bool], staying: Callable[[Placed], bool]) -> None:
        exposed = identities(losing)
        lost = {exposed[place] for place, _ in twins(exposed, identities(staying))}
        remove(reason, lambda template, question: question.identity in lost and losing(template))

    kept_back = {mark for each in held_out for mark in each.marks}
    remove(
        "a person's question that is kept for testing",
        lambda t, question: (
            (t.split == "train" or t.draft.head.origin != "learned")
            and not kept_back.isdisjoint(question.identity.marks)
        ),
    )
    everything = identities(lambda _: True)
    clashing = {everything[place] for place, _ in clashes(everything)}
    remove("its text has another answer elsewhere", lambda _, question: question.identity in clashing)
    first: dict[str, QuestionDraft] = {}
    for template in sorted(corpus, key=lambda template: not template.is_manual):
        for question in template.questions:
            first.setdefault(question.identity.text, question)
    remove("its text is asked elsewhere", lambda _, question: first[question.identity.text] is not question)
    remove(
        "it shows a held-out class outside test",
        lambda t, question: t.split != "test" and splitting.shows_held_out(question.question),
    )
    # Someone wrote a manual template on purpose, so a generated twin gives way even in train.
    remove_twins(
        "twin of a held-out manual question",
        losing=lambda template: template.split == "train" and not template.is_manual,
        staying=lambda template: template.split != "train" and template.is_manual,
    )
    remove_twins(
        "twin of a training question",
        losing=lambda template: template.split != "train",
        staying=lambda template: template.split == "train",
    )
    dropped.update({"template: all its questions were dropped": sum(not template.questions for template in corpus)})
    return [template for template in corpus if template.questions]
