"""Questions that ask for figures for each group."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeGuard

from kgqa_pipeline.english import clauses, comparisons, numerals, quantities, things
from kgqa_pipeline.english.asking import EnglishAsking, what_is, which
from kgqa_pipeline.english.link_verbs import is_evident
from kgqa_pipeline.english.phrases import IT, THEM, EnglishClause, EnglishNounPhrase, spaced
from kgqa_pipeline.english.senses import holds_things, is_a_district
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import OWN, reversed_link
from kgqa_pipeline.wording.english import joined
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import DATED, HAVE, Predicate

Figure = t.Aggregate | t.Percentage


class GroupWords:
    """The words for what things are grouped by."""

    def __init__(self, key: t.Quantity, voice: Voice) -> None:
        self._voice, self.term = voice, _key_term(key, voice)
        self.noun = self.term.noun
        # Where a verb says which group a thing is in, it is that of a link or of an event.
        self.link: m.Link | None = None
        self.event: Predicate | None = None
        self._things: t.Nominal | None = None
        if isinstance(key, t.Related):
            predicate = voice.predicate(key.link)
            by_noun = voice.role(key.link) or predicate == HAVE
            if key.things.clauses or not by_noun:
                self.link, self._things = key.link, key.things
                self.noun = things.described(key.things, voice).noun
                if not key.things.clauses and is_evident(reversed_link(key.link), voice):
                    self.term = quantities.QuantityNoun(self.noun)
        if (date := _date_of_a_year(key, voice)) and (event := voice.words(date).happening):
            self.noun = Noun("year", "years")
            is_its_date = not (voice.plain or date.holder) and voice.lexicon.is_the_only_date(date.field.property)
            if event == DATED or (is_its_date and voice.noun(date.field.owner).kind in ("event", "work")):
                self.term = replace(self.term, noun=self.noun)
            else:
                self.event = replace(event, preposition="in")
        self.is_a_place = holds_things(self.noun.singular.split()[-1])

    @property
    def has_a_verb(self) -> bool:
        return bool(self.link or self.event)

    @property
    def goes_without_saying(self) -> bool:
        """Whether "its pumps" can only be those that are in the group."""
        if not self.link:
            return not self.event
        return self.term.is_brief or is_evident(reversed_link(self.link), self._voice)

    def named(self, *, plural: bool) -> str:
        """Without a determiner. Nothing if a noun cannot say what they are."""
        if self._things:
            return things.described(replace(self._things, plural=plural), self._voice).body()
        return self.noun.number(plural) if self.event or self.term.is_brief else ""

    def by(self) -> str:
        return self.term.noun.singular if self.term.is_brief else self.term.phrase().text

    def for_each(self) -> str:
        return f"{'in each' if self.is_a_place else 'per'} {self.named(plural=False)}"

    def tie(self, group: EnglishNounPhrase, members: Noun) -> EnglishClause:
        """That the members are in the group."""
        if self.link is None:
            assert self.event is not None
            return EnglishClause(self.event, group, plural=True)
        subject = clauses.Subject(members, plural=True)
        return clauses.relation(t.RelationClause(self.link, (OWN,)), self._voice, subject, group, leads=True)

    def within(self, members: things.Described, group: EnglishNounPhrase) -> things.Described:
        if not self.has_a_verb:
            return members
        tie = self.tie(group, members.noun)
        return replace(members, clauses=[*members.clauses, tie] if members.is_brief() else [tie, *members.clauses])


def _date_of_a_year(key: t.Quantity, voice: Voice) -> m.Value | None:
    match key:
        case t.OwnedValue(m.Year(date)):
            return date
        case t.OwnedValue(m.Value() as value) if voice.words(value).is_year:
            return value
    return None


def _key_term(key: t.Quantity, voice: Voice) -> quantities.QuantityNoun:
    """A key that lies beyond a link is named by both nouns where it can be: "product category"."""
    found = quantities.term(key, voice, THEM)
    if found.is_brief or not isinstance(key, t.Onward):
        return found
    holder, held = (quantities.term(each, voice, THEM) for each in (key.related, key.quantity))
    link, wider = key.related.link, held.noun.singular
    is_within = (way := voice.frames.of_link(link)) and way.is_inside and held.is_brief and is_a_district(wider)
    if is_within and not (voice.plain or voice.lexicon.has_one_called(link.source, wider)):
        return held  # What is in a building is in the building's city.
    is_a_kind = holder.noun.singular == voice.noun(key.related.link.target).singular
    return (is_a_kind and quantities.compound(holder, held)) or found


def _is_a_count(figure: Figure) -> bool:
    return isinstance(figure, t.Aggregate) and figure.quantity is None


def _is_of_a_field(figure: Figure) -> TypeGuard[t.Aggregate]:
    if not isinstance(figure, t.Aggregate) or figure.function == "count":
        return False
    return isinstance(figure.quantity, t.OwnedValue | t.Formula)


class Grouping(EnglishAsking):
    """All the groups are asked for, and a further sentence says which to keep."""

    def __init__(self, voice: Voice, asked: t.Breakdown) -> None:
        super().__init__(voice)
        self._asked, self._things, self._groups = (
            asked,
            things.described(asked.things, voice),
            GroupWords(asked.key, voice),
        )
        self._group = self._groups.named(plural=False)
        self._counts = _is_a_count(asked.figures[0])
        self._only_counts = self._counts and len(asked.figures) == 1
        self._has_a_share = any(isinstance(each, t.Percentage) for each in asked.figures)
        # Whether "in each region" can end the description of the things.
        self._each: EnglishClause | None = None
        if self._groups.has_a_verb and self._things.is_brief():
            each = self._groups.tie(EnglishNounPhrase(f"each {self._group}"), self._things.noun)
            self._each = None if each.predicate.after else each

    def topic(self) -> EnglishNounPhrase:
        plural, groups = len(self._asked.figures) > 1, self._groups
        if self._each and self._only_counts:
            return EnglishNounPhrase(f"number of {self._in_each().body()}", "the")
        figures = self._figures(self._things)
        if not groups.term.is_brief and groups.has_a_verb and self._group:
            tie = groups.tie(EnglishNounPhrase(f"each {self._group}"), self._things.noun)
            if self._each and not plural and not isinstance(self._asked.figures[0], t.Percentage):
                return EnglishNounPhrase(self._figures(self._in_each()), "the")
            by = f", for those {tie.after_noun(person=self._things.noun.person)}"
        elif self._things.is_brief() and groups.term.is_brief and not self._has_a_share:
            by = f" {self._by_or_per()} {groups.by()}"
        else:
            by = f", {self.voice.vary('broken down', 'grouped')} by {groups.by()}"
        return EnglishNounPhrase(figures + by, "the", plural)

    def question(self) -> str:
        if not self._only_counts:
            return self._ended((None if self._is_simple() else self._for_each()) or what_is(self.topic()), "?")
        if self._each:
            asked = f"how many {self._things.body()} {self._each.after_wh()}"
        elif self._group and not (self._groups.has_a_verb or self._things.clauses):
            asked = f"how many {self._things.body()} are there {self._groups.for_each()}"
        elif self._groups.term.is_brief and (counted := which("how many", self._things)):
            asked = f"{counted}, broken down by {self._groups.by()}"
        else:
            asked = what_is(self.topic())
        return self._ended(asked, "?")

    def order(self) -> str:
        if not self._only_counts:
            return self._ended(super().order()[:-1], ".")
        if self._each:
            return self._ended(f"count {self._in_each().phrase('the').text}", ".")
        comma = "," * (not self._things.is_brief())
        return self._ended(f"count {self._things.phrase('the').text}{comma} by {self._groups.by()}", ".")

    def fronted(self) -> str:
        if self._only_counts and self._groups.term.is_brief and not self._things.clauses:
            return self._ended(f"break down the number of {self._things.body()} by {self._groups.by()}", ".")
        return self._ended((self._for_each() if self._is_simple() else None) or self._scope_first(), "?")

    def request(self) -> str:
        asked = super().request()
        return self._ended(asked[:-1], asked[-1])

    def search(self) -> str:
        return ", ".join(filter(None, [self.topic().body, *self._selection(), self._omission()]))

    def _by_or_per(self) -> str:
        first = self._asked.figures[0]
        # "The highest price by supplier" could ask for a single price.
        if isinstance(first, t.Aggregate) and first.function in ("highest", "lowest"):
            return "for each"
        return "per" if self._only_counts and isinstance(self._asked.key, t.Related) else "by"

    def _in_each(self) -> things.Described:
        assert self._each is not None
        return replace(self._things, clauses=[*self._things.clauses, self._each])

    def _is_simple(self) -> bool:
        """Whether its topic can be taken in at once."""
        is_brief = self._groups.term.is_brief and not any(each.open for each in self._things.clauses)
        is_brief = is_brief and self._only_counts == self._counts
        return not self._has_a_share and (is_brief or bool(self._each and len(self._asked.figures) == 1))

    def _for_each(self) -> str | None:
        if self._only_counts or not self._group:
            return None
        is_a_place = self._each and self._each.predicate.is_place and not self._things.clauses
        is_it = is_a_place or (self._each and self._each.inverted and not self._groups.noun.person)
        group = IT if is_it else EnglishNounPhrase(f"that {self._groups.noun.singular}")
        members = self._things if self._groups.goes_without_saying else self._groups.within(self._things, group)
        first, *others = self._asked.figures
        if isinstance(first, t.Percentage) and not others and (claim := self._holding(first)).can_be_asked:
            if members.is_brief():
                return f"for each {self._group}, what percentage of {members.phrase('the').text} {claim.after_wh()}"
            return None
        if self._counts and members.is_brief() and all(map(_is_of_a_field, others)):
            verb = "are" if others[1:] else "is"
            return f"for each {self._group}, how many {members.body()} are there, and what {verb} {self._further()}"
        return f"for each {self._group}, what {'are' if others else 'is'} the {self._figures(members)}"

    def _scope_first(self) -> str:
        scope, each = self._things.phrase("the" if self._things.clauses else "all").text, f"by {self._groups.by()}"
        if self._groups.has_a_verb and self._group:
            tie = self._groups.tie(EnglishNounPhrase(f"each {self._group}"), self._things.noun)
            if self._only_counts:
                return f"of {scope}, how many {tie.after_wh()}"
            if not self._groups.term.is_brief:
                each = f"for those {tie.after_noun(person=self._things.noun.person)}"
        if self._only_counts:
            return f"of {scope}, how many are there {self._groups.for_each() if self._group else each}"
        figures = joined([said for said, _ in self._named(self._asked.figures)])
        return f"across {scope}, what {'are' if len(self._asked.figures) > 1 else 'is'} the {figures} {each}"

    def _holding(self, percentage: t.Percentage) -> EnglishClause:
        return clauses.clause(percentage.clause, self.voice, clauses.Subject(self._things.noun, plural=True))

    def _figure(self, figure: Figure) -> str:
        """Of things that have been named."""
        if isinstance(figure, t.Percentage):
            return f"percentage {self._holding(figure).relative(person=self._things.noun.person)}"
        if figure.quantity is None:
            return f"number of {self._things.noun.plural}"
        found = quantities.summarised(figure.function, quantities.term(figure.quantity, self.voice, THEM))
        return spaced(found.head, found.tail)

    def _figures(self, over: things.Described) -> str:
        first, *others = self._asked.figures
        if isinstance(first, t.Percentage):
            said = f"percentage of {over.noun.plural} {self._holding(first).relative(person=over.noun.person)}"
            said += f", out of {over.phrase('the').text}" if over.clauses else ""
        elif first.quantity is None:
            said = f"number of {over.body()}"
        elif others and all(map(_is_of_a_field, (first, *others))):
            return f"{joined([said for said, _ in self._named(self._asked.figures)])} of {over.body()}"
        elif _is_of_a_field(first) and len(others) == 1 and _is_a_count(others[0]):
            return f"{self._figure(first)} and number of {over.body()}"
        elif _is_of_a_field(first):
            said = self._measure(over).phrase().body
        else:
            said = quantities.term(replace(first, over=OWN), self.voice, over.phrase("the")).phrase().body
        return f"{said}{',' * (not over.is_brief())} and {self._further()}" if others else said

    def _further(self) -> str:
        """The figures after the first."""
        further = self._named(self._asked.figures[1:])
        return joined([f"{'their' if _is_of_a_field(figure) else 'the'} {said}" for said, figure in further])

    def _named(self, figures: Sequence[Figure]) -> list[tuple[str, Figure]]:
        """Neighbours of one quantity share its noun: "lowest and highest price"."""
        named = []
        for _, alike in groupby(figures, lambda each: each.quantity if _is_of_a_field(each) else each):
            *others, last = alike
            adjective, _, rest = self._figure(last).partition(" ")
            named.append((spaced(joined([*(self._figure(each).split()[0] for each in others), adjective]), rest), last))
        return named

    def _measure(self, members: things.Described | None = None, over: str = "") -> quantities.QuantityNoun:
        """The figure that cuts and ranks the groups, with the `members` that it is taken over."""
        first = self._asked.figures[0]
        if not (isinstance(first, t.Aggregate) and first.quantity):
            return quantities.QuantityNoun(quantities.named("count" if self._counts else "percentage"))
        measured = quantities.term(first.quantity, self.voice, THEM)
        if members:
            return quantities.of_each(first.function, measured, members, over)
        return quantities.summarised(first.function, measured)

    def _selection(self) -> list[str]:
        asked, notes = self._asked, []
        if not (asked.limit or asked.ranking):
            return []
        groups, measure = self._groups.noun.plural if self._group else "groups", self._measure()
        if asked.limit:
            notes.append(f"only the {groups} where that {measure.again} is {self._beyond(measure, asked.limit)}")
        if ranking := asked.ranking:
            extreme = measure.extreme(highest=ranking.highest)
            if ranking.places:
                which_ones = spaced(numerals.how_many(ranking), groups) if ranking.places > 1 else "one"
                notes.append(f"only the {which_ones} with the {extreme} {measure.again}")
            if ranking.places != 1:
                notes.append(self._order(ranking))
        return notes if asked.shows_figures else [*notes, "by name alone"]

    def _order(self, ranking: t.Superlative) -> str:
        measure = self._measure()
        first, last = (measure.extreme(highest=each) for each in (ranking.highest, not ranking.highest))
        return f"{first} {measure.again} first" if self._asked.figures[1:] else f"from {first} to {last}"

    def _beyond(self, measure: quantities.QuantityNoun, limit: t.Limit) -> str:
        percent = isinstance(self._asked.figures[0], t.Percentage) and limit.bound != "between"
        return comparisons.beyond(measure, limit, None) + "%" * percent

    def _ended(self, asked: str, mark: str) -> str:
        """A mere order goes into the sentence itself."""
        notes = self._selection()
        if self._asked.limit or not self._asked.shows_figures:
            return f"{asked}{mark} Show {', '.join(notes)}.{self._omission_apart()}"
        if notes and mark == "?":
            return f"{asked}? {'Put the' if self._asked.figures[1:] else 'Sort'} {notes[0]}.{self._omission_apart()}"
        return f"{', '.join([asked, *notes])}{mark}{self._omission_apart()}"

    def _omission(self) -> str:
        """An empty group has a count or a total, which is 0, but nothing else."""
        functions = {each.function for each in self._asked.figures if isinstance(each, t.Aggregate)}
        if not (self._asked.omits_empty and functions & {"count", "total"}):
            return ""
        return f"excluding {self._groups.noun.plural} with none"

    def _omission_apart(self) -> str:
        return f" Leave out {self._groups.noun.plural} with none." * bool(self._omission())
