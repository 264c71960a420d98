"""Questions that ask for things with columns beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import TypeGuard

from kgqa_pipeline.english import clauses, comparisons, numerals, quantities, things
from kgqa_pipeline.english.asking import TO_SEE, EnglishAsking, what_is, which
from kgqa_pipeline.english.phrases import IT, THEM, EnglishClause, EnglishNounPhrase, spaced
from kgqa_pipeline.english.selections import AskingTheBest, AskingWhich, in_order
from kgqa_pipeline.english.senses import is_an_adjective
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.english.wh_questions import WhQuestion, by_noun, wh_question
from kgqa_pipeline.meanings.slots import SLOT
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import OWN, is_plural, reversed_link
from kgqa_pipeline.wording.dictionary.forms import is_countable
from kgqa_pipeline.wording.english import head_of, joined, plural_of
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import DATED, Predicate
from kgqa_pipeline.wording.quantities import by_name

_LONGEST_COMPOUND = 2
_EACH = EnglishNounPhrase("each")


def tabulating(voice: Voice, asked: t.Tabulation) -> EnglishAsking:
    return (
        OfOneThing
        if isinstance(asked.things, t.Mentioned | t.Reference) and not is_plural(asked.things)
        else Tabulating
    )(voice, asked)


class Tabulating(EnglishAsking):
    requests = TO_SEE

    def __init__(self, voice: Voice, asked: t.Tabulation) -> None:
        super().__init__(voice)
        self._asked, self._rows = asked, things.noun_phrase(asked.things, voice)
        self._one = self._pronoun()
        self._several = is_plural(asked.things)
        self._said = _quantities_in(asked.things)
        self._columns = [self._column(each) for each in asked.columns]
        self._optional = [self._column(each) for each in asked.optional]
        self._is_brief = all(each.is_brief for each in (*self._columns, *self._optional))
        self._are_nouns = all(each.is_brief or each.genitive for each in (*self._columns, *self._optional))
        self._ranked = self._by_its_only_column() if asked.sorted_by else in_order(asked.things, voice)
        self._sorted = "" if self._ranked else self._sorting()
        self._order = f", sorted {self._sorted}" if self._sorted else f", {self._ranked}" if self._ranked else ""

    def _pronoun(self) -> EnglishNounPhrase:
        return THEM if self._rows.person else IT

    def topic(self) -> EnglishNounPhrase:
        rows = self._rows
        comma = "," if isinstance(self._asked.things, t.Nominal) and rows.determiner != "all" else ""
        if self._are_nouns:
            beside = "along with" if " with " in SLOT.sub("", rows.body) else "with"
            columns = f"{comma} {beside} {self._listed('their' if self._several else self._one.possessor)}"
        else:
            columns = f", {'each ' * self._several}with {self._listed(self._one.possessor)}"
        return EnglishNounPhrase(rows.body + columns + self._order, rows.determiner, rows.plural)

    def question(self) -> str:
        nominal = self._asked.things
        if not self._several:
            return self._about_one()
        asked = None
        if isinstance(nominal, t.Nominal) and not nominal.ranking:
            if not (nominal.clauses or nominal.among):
                return self._about_all(nominal)
            asked = which("which", things.described(nominal, self.voice))
        elif isinstance(nominal, t.Nominal) and nominal.ranking and nominal.resumed and not nominal.clauses:
            # "Which five started first", and not "what are the five that started first".
            claim, number = things.claim_of(nominal, self.voice), numerals.how_many(nominal.ranking.degree)
            asked = None if claim.adjective else claim.asking(f"which {number or 'ones'}")
        asked = asked or what_is(self._rows)
        is_short = not self._optional and "," not in SLOT.sub("", asked)
        return f"{asked}{(is_short and self._follow_up()) or f'? {self._for_each()}'}{self._order_apart()}"

    def _about_all(self, nominal: t.Nominal) -> str:
        if self._optional or not all(map(_is_plain, self._columns)) or any(map(_is_a_count, self._asked.columns)):
            return f"can you list {self.topic().text}?"
        each = self.voice.noun(nominal.class_iri).singular
        return f"what {self._is()} {self._listed('the')} of each {each}?{self._order_apart()}"

    def _is(self) -> str:
        first, *others = self._columns + self._optional
        return "are" if others or first.plural else "is"

    def _follow_up(self) -> str:
        """A second question for the only column, as in ", and when was each bought?"."""
        (column, *others), found = self._asked.columns, self._columns[0]
        words = found.words if isinstance(column, t.OwnedValue) else None
        if others:
            return ""
        if words and (event := words.happening or words.bounding) and event != DATED:
            return f", and when {EnglishClause(event, EnglishNounPhrase(''), plural=False).asked(_EACH)}?"
        if words and words.counted:
            return f", and how many {words.counted} does each have?"
        if _is_a_count(column) and isinstance(column.over, t.Related) and not column.quantity:
            return self._by_its_verb("how many", column.over)
        if isinstance(column, t.Related) and (not found.is_brief or _is_a_verb(self.voice.predicate(column.link))):
            return self._by_its_verb("which", column)
        if not _is_plain(found) or found.plural or _is_picked_by(self._asked.things, column):
            return ""
        return f", and {'who' if found.noun.person else 'what'} is the {found.head} of each?"

    def _by_its_verb(self, wh: str, related: t.Related) -> str:
        """As in ", and which pumps does each feed?"."""
        asked = things.described(related.things, self.voice)
        said, subject = t.RelationClause(reversed_link(related.link), (OWN,)), clauses.Subject(asked.noun, asked.plural)
        claim = clauses.relation(said, self.voice, subject, _EACH, leads=True)
        claim = claim.from_inside() if related.link.to_one else claim
        return "" if asked.clauses else f", and {wh} {asked.body()} {claim.after_wh()}?"

    def _for_each(self) -> str:
        if self._are_nouns:
            return f"{self.voice.vary('Include', 'Also give')} {self._listed('their')}."
        return f"For each, give {self._listed(self._one.possessor)}."

    def order(self) -> str:
        verb = self.voice.vary("list", "show") if self._several else "show"
        return f"{verb} {self.topic().text}."

    def fronted(self) -> str:
        nominal = self._asked.things
        is_a_set = isinstance(nominal, t.Nominal) and self._several and not (nominal.ranking or nominal.among)
        # "For each pump with a weight above 5 kg, give the weight" goes the long way round.
        is_plain = self._is_brief and not (self._order or any(map(_is_a_count, self._asked.columns)))
        if isinstance(nominal, t.Nominal) and is_a_set and is_plain:
            each = things.described(replace(nominal, plural=False), self.voice)
            if each.is_brief() and not any(isinstance(said, t.ComparisonClause) for said in nominal.clauses):
                return f"for {each.phrase('each').text}, give me {self._listed(self._one.possessor)}."
        return f"I'm looking for {self.topic().text}."

    def search(self) -> str:
        # Without their article, "three heaviest pumps" could be any three.
        is_ranked = self._several and isinstance(rows := self._asked.things, t.Nominal) and rows.ranking
        return self.topic().text if is_ranked and self._ranked else super().search()

    def _column(self, quantity: t.Quantity) -> quantities.QuantityNoun:
        """A long one that picked the rows is not spelled out again."""
        found = quantities.term(quantity, self.voice, self._one)
        if self._said == [quantity] and (isinstance(quantity, t.Formula) or not found.is_brief):
            return quantities.QuantityNoun(quantities.named(found.again), possessor="the")
        if self._said == [quantity] == [*self._asked.columns] and self._is_a_top():
            return quantities.QuantityNoun(quantities.named("value"), possessor="the")
        if again := self._said_again(quantity, found):
            return again
        if isinstance(quantity, t.Onward) and (not found.is_brief or len(found.head.split()) > _LONGEST_COMPOUND):
            return self._of_a_holder(quantity) or found
        if found.is_brief or not (isinstance(quantity, t.Aggregate) and isinstance(quantity.over, t.Related)):
            return found
        is_counted_in = _is_counted_in(self._asked.things, quantity)
        if is_counted_in and quantity.quantity is None:
            return quantities.QuantityNoun(
                quantities.named("count" if found.head == "number" else found.head), possessor="the"
            )
        if is_counted_in or any(
            isinstance(before, t.Aggregate) and before.over == quantity.over and each == quantity
            for before, each in self._neighbours()
        ):
            those = t.Reference(quantity.over.things.class_iri, "demonstrative", plural=True)
            return quantities.term(replace(quantity, over=those), self.voice, self._one)
        return found

    def _said_again(self, quantity: t.Quantity, found: quantities.QuantityNoun) -> quantities.QuantityNoun | None:
        """The only column, whose long noun has picked the rows: "with an annual fee over 5, with the fees"."""
        noun, asked = found.noun.singular, self._asked
        if self.voice.plain or " " not in noun or asked.columns != (quantity,) or asked.optional:
            return None
        is_said = (found.counted or noun) in SLOT.sub("", self._rows.body)
        if not (isinstance(quantity, t.OwnedValue) and is_said and _is_picked_by(asked.things, quantity)):
            return None
        number = "count" if found.counted else "amount" if found.dimension == "money" else "value"
        short = ("year" if found.words and found.words.is_year else "date") if found.is_moment else number
        *before, last = words = noun.split()
        # There are "prices" and "scores", but no "powers".
        is_telling = short == "amount" or (short == "value" and is_countable(last))
        short = last if is_telling and head_of(words) == len(before) and by_name(last) else short
        return quantities.QuantityNoun(Noun(short, plural_of(short)), possessor="the", plural=self._several)

    def _is_a_top(self) -> bool:
        """Then the rows' words end in the noun of what ranks them."""
        rows = self._asked.things
        if not (isinstance(rows, t.Nominal) and rows.ranking and isinstance(rows.ranking.claim, t.ComparisonClause)):
            return False
        return things.is_a_top(rows, things.claim_of(rows, self.voice))

    def _neighbours(self) -> Iterator[tuple[t.Quantity, t.Quantity]]:
        return pairwise((*self._asked.columns, *self._asked.optional))

    def _of_a_holder(self, column: t.Onward) -> quantities.QuantityNoun | None:
        """As in "its spare part and that part's weight", where what has it is the column before."""
        if (column.related, column) not in self._neighbours():
            return None
        holder = quantities.term(column.related, self.voice, self._one)
        words = holder.noun.singular.split()
        that = EnglishNounPhrase(words[head_of(words)], "each" if holder.plural else "that")
        return quantities.of_a_holder(column.quantity, self.voice, that)

    def _about_one(self) -> str:
        """As in "which pump is the heaviest, and what is its price?"."""
        rows = self._asked.things
        assert isinstance(rows, t.Nominal)
        first = (
            AskingTheBest(self.voice, rows, rows.ranking) if rows.ranking else AskingWhich(self.voice, rows)
        ).question()
        if self._optional or not self._are_nouns or "," in SLOT.sub("", first):
            return f"{first} Include {self._listed(self._one.possessor)}."
        return f"{first[:-1]}, and what {self._is()} {self._listed(self._one.possessor)}?"

    def _listed(self, determiner: str) -> str:
        if len(self._optional) == 1 and all(map(_is_plain, together := self._columns + self._optional)):
            return f"{_listed(together, determiner)} ({self._if_there()})"
        return ", plus ".join(filter(None, [_listed(self._columns, determiner), self._gaps(determiner)]))

    def _gaps(self, determiner: str) -> str:
        if not self._optional:
            return ""
        return f"{_listed(self._optional, determiner)}{',' * self._optional[-1].phrase().trails} {self._if_there()}"

    def _if_there(self) -> str:
        """That a row may lack its optional columns."""
        return "if any" if all(isinstance(each, t.Related) for each in self._asked.optional) else "if available"

    def _by_its_only_column(self) -> str:
        """As in "with their weight, highest first", which need not name the weight again."""
        asked = self._asked
        if asked.optional or asked.columns != (asked.sorted_by,):
            return ""
        key = quantities.term(asked.columns[0], self.voice, self._one)
        if not _has_extremes(asked.columns[0], key):
            return ""
        return comparisons.foremost_first(asked.columns[0], self.voice, highest=asked.descending)

    def _sorting(self) -> str:
        if self._asked.sorted_by is None:
            return ""
        key, descending = quantities.term(self._asked.sorted_by, self.voice, self._one), self._asked.descending
        by = key.head if key.is_brief else key.phrase().text
        shown = [each.head for each in (*self._columns, *self._optional)]
        is_long = key.short or not key.is_brief
        if is_long and self._asked.sorted_by in self._asked.columns and shown.count(key.head) == 1:
            by = key.again if key.again != "number" else "that number"
        if _has_extremes(self._asked.sorted_by, key):
            return f"by {by}, {key.extreme(highest=descending)} first"
        return f"by {by}{' in descending order' * descending}"

    def _order_apart(self) -> str:
        if self._ranked.endswith("first"):
            return f" Put the {self._ranked}."
        if self._ranked == "in order":
            return " List them in order."
        return f" Sort them {self._sorted}." if self._sorted else ""


