"""Questions that ask for a value, for what a link leads to, or for a percentage."""

from dataclasses import replace

from kgqa_pipeline.english import clauses, quantities, things
from kgqa_pipeline.english.asking import EnglishAsking, InAScene
from kgqa_pipeline.english.phrases import IT, THEM, EnglishNounPhrase, spaced
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.english.wh_questions import by_adjective, tie, wh_question
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import OWN, is_plural, reversed_link


def looking_up(voice: Voice, asked: t.Inquiry) -> EnglishAsking:
    """Where the owner's description would hold back a verb, it comes first, and a pronoun takes its place."""
    asked = _of_the_foremost(asked, voice) or asked
    whole = LookingUp(voice, asked)
    owner, ownerless = _without_owner(asked.quantity)
    if isinstance(owner, t.Nominal) and _holds_back_a_verb(asked.quantity, voice) and not whole.indirect():
        pronoun = t.Reference(owner.class_iri, plural=is_plural(owner))
        inner = replace(asked, quantity=_with_owner(ownerless, pronoun))
        return InAScene("for", things.noun_phrase(owner, voice), LookingUp(voice, inner))
    return whole


def _of_the_foremost(asked: t.Inquiry, voice: Voice) -> t.Inquiry | None:
    """The highest weight among some pumps is "the weight of the heaviest pump"."""
    match asked.quantity:
        case t.Aggregate("highest" | "lowest" as end, t.Nominal() as over, t.OwnedValue(m.Value() as value) as own):
            if voice.words(value).ranks and not (voice.plain or over.ranking or over.among or over.keyed):
                degree = t.Superlative(end == "highest")
                ranking = t.RankingModifier(degree, t.ComparisonClause(own, degree))
                foremost = replace(over, determiner="definite", plural=False, ranking=ranking)
                return t.Inquiry(replace(own, owner=foremost))
    return None


class LookingUp(EnglishAsking):
    def __init__(self, voice: Voice, asked: t.Inquiry) -> None:
        super().__init__(voice)
        self._quantity, self._distinct = asked.quantity, asked.distinct
        self._owner, _ = _without_owner(asked.quantity)
        self._topic, self._by_verb = self._asked(asked.quantity, IT), wh_question(asked.quantity, voice)

    def topic(self) -> EnglishNounPhrase:
        return self._topic

    def question(self) -> str:
        return f"{self._by_verb.direct}?" if self._by_verb else super().question()

    def indirect(self) -> str | None:
        return self._by_verb.indirect if self._by_verb else None

    def search(self) -> str:
        return self._by_verb.direct if self._by_verb and not self._by_verb.is_a_noun_too else super().search()

    def fronted(self) -> str:
        quantity = self._quantity
        if indirect := self.indirect():
            return f"do you know {indirect}?"
        if asked := by_adjective(quantity, self.voice):
            return f"{asked.direct}?"
        owner = things.noun_phrase(self._owner, self.voice)
        if isinstance(quantity, t.Aggregate) and isinstance(quantity.quantity, t.Aggregate):
            return self._of_figures(quantity.function, quantity.quantity, owner)
        if self._topic.plural or self._topic.person or owner.open:
            return f"do you know {self._topic.text}?"
        return f"what's {self._topic.text}?"

    def _of_figures(self, function: m.Function, figure: t.Aggregate, owners: EnglishNounPhrase) -> str:
        one = THEM if owners.person else IT
        if function == "average" and isinstance(figure.over, t.Related) and isinstance(self._owner, t.Nominal):
            had = quantities.term(figure.over, self.voice, one)
            each = things.described(replace(self._owner, plural=False), self.voice)
            if each.is_brief() and not (figure.quantity or each.among or self._owner.ranking):
                if had.is_brief:
                    return f"on average, how many {had.head} does {each.phrase('each').text} have?"
                if asked := self._per_owner(figure.over, each.phrase("each")):
                    return f"on average, {asked}?"
        if figure.quantity is None and function != "total":
            return f"I'm looking for {self._topic.text}."
        among = owners.text if owners.determiner != "all" else f"the {owners.body}"
        found = quantities.term(figure, self.voice, one).phrase().text
        return f"for each of {among}, find {found}. What is the {function} of these figures?"

    def _per_owner(self, related: t.Related, owner: EnglishNounPhrase) -> str | None:
        """As in "how many claims does each peril cause"."""
        counted = things.described(related.things, self.voice)
        subject, said = (
            clauses.Subject(counted.noun, plural=True),
            t.RelationClause(reversed_link(related.link), (OWN,)),
        )
        lead = clauses.relation(said, self.voice, subject, replace(owner, open=False, trails=False), leads=True)
        return f"how many {counted.body()} {lead.after_wh()}" if counted.is_brief() else None

    def _asked(self, quantity: t.Quantity, own: EnglishNounPhrase) -> EnglishNounPhrase:
        found = quantities.term(quantity, self.voice, own)
        found.plural = found.plural or (self._distinct and not found.is_summary)
        return found.phrase()


