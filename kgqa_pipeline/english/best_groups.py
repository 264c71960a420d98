"""Questions that ask for the groups that a figure picks: "which country has the most suppliers?"."""

from dataclasses import replace

from kgqa_pipeline.english import clauses, comparisons, numerals, quantities, things
from kgqa_pipeline.english.asking import TO_SEE, EnglishAsking, what_is
from kgqa_pipeline.english.groups import Grouping
from kgqa_pipeline.english.phrases import EnglishClause, EnglishNounPhrase, spaced
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import reversed_link
from kgqa_pipeline.wording.english import plural_of, with_article
from kgqa_pipeline.wording.predicates import ARE, HAVE


def grouping(voice: Voice, asked: t.Breakdown) -> Grouping:
    best = asked.ranking if asked.ranking and asked.ranking.places else None
    degree = None if asked.limit and best else asked.limit or best
    return Picking(voice, asked, degree) if degree else Grouping(voice, asked)


class Picking(Grouping):
    def __init__(self, voice: Voice, asked: t.Breakdown, degree: t.Limit | t.Superlative) -> None:
        super().__init__(voice, asked)
        if self._groups.event and not self._counts:
            # "The year with the highest price across the pumps bought in it" is "the purchase year with".
            self._groups.event, self._groups.noun = None, self._groups.term.noun
        self._degree, self._noun = degree, self._groups.noun
        self._plural = isinstance(degree, t.Limit) or degree.places > 1
        self._number = numerals.how_many(degree) if isinstance(degree, t.Superlative) else ""
        self._picked = spaced(self._number, self._groups.named(plural=self._plural) or self._noun.number(self._plural))
        # A place "has" what is in it. A colour is only common.
        is_a_value = not isinstance(asked.key, t.Related) and not self._groups.term.is_moment and bool(self._group)
        is_best = isinstance(degree, t.Superlative)
        self._is_commonest = self._counts and is_a_value and not self._groups.is_a_place and is_best
        if self._plural:
            self.requests = TO_SEE

    def topic(self) -> EnglishNounPhrase:
        if self._is_commonest:
            body = spaced(self._number, self._common(), self._noun.number(self._plural), "among", self._scope())
        elif top := self._top():
            body = top
        elif self._needs_a_scope():
            body = f"{self._picked} {self._claim(scoped=True).after_noun(person=self._noun.person)}, {self._only()}"
        else:
            body = spaced(self._picked, self._claim().after_noun(person=self._noun.person))
        return EnglishNounPhrase(body + self._by(), "the", self._plural, self._noun.person)

    def question(self) -> str:
        if self._is_commonest:
            return self._asked_for(what_is(self.topic()))
        if self._needs_a_scope():
            return self._asked_for(f"{self._only()}, {self._which(self._claim(scoped=True))}")
        return self._asked_for(self._which(self._claim()))

    def indirect(self) -> str | None:
        """For one group, where its figure is all that is shown."""
        if self._plural or self._is_commonest or self._asked.figures[1:]:
            return None
        scoped = self._needs_a_scope()
        claim = self._claim(scoped=scoped)
        asked = claim.asking(f"which {self._picked}", indirectly=True) + self._by() + f", {self._only()}" * scoped
        return f"{asked}, and {'how many' if self._counts else f'what {self._shown()} is'}" if self._shown() else asked

    def order(self) -> str:
        if self.indirect():
            return EnglishAsking.order(self) + self._omission_apart()
        verbs = "find", "list" if self._plural else "name", "show"
        return self.voice.order(self._with_figures(self.topic().text), *verbs) + self._omission_apart()

    def fronted(self) -> str:
        if self._is_commonest:
            verb = ARE.finite(plural=self._plural)
            return self._asked_for(f"among {self._scope()}, which {self._picked} {verb} the {self._common()}")
        if indirect := self.indirect():
            return f"do you know {indirect}?{self._omission_apart()}"
        return f"I'm looking for {self._with_figures(self.topic().text)}.{self._omission_apart()}"

    def request(self) -> str:
        if self.indirect():
            return EnglishAsking.request(self) + self._omission_apart()
        return self.voice.vary(*self.requests).format(self._with_figures(self.topic().text)) + self._omission_apart()

    def search(self) -> str:
        if self.indirect() and not self._omission():
            return self.question().removesuffix("?")
        topic = self.topic()
        said = self._with_figures(topic.text if self._number and not self._top() else topic.body)
        return ", ".join(filter(None, [said, self._omission()]))

    def _top(self) -> str:
        """As in "top three suppliers by average price", which also says that they are in order."""
        degree = self._degree
        if not (self._number and isinstance(degree, t.Superlative) and degree.highest and self._group):
            return ""
        if self._is_commonest or self._has_a_share or not self._groups.goes_without_saying:
            return ""
        if self._counts:
            return f"top {self._picked} by number of {self._things.body()}"
        measure = self._measure(self._things)
        return "" if measure.is_moment else f"top {self._picked} by {measure.phrase().body}"

    def _which(self, claim: EnglishClause) -> str:
        return claim.asking(f"which {self._picked}") + self._by()

    def _with_figures(self, topic: str) -> str:
        shown = self._shown()
        return ", ".join(
            filter(
                None,
                [
                    topic,
                    shown and f"{'with' if self._top() else 'along with'} {shown}",
                    "" if self._top() else self._foremost(),
                ],
            )
        )

    def _asked_for(self, asked: str) -> str:
        shown, order = self._shown(), self._foremost()
        if shown and not (self._plural or self._asked.figures[1:] or self._is_commonest):
            return f"{asked}, and {'how many' if self._counts else f'what is {shown}'}?{self._omission_apart()}"
        sequel = f" Include {shown}{f', {order}' * bool(order)}." if shown else f" Put the {order}." * bool(order)
        return f"{asked}?{sequel}{self._omission_apart()}"

    def _scope(self) -> str:
        return self._things.phrase("the").text

    def _only(self) -> str:
        return f"counting only {self._scope()}"

    def _common(self) -> str:
        return f"{'most' if isinstance(self._degree, t.Superlative) and self._degree.highest else 'least'} common"

    def _by(self) -> str:
        """What makes the groups, where their noun does not say it."""
        return "" if self._group else f", going by {self._groups.by()}"

    def _needs_a_scope(self) -> bool:
        """Whether a verb would wait behind the description of the things."""
        return self._counts and not self._things.is_brief() and not self._claim(scoped=True).predicate.is_plain

    def _claim(self, *, scoped: bool = False) -> EnglishClause:
        """It is `scoped` if the things are described elsewhere in the sentence."""
        subject, degree, first = clauses.Subject(self._noun, self._plural), self._degree, self._asked.figures[0]
        members = replace(self._things, clauses=()) if scoped else self._things
        if self._counts:
            return self._claim_of_a_count(members.phrase(numerals.counting(degree)), subject, scoped=scoped)
        measure, is_tied = self._measure(), not self._groups.goes_without_saying
        theirs = self._groups.within(members, subject.pronoun) if is_tied else members
        if isinstance(first, t.Percentage):
            measure.tail = f"of {members.noun.plural} {self._holding(first).relative(person=members.noun.person)}"
            measure.tail += f", out of {theirs.phrase('the').text}" if theirs.clauses else ""
        elif on_average := self._on_average(measure, theirs):
            return EnglishClause(HAVE, EnglishNounPhrase(on_average), self._plural)
        else:
            # A supplier has its pumps, and a colour does not.
            owns = isinstance(self._asked.key, t.Related) and not theirs.clauses
            if owns and isinstance(degree, t.Limit) and isinstance(first, t.Aggregate) and first.quantity:
                measured = quantities.term(first.quantity, self.voice, subject.pronoun)
                if pooled := comparisons.together(first.function, measured, degree, self.voice):
                    by_verb = comparisons.in_total(first.function, measured, degree, self.voice)
                    return comparisons.having_members(members.noun.plural, pooled, subject, by_verb)
            measure = self._measure(theirs, f"across {subject.pronoun.possessor}" if owns else "for")
        if isinstance(degree, t.Superlative):
            return comparisons.foremost(measure, None, degree, subject)
        had = spaced(with_article(measure.head), self._beyond(measure, degree), measure.tail)
        return EnglishClause(HAVE, EnglishNounPhrase(had, open=True), self._plural)

    def _on_average(self, measure: quantities.QuantityNoun, members: things.Described) -> str:
        """As in "the heaviest pumps on average"."""
        figure, degree = self._asked.figures[0], self._degree
        if not (isinstance(figure, t.Aggregate) and figure.function == "average" and isinstance(degree, t.Superlative)):
            return ""
        ranks = measure.words.ranks if measure.words and isinstance(figure.quantity, t.OwnedValue) else ()
        return f"the {ranks[degree.highest]} {members.body()} on average" if ranks and not members.clauses else ""

    def _claim_of_a_count(self, members: EnglishNounPhrase, subject: clauses.Subject, *, scoped: bool) -> EnglishClause:
        if event := self._groups.event:
            return EnglishClause(event.turned, members, self._plural)
        if link := self._groups.link:
            kept = () if scoped else self._asked.things.clauses
            counted = replace(self._asked.things, determiner=self._degree, clauses=kept)
            return clauses.clause(t.RelationClause(reversed_link(link), (counted,)), self.voice, subject)
        return EnglishClause(HAVE, members, self._plural)

    def _shown(self) -> str:
        if not self._asked.shows_figures:
            return ""
        # Of a single group, "the number of pumps" could be that of them all, so the figure goes by a short name.
        figure = self._asked.figures[0]
        function = figure.function if isinstance(figure, t.Aggregate) else ""
        name = function if function in ("total", "average") else self._measure().again
        first = f"the {plural_of(name)}" if self._plural else f"{'the' if self._counts else 'that'} {name}"
        return f"{first} and {self._further()}" if self._asked.figures[1:] else first

    def _foremost(self) -> str:
        ranking = self._asked.ranking
        if not ranking or ranking.places == 1 or (ranking.places and not self._asked.shows_figures):
            return ""
        return f"{self._measure().extreme(highest=ranking.highest)} first"