class OfOneThing(Tabulating):
    """A thing that is named is not asked for. Its columns are, and one that needs a verb has a question of its own."""

    def __init__(self, voice: Voice, asked: t.Tabulation) -> None:
        super().__init__(voice, asked)
        self._questions = [] if asked.optional else self._in_turn()

    def _pronoun(self) -> EnglishNounPhrase:
        """After "the port that X left", an "it" could be the port."""
        first, rows = (self._asked.columns or self._asked.optional)[0], self._asked.things
        if isinstance(first, t.Related) and isinstance(rows, t.Mentioned):
            found, noun = quantities.term(first, self.voice, IT), self.voice.noun(rows.class_iri)
            if found.noun.person == noun.person and (not found.is_brief or wh_question(first, self.voice)):
                return EnglishNounPhrase(f"the {noun.singular}", possessor=f"the {noun.singular}'s")
        return super()._pronoun()

    def topic(self) -> EnglishNounPhrase:
        rows, columns, its = self._rows, self._columns or self._optional, self._one.possessor
        if plain := [*takewhile(_is_plain, columns)]:
            first = _nouns_of(plain, rows, self._of())
        else:
            first = quantities.term((self._asked.columns or self._asked.optional)[0], self.voice, rows).phrase()
        rest = _listed(columns[len(plain) or 1 :], its)
        if not self._columns:
            return replace(first, body=f"{spaced(first.body, rest and f'and {rest}')}, {self._if_there()}")
        rest = ", plus ".join(filter(None, [rest, self._gaps(its)]))
        return (
            replace(first, body=f"{first.body}, {'along with' if ' and ' in rest else 'and'} {rest}") if rest else first
        )

    def question(self) -> str:
        if not self._questions and (self._optional or self._columns[2:] or _is_a_number_of(self._columns[0])):
            return f"can you give me {self.topic().text}?"
        return f"{', and '.join(each.direct for each in self._questions) or what_is(self.topic())}?"

    def indirect(self) -> str | None:
        return ", and ".join(each.indirect for each in self._questions) or None

    def order(self) -> str:
        return f"{self.voice.vary('tell me', 'give me' if not self._questions else 'find out')} {self._wanted()}."

    def fronted(self) -> str:
        return f"do you know {self._wanted()}?"

    def search(self) -> str:
        return self.question().removesuffix("?") if self._questions else super().search()

    def _of(self) -> str:
        """A record does not own the things that it points to."""
        assert not isinstance(self._asked.things, t.Own)
        noun = self.voice.noun(self._asked.things.class_iri)
        points = any(isinstance(each, t.Related) for each in self._asked.columns)
        return "for" if points and (noun.helper or noun.kind in ("event", "work")) and not self.voice.plain else "of"

    def _wanted(self) -> str:
        return self.indirect() or self.topic().text

    def _in_turn(self) -> list[WhQuestion]:
        """Two questions, the second with a pronoun. None where nouns do as well, or where it would take more."""
        columns = self._asked.columns
        leading = len([*takewhile(_is_plain, self._columns)])
        if len(columns) == 2 and any(map(_is_a_number_of, self._columns)):
            leading = 0
        if len(columns) != max(leading, 1) + 1:
            return []
        if leading > 1:
            first = by_noun(_nouns_of(self._columns[:leading], self._rows, self._of()))
        else:
            first = self._asking_for(columns[0], self._rows)
        match columns:
            case t.Aggregate(over=t.Related() as over), t.Aggregate("count", counted, None) if counted == over:
                such = f"how many such {self.voice.noun(over.things.class_iri).plural}"
                return [first, WhQuestion(f"{such} are there", f"{such} there are")]
        last = self._columns[-1]
        is_of_the_column_before = last.genitive and not last.genitive.startswith(self._one.possessor)
        second = (not is_of_the_column_before and wh_question(columns[-1], self.voice, self._one)) or None
        if second is None and first.is_a_noun_too:
            return []
        return [first, second or by_noun(last.phrase())]

    def _asking_for(self, column: t.Quantity, owner: EnglishNounPhrase) -> WhQuestion:
        return wh_question(column, self.voice, owner) or by_noun(quantities.term(column, self.voice, owner).phrase())