class AskingAShare(EnglishAsking):
    def __init__(self, voice: Voice, percentage: t.Percentage) -> None:
        super().__init__(voice)
        self._percentage, whole = percentage, percentage.of
        self._whole = things.noun_phrase(whole, voice)
        self._is_brief = isinstance(whole, t.Reference) or things.described(whole, voice).is_brief()
        self._claim = clauses.clause(
            percentage.clause, voice, clauses.Subject(voice.noun(whole.class_iri), plural=True)
        )

    def topic(self) -> EnglishNounPhrase:
        return quantities.term(self._percentage, self.voice, THEM).phrase()

    def question(self) -> str:
        if not self._claim.can_be_asked:
            return super().question()
        if self._is_brief:
            return f"what percentage of {self._whole.text} {self._claim.after_wh()}?"
        return f"of {self._whole.text}, what percentage {self._claim.after_wh()}?"

    def order(self) -> str:
        if self._is_brief or not self._claim.can_be_asked:
            return super().order()
        return (
            f"of {self._whole.text}, {self.voice.vary('tell me', 'work out')} what percentage {self._claim.finite()}."
        )

    def indirect(self) -> str | None:
        if not (self._is_brief and self._claim.can_be_asked):
            return None
        return f"what percentage of {self._whole.text} {self._claim.finite()}"

    def request(self) -> str:
        if self._is_brief or not self._claim.can_be_asked:
            return super().request()
        return f"of {self._whole.text}, do you know what percentage {self._claim.finite()}?"

    def _part(self) -> str:
        return spaced(
            "the percentage", "of them" * self._claim.inverted, self._claim.relative(person=self._whole.person)
        )

    def fronted(self) -> str:
        if not self._claim.can_be_asked:
            return f"among {self._whole.text}, what is {self._part()}?"
        if self._whole.determiner == "all":
            return f"what percent of {self._whole.body} {self._claim.after_wh()}?"
        return f"{'of' if self._is_brief else 'among'} {self._whole.text}, what percent {self._claim.after_wh()}?"

    def search(self) -> str:
        return super().search() if self._is_brief else self.question().removesuffix("?")


def _holds_back_a_verb(quantity: t.Quantity, voice: Voice) -> bool:
    related = quantity.related if isinstance(quantity, t.Onward) else quantity
    if not isinstance(related, t.Related) or voice.role(related.link):
        return False
    said = tie(related, voice, IT)
    return said.inverted and not said.of


def _without_owner(quantity: t.Quantity) -> tuple[t.Thing, t.Quantity]:
    """What it is asked of, and the quantity with that left open."""
    match quantity:
        case t.Onward(related) | t.Aggregate(over=t.Related() as related):
            owner = related.owner
        case t.Aggregate(over=owner) | t.Percentage(owner):
            assert not isinstance(owner, t.Related)
        case _:
            owner = quantity.owner
    return owner, _with_owner(quantity, OWN)


def _with_owner(quantity: t.Quantity, owner: t.Thing) -> t.Quantity:
    match quantity:
        case t.Onward(related):
            return replace(quantity, related=replace(related, owner=owner))
        case t.Aggregate(over=t.Related() as related):
            return replace(quantity, over=replace(related, owner=owner))
        case t.Aggregate():
            return replace(quantity, over=owner)
        case t.Percentage():
            return quantity
    return replace(quantity, owner=owner)
