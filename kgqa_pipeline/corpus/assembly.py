"""Putting the classes' drafts together: splits, and the removal of questions that clash or leak."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from kgqa_pipeline.corpus.drafts import QuestionDraft, TemplateDraft
from kgqa_pipeline.corpus.records import Generalisation
from kgqa_pipeline.corpus.splits import Splitting
from kgqa_pipeline.templates.template import Split


@dataclass
class Placed:
    draft: TemplateDraft
    split: Split
    questions: list[QuestionDraft]
    generalisation: Generalisation | None = None


def mark_generalisation(corpus: Sequence[Placed]) -> None:
    """Tells of each held-out template whether train has all its classes and properties."""
    trained = {term for template in corpus if template.split == "train" for term in template.draft.terms}
    for template in corpus:
        if template.split != "train":
            template.generalisation = "compositional" if trained.issuperset(template.draft.terms) else "zero_shot"


def likenesses(question: QuestionDraft) -> Iterator[str]:
    """Two questions that share one of these are twins."""
    yield question.spoken
    if question.twin:
        yield question.twin


def assemble(drafts: Iterable[TemplateDraft], dropped: Counter[str], splitting: Splitting) -> list[Placed]:
    ordered = sorted(drafts, key=lambda draft: (draft.head.class_name, draft.head.family, draft.head.template_id))
    corpus = [Placed(draft, splitting.split_of(draft), draft.questions) for draft in ordered]

    def remove(reason: str, unwanted: Callable[[Placed, QuestionDraft], bool]) -> None:
        for template in corpus:
            kept = [question for question in template.questions if not unwanted(template, question)]
            dropped.update({f"question: {reason}": len(template.questions) - len(kept)})
            template.questions = kept

    def seen_in(wanted: Callable[[Placed], bool]) -> set[str]:
        return {key for template in filter(wanted, corpus) for each in template.questions for key in likenesses(each)}

    answers = defaultdict(set)
    first: dict[str, QuestionDraft] = {}
    for template in sorted(corpus, key=lambda template: template.draft.head.origin != "manual"):
        for question in template.questions:
            answers[question.spoken].add(question.answer)
            first.setdefault(question.spoken, question)
    remove("its text has another answer elsewhere", lambda _, question: len(answers[question.spoken]) > 1)
    remove("its text is asked elsewhere", lambda _, question: first[question.spoken] is not question)
    remove(
        "it shows a held-out class outside test",
        lambda t, question: t.split != "test" and splitting.shows_held_out(question.question),
    )
    # Someone wrote a manual template on purpose, so a generated twin gives way even in train.
    protected = seen_in(lambda template: template.split != "train" and template.draft.head.origin == "manual")
    remove(
        "twin of a held-out manual question",
        lambda t, question: (
            t.split == "train" and t.draft.head.origin != "manual" and not protected.isdisjoint(likenesses(question))
        ),
    )
    trained = seen_in(lambda template: template.split == "train")
    remove(
        "twin of a training question",
        lambda t, question: t.split != "train" and not trained.isdisjoint(likenesses(question)),
    )
    dropped.update({"template: all its questions were dropped": sum(not template.questions for template in corpus)})
    return [template for template in corpus if template.questions]