def _nouns_of(columns: Sequence[quantities.QuantityNoun], owner: EnglishNounPhrase, of: str) -> EnglishNounPhrase:
    plural = len(columns) > 1 or columns[0].plural
    determiner = owner.possessor or "the"
    nouns = _listed(columns, determiner).removeprefix(f"{determiner} ")
    return EnglishNounPhrase(nouns if owner.possessor else f"{nouns} {of} {owner.text}", determiner, plural)


def _is_a_verb(predicate: Predicate) -> bool:
    """Whether the row is the subject of a verb that says more than a noun would."""
    return not (predicate.role or predicate.is_having or predicate.inverted)


def _has_extremes(quantity: t.Quantity, said: quantities.QuantityNoun) -> bool:
    is_an_amount = bool(said.words and said.words.groups_digits)
    return said.is_moment or said.is_summary or isinstance(quantity, t.Formula) or is_an_amount


def _is_a_count(quantity: t.Quantity) -> TypeGuard[t.Aggregate]:
    return isinstance(quantity, t.Aggregate) and quantity.function == "count"


def _said_of(rows: t.Thing) -> tuple[t.Clause, ...]:
    if not isinstance(rows, t.Nominal):
        return ()
    return (*rows.clauses, *([rows.ranking.claim] if rows.ranking else []))


def _compared_in(rows: t.Thing) -> list[t.Quantity]:
    return [each.quantity for each in _said_of(rows) if isinstance(each, t.ComparisonClause)]


def _quantities_in(rows: t.Thing) -> list[t.Quantity]:
    return [each for each in _compared_in(rows) if not isinstance(each, t.OwnedValue)]


def _is_picked_by(rows: t.Thing, quantity: t.Quantity) -> bool:
    """And by no other quantity, which its short name could stand for."""
    return _compared_in(rows) == [quantity]


def _is_counted_in(rows: t.Thing, figure: t.Aggregate) -> bool:
    """Whether the rows were picked by the number of the very things that the figure is taken over, and by no other."""
    if not isinstance(figure.over, t.Related):
        return False
    said = _said_of(rows)
    ends = [
        end for each in said if isinstance(each, t.RelationClause) for end in each.ends if isinstance(end, t.Nominal)
    ]
    over = figure.over.things
    return (
        len(ends) == 1 and not isinstance(ends[0].determiner, str) and replace(ends[0], determiner="definite") == over
    )


def _listed(columns: Sequence[quantities.QuantityNoun], determiner: str) -> str:
    """The brief ones at the start share a determiner."""
    if not columns:
        return ""
    shared = [*takewhile(_is_plain, columns)]
    if any(_spills_over(*pair) for pair in pairwise(shared)):
        shared = []
    first = [spaced(determiner, _in_a_row([each.uncounted for each in shared]))] if shared else []
    *others, last = *first, *(_alone(each, determiner) for each in columns[len(shared) :])
    comma = len(shared) > 1 or (others and columns[-2].phrase().trails)
    return f"{', '.join(others)}{',' * bool(comma)} and {last}" if others else last


def _in_a_row(nouns: Sequence[str]) -> str:
    """Two that differ only in an adjective share the rest: "active and reactive power"."""
    adjectives, _, rests = zip(*(noun.partition(" ") for noun in nouns), strict=True)
    if len(nouns) == 2 and rests[0] and rests[0] == rests[1] and all(map(is_an_adjective, adjectives)):
        return f"{joined(adjectives)} {rests[0]}"
    return joined(nouns)


def _alone(column: quantities.QuantityNoun, determiner: str) -> str:
    """Its determiner agrees with the rows, which may be spoken of together."""
    if _is_plain(column):
        return spaced(determiner, column.uncounted)
    if determiner == THEM.possessor and column.genitive.startswith(f"{IT.possessor} "):
        column = replace(column, genitive=determiner + column.genitive.removeprefix(IT.possessor))
    return column.phrase().text


def _is_plain(column: quantities.QuantityNoun) -> bool:
    """It is a mere noun, and not one that points back to what picked the rows."""
    return column.is_brief and column.possessor != "the"


def _spills_over(first: quantities.QuantityNoun, second: quantities.QuantityNoun) -> bool:
    """In "its fixed active power and reactive power", both would be taken as fixed. So with "number of"."""
    before, after = first.head.split(), second.head.split()
    return (before[-1] == after[-1] and len(before) > len(after)) or (_is_a_number_of(first) and second.plural)


def _is_a_number_of(column: quantities.QuantityNoun) -> bool:
    return column.is_had or (column.is_summary and column.head.startswith("number of "))
