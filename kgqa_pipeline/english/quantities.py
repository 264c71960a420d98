"""Noun phrases for quantities: a field, what a link leads to, a total, a percentage or a formula."""

from dataclasses import dataclass, replace

from kgqa_pipeline.english import clauses, things
from kgqa_pipeline.english.genitives import genitive_of
from kgqa_pipeline.english.keys import by_its_key
from kgqa_pipeline.english.link_verbs import is_evident
from kgqa_pipeline.english.phrases import IT, THEM, EnglishNounPhrase, spaced
from kgqa_pipeline.english.senses import act_of, is_a_party, is_a_remark
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.frames.kinds import Dimension
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.sentences.planning import reversed_link
from kgqa_pipeline.wording.dictionary.forms import verb_of
from kgqa_pipeline.wording.dictionary.usage import usage
from kgqa_pipeline.wording.english import head_of, is_plural, plural_of
from kgqa_pipeline.wording.field_senses import names_a_kind
from kgqa_pipeline.wording.field_words import FieldWords
from kgqa_pipeline.wording.glossary import Noun
from kgqa_pipeline.wording.predicates import INCLUDE
from kgqa_pipeline.wording.quantities import BARE_NUMBERS
from kgqa_pipeline.wording.verbs import is_participle

_KIND = Noun("subtype", "subtypes")
_EACH_ONE = EnglishNounPhrase("each one", possessor="each one's")
_SIZES = ("length", "width", "height", "depth", "area")
_SIGNS = {"difference": " minus ", "product": " \N{MULTIPLICATION SIGN} ", "ratio": " divided by "}


@dataclass(slots=True)
class QuantityNoun:
    """A quantity's noun, and after it whose it is. With a `possessor` in place of a tail, that goes without saying."""

    noun: Noun
    tail: str = ""
    possessor: str = ""
    plural: bool = False
    # Of the field that it measures, which give its unit.
    words: FieldWords | None = None
    is_moment: bool = False
    # Its tail says what it is taken over, and can wait until after a number.
    is_summary: bool = False
    # A shorter name, for when it has been said in full.
    short: str = ""
    dimension: Dimension | None = None
    # Can stand for both its determiner and its tail: "its supplier's".
    genitive: str = ""

    @property
    def head(self) -> str:
        return self.noun.number(self.plural)

    @property
    def uncounted(self) -> str:
        """After "the" or "its", a mass noun needs no unit: "its software"."""
        return self.head.removeprefix("piece of ")

    @property
    def again(self) -> str:
        return self.short or self.head

    @property
    def is_brief(self) -> bool:
        return not self.tail

    @property
    def counted(self) -> str:
        """What it is a number of, if its field is one."""
        return (self.words and self.words.counted) or ""

    @property
    def is_had(self) -> bool:
        """Whether it counts what its owner has, as beds are and "fish killed" are not."""
        return bool(self.words and self.words.use != "code") and is_plural(self.counted.rpartition(" ")[2])

    def phrase(self) -> EnglishNounPhrase:
        words = self.head.split()
        plural = self.plural or is_plural(words[head_of(words)])
        if self.genitive:
            return EnglishNounPhrase(self.head, self.genitive, plural, self.noun.person)
        determiner = self.possessor or "the"
        body, trails = spaced(self.head, self.tail), bool(self.tail)
        return EnglishNounPhrase(
            body, determiner, plural, self.noun.person, open=trails, trails=trails, is_a_party=is_a_party(self.noun)
        )

    def extreme(self, *, highest: bool) -> str:
        if self.is_moment and self.noun.singular.startswith("last "):
            return ("oldest", "most recent")[highest]
        return self._adjectives(
            ("earliest", "latest"), ("shortest", "longest"), ("smallest", "greatest"), ("lowest", "highest")
        )[highest]

    def comparative(self, *, higher: bool) -> str:
        return self._adjectives(
            ("earlier", "later"), ("shorter", "longer"), ("smaller", "greater"), ("lower", "higher")
        )[higher]

    def _adjectives(self, *pairs: tuple[str, str]) -> tuple[str, str]:
        of_time, of_length, of_size, of_any = pairs
        if self.is_moment:
            return of_time
        if self.words and self.words.counts_backwards:
            return of_time[::-1]
        if self.noun.singular.startswith(("maximum ", "minimum ")):
            return of_size if self.dimension in _SIZES else of_any
        # An age has adjectives of its own, and is not long.
        if self.noun.singular.endswith(" length") or (
            self.dimension == "duration" and not (self.words and self.words.ranks)
        ):
            return of_length
        return of_size if self.noun.singular.rpartition(" ")[2] in (*_SIZES, "size") else of_any


def term(quantity: t.Quantity, voice: Voice, own: EnglishNounPhrase) -> QuantityNoun:
    """`own` stands for an owner that the tree leaves open."""
    match quantity:
        case t.OwnedValue(value, owner):
            found = field_term(value, voice)
            if keyed := by_its_key(found, value, owner, voice):
                return keyed
            # A code is mentioned with its type.
            if isinstance(owner, t.Mentioned) and not voice.lexicon.has_names_in_words(owner.class_iri):
                found = found if voice.plain else beside(voice.noun(owner.class_iri), quantity, found, voice)
            found = _owned(found, things.noun_phrase(owner, voice, own), _preposition_after(found))
            found.genitive = genitive_of(owner, voice) * (_preposition_after(found) == "of")
            return found
        case t.Related():
            return _related(quantity, voice, own)
        case t.Onward():
            return _onward(quantity, voice, own)
        case t.Aggregate():
            return _aggregate(quantity, voice, own)
        case t.Percentage():
            return _percentage(quantity, voice)
    return _formula(quantity, voice, own)


def standard(than: t.Thing | t.Quantity, voice: Voice, own: EnglishNounPhrase) -> EnglishNounPhrase:
    """What follows "than"."""
    return things.noun_phrase(than, voice, own) if isinstance(than, t.Thing) else term(than, voice, own).phrase()


def field_term(value: m.Value | m.Year | m.Kind, voice: Voice) -> QuantityNoun:
    if isinstance(value, m.Kind):
        return QuantityNoun(_KIND)
    if isinstance(value, m.Year):
        return QuantityNoun(_year_of(voice.words(value.date)), is_moment=True)
    words = voice.words(value)
    several = not value.field.single or bool(value.holder and not value.holder.to_one)
    # A noun with no plural, such as "availability", covers several values as it is.
    several = several and (words.noun.plural != words.noun.singular or is_plural(words.noun.plural.split()[-1]))
    is_moment, frame = value.field.kind == "date" or words.is_year, voice.frames.of_value(value)
    return QuantityNoun(
        words.noun, plural=several, words=words, is_moment=is_moment, dimension=frame.dimension if frame else None
    )


def beside(owner: Noun, quantity: t.Quantity, found: QuantityNoun, voice: Voice) -> QuantityNoun:
    """Where its owner's noun is said too, a contract has a "value", and no "contract value"."""
    said, _, rest = found.noun.singular.partition(" ")
    is_general = rest in (*BARE_NUMBERS, "date") or (rest.isalpha() and names_a_kind(rest))
    if said != owner.singular.rpartition(" ")[2] or not is_general:
        return found
    value = quantity.value if isinstance(quantity, t.OwnedValue) else None
    is_clear = isinstance(value, m.Value) and not voice.lexicon.has_a_rival_called(value.field.property, rest)
    return replace(found, noun=Noun(rest, plural_of(rest))) if is_clear else found


def _year_of(date: FieldWords) -> Noun:
    words, event = date.noun.singular.split(), date.happening
    if event and words == [event.participle, "date"] and (verb := verb_of(event.participle, "VBN")):
        words = [act_of(verb), "date"]
    head = 0 if words[0] == "date" else head_of(words)
    year = " ".join([*words[:head], "year", *words[head + 1 :]] if words[head] == "date" else ["year of the", *words])
    return Noun(year, plural_of(year))


def summarised(function: m.Function, measured: QuantityNoun) -> QuantityNoun:
    """As in "average price", without what it is taken over."""
    noun, plural = measured.noun.singular, measured.noun.plural
    if function == "count":
        return QuantityNoun(named(f"number of different {measured.noun.plural}"), measured.tail, is_summary=True)
    if function in ("highest", "lowest"):
        adjective = measured.extreme(highest=function == "highest")
        if measured.dimension in _SIZES and " " not in noun:
            adjective = "maximum" if function == "highest" else "minimum"
    else:
        twice = measured.words and function in measured.words.noun.singular.split()
        adjective = {"total": "combined", "average": "mean"}[function] if twice else function
        if function == "total":
            noun, plural = noun.removeprefix("total "), plural.removeprefix("total ")
    head = Noun(f"{adjective} {noun}", f"{adjective} {plural}")
    short = measured.short and f"{adjective} {measured.short}"
    return replace(measured, noun=head, possessor="", plural=False, is_summary=True, short=short, genitive="")


def of_each(function: m.Function, measured: QuantityNoun, members: "things.Described", over: str = "") -> QuantityNoun:
    """A figure for a group of the members: "average pump weight", or "average inlet flow of pumps in Peru".

    `over` stands before the members in place of that "of".
    """
    noun, words = members.noun.singular, measured.noun.singular.split()
    if measured.is_brief and not (members.clauses or members.among) and function != "count":
        if words[:-1] == noun.split():
            return summarised(function, measured)
        is_one_word = len(words) == 1 and not measured.short
        if is_one_word and (both := compound(QuantityNoun(members.noun), measured)):
            return summarised(function, both)
    found = summarised(function, measured)
    is_done = is_participle(words[-1]) and len(words) > 1
    if function == "average" and (measured.counted or is_done) and members.is_brief() and not members.among:
        found.tail = spaced(found.tail, "per", replace(members, plural=False).body())
    else:
        found.tail = spaced(found.tail, over or ("for" if " of " in found.head or is_done else "of"), members.body())
    return found


def _owned(found: QuantityNoun, owner: EnglishNounPhrase, preposition: str = "of") -> QuantityNoun:
    if owner.possessor:
        found.possessor = owner.possessor
    else:
        found.tail = f"{preposition} {owner.text}"
    return found


def _preposition_after(field: QuantityNoun) -> str:
    """A comment is "on" a thing. "The number of beds of" stutters, and "the time required of" means something else."""
    noun = field.noun.singular
    if is_a_remark(noun) and not (field.words and field.words.use == "code"):
        return "on"
    is_done = " " in noun and is_participle(noun.rpartition(" ")[2])
    is_a_phrase = not {"to", "per", "on"}.isdisjoint(noun.split()[1:-1]) and field.dimension in ("duration", "money")
    is_counted = "number of " in noun or (" of " in noun and field.counted)
    return "for" if is_done or is_a_phrase or is_counted else "of"


def _related(related: t.Related, voice: Voice, own: EnglishNounPhrase, *, known: bool = False) -> QuantityNoun:
    link, nominal = related.link, related.things
    role = voice.role(link, known=known) if nominal.class_iri == link.target else None
    noun = role or voice.noun(nominal.class_iri)
    subject, owner = clauses.Subject(noun, nominal.plural), related.owner
    pronoun = things.noun_phrase(owner, voice, own).possessor if isinstance(owner, t.Own | t.Reference) else ""
    if pronoun and (role or is_evident(link, voice)):
        lead = None
    elif role or (link.to_one and voice.predicate(reversed_link(link)) == INCLUDE and is_evident(link, voice)):
        lead = clauses.owned_by(things.noun_phrase(owner, voice, own), subject, reversed_link(link), voice)
    else:
        if isinstance(owner, t.Nominal) and owner.determiner == "all":
            owner = replace(owner, determiner="indefinite", plural=False)  # Not "the recipes with all cuisines".
        lead = clauses.relation(
            t.RelationClause(reversed_link(link), (owner,)), voice, subject, own, leads=True, last=False
        )
    described = things.described(nominal, voice, noun=noun, lead=lead)
    head, tail = described.parts()
    determiner = "" if lead else pronoun
    if nominal.determiner == "each":
        determiner = "each" if lead else f"each of {pronoun}"
        head = head if lead else replace(described, plural=True).parts()[0]
    other_number = replace(described, plural=not nominal.plural).parts()[0]
    forms = (other_number, head) if nominal.plural else (head, other_number)
    genitive = genitive_of(owner, voice) if lead and lead.of and not nominal.clauses and not determiner else ""
    return QuantityNoun(Noun(*forms, noun.person, kind=noun.kind), tail, determiner, nominal.plural, genitive=genitive)


def _onward(onward: t.Onward, voice: Voice, own: EnglishNounPhrase) -> QuantityNoun:
    quantity, link = onward.quantity, onward.related.link
    is_a_field = isinstance(quantity, t.OwnedValue) and not isinstance(quantity.value, m.Kind)
    holder = _related(onward.related, voice, own, known=is_a_field)
    if (is_a_field or isinstance(quantity, t.Related)) and holder.is_brief and holder.possessor and link.to_one:
        found, before = term(quantity, voice, IT), holder.noun.singular
        words = found.noun.singular.split()
        # An order line's shipper and ship date can only be its order's. A bare "status" could be its own.
        is_its_part = voice.noun(link.source).singular.startswith(f"{before} ") and (len(words) > 1 or not is_a_field)
        if found.is_brief and (is_its_part or words[:-1] == before.split()):
            return replace(found, possessor=holder.possessor)
        # A "reference format" is not the format of what is referred to, so a role makes no compound.
        is_a_kind = holder.noun.singular == voice.noun(link.target).singular and not holder.noun.person
        if is_a_field and is_a_kind and (both := compound(holder, found)):
            return both
    if is_a_field and link.to_one and (both := _usual_compound(onward, voice, own)):
        return both
    found = (term if holder.plural else of_a_holder)(quantity, voice, holder.phrase())
    found.plural = found.plural or (holder.plural and isinstance(quantity, t.OwnedValue | t.Formula))
    return found


def _usual_compound(onward: t.Onward, voice: Voice, own: EnglishNounPhrase) -> QuantityNoun | None:
    """ "The property type for X", where "the type of the property of X" would go the long way round."""
    related, held = onward.related, term(onward.quantity, voice, IT)
    noun = voice.noun(related.link.target)
    if voice.plain or related.things.clauses or not isinstance(related.owner, t.Mentioned):
        return None
    # What a vehicle model has, each vehicle of that model has too, but for its name and its dates.
    is_its_sort = noun.singular == f"{voice.noun(related.link.source).singular} model"
    is_shared = held.words and (held.words.use in ("measure", "amount") or held.words.stance != "label")
    is_shared = is_shared and is_evident(related.link, voice) and not held.is_moment
    if is_its_sort and is_shared and not voice.lexicon.has_one_called(related.link.source, held.head):
        return _owned(replace(held, possessor=""), things.noun_phrase(related.owner, voice, own))
    both = compound(QuantityNoun(noun), held) if is_evident(related.link, voice) else None
    if not (both and usage(both.noun.singular)) or voice.lexicon.has_one_called(related.link.source, held.head):
        return None
    return _owned(both, things.noun_phrase(related.owner, voice, own), "for")


def of_a_holder(quantity: t.Quantity, voice: Voice, holder: EnglishNounPhrase) -> QuantityNoun:
    """With a genitive where it can have one: "its supplier's city"."""
    found = term(quantity, voice, IT)
    if not found.is_brief or isinstance(quantity, t.Formula):
        return term(quantity, voice, holder)
    is_owned_itself = holder.determiner.endswith("'s")
    genitive = "" if holder.open or is_owned_itself or holder.body.endswith("s") else f"{holder.text}'s"
    return replace(found, possessor="", tail=f"{_preposition_after(found)} {holder.text}", genitive=genitive)


def compound(holder: QuantityNoun, held: QuantityNoun) -> QuantityNoun | None:
    """Two nouns side by side, as in "supplier country". None if either is too long for that, or they share a word."""
    before, words = holder.noun.singular, held.noun.singular.split()
    if not (holder.is_brief and held.is_brief) or {*before.split()} & {*words} or head_of(words) != len(words) - 1:
        return None
    noun = Noun(f"{before} {held.noun.singular}", f"{before} {held.noun.plural}", held.noun.person)
    return replace(held, noun=noun, possessor=holder.possessor)


def _aggregate(aggregate: t.Aggregate, voice: Voice, own: EnglishNounPhrase) -> QuantityNoun:
    function, over, quantity = aggregate.function, aggregate.over, aggregate.quantity
    if quantity is None:
        return _number_of(over, voice, own)
    if isinstance(quantity, t.Aggregate) and isinstance(over, t.Nominal) and not over.ranking:
        # A figure of figures is taken for each thing: the average number of parts per kit.
        inner = term(quantity, voice, _EACH_ONE)
        found = summarised(function, inner)
        if quantity.quantity is None and (inner.is_brief or _counts_parts(quantity, voice)):
            found.tail = f"per {things.described(replace(over, plural=False), voice).body()}"
        elif quantity.quantity is None and function != "total" and not over.clauses:
            one = things.described(replace(over, plural=False), voice).phrase("a")
            found = summarised(function, term(quantity, voice, one))
        else:
            taken = f"{function} figure" if function in ("highest", "lowest") else function
            found.noun, found.tail = (
                named(f"{taken},"),
                f"over {things.noun_phrase(over, voice).text}, of {inner.phrase().text}",
            )
        return found
    group = _related(over, voice, own).phrase() if isinstance(over, t.Related) else things.noun_phrase(over, voice, own)
    if not isinstance(quantity, t.OwnedValue | t.Formula):
        return summarised(function, term(quantity, voice, group))
    measured = term(quantity, voice, THEM)
    if isinstance(quantity, t.OwnedValue) and (keyed := by_its_key(measured, quantity.value, over, voice)):
        return summarised(function, keyed)
    members = over.things if isinstance(over, t.Related) else over
    if isinstance(members, t.Nominal) and not voice.plain:
        measured = beside(voice.noun(members.class_iri), quantity, measured, voice)
    found = summarised(function, measured)
    # "The highest average price of its parts" could be one part's, and "the number of seats of" stutters.
    is_own = isinstance(over, t.Related) and isinstance(over.owner, t.Own) and bool(own.possessor)
    of = "across" if is_own else "for" if " of " in found.head or _preposition_after(found) == "for" else "of"
    among = of if function in ("total", "average") else "among"
    return _owned(found, group, among)


def _counts_parts(count: t.Aggregate, voice: Voice) -> bool:
    """Whether "per" can say how the things are linked to what has them."""
    if not isinstance(count.over, t.Related) or count.over.things.clauses or count.over.link.any_depth:
        return False
    frame = voice.frames.of_link(count.over.link)
    return bool(frame and frame.kind in ("part", "containment"))


def _number_of(counted: t.Thing | t.Related, voice: Voice, own: EnglishNounPhrase) -> QuantityNoun:
    if isinstance(counted, t.Related):
        related = _related(counted, voice, own)
        if related.possessor and related.tail:
            return QuantityNoun(named("number"), f"of {related.phrase().text}", is_summary=True)
        return QuantityNoun(named(f"number of {related.noun.plural}"), related.tail, related.possessor, is_summary=True)
    return QuantityNoun(named("number"), f"of {things.noun_phrase(counted, voice, own).body}", is_summary=True)


def _percentage(percentage: t.Percentage, voice: Voice) -> QuantityNoun:
    whole, noun = percentage.of, voice.noun(percentage.of.class_iri)
    claim = clauses.clause(percentage.clause, voice, clauses.Subject(noun, plural=True)).relative(person=noun.person)
    if isinstance(whole, t.Reference):
        return QuantityNoun(named("percentage"), f"of {things.noun_phrase(whole, voice).text} {claim}")
    described = things.described(whole, voice)
    if described.is_brief():
        return QuantityNoun(named("percentage"), f"of {described.phrase('the' if whole.clauses else '').text} {claim}")
    return QuantityNoun(named("percentage"), f"of {noun.plural} {claim}, out of {described.phrase('all the').text}")


def _formula(formula: t.Formula, voice: Voice, own: EnglishNounPhrase) -> QuantityNoun:
    owner = things.noun_phrase(formula.owner, voice, own)
    operands = [term(each, voice, owner if owner.possessor else IT) for each in formula.operands]
    is_brief, first = all(each.is_brief for each in operands), operands[0]
    said = [each.noun.singular if is_brief else each.phrase().text for each in operands]
    written = _SIGNS[formula.operator].join(said)
    divisor = formula.operands[-1]
    if formula.operator == "ratio" and is_brief and isinstance(divisor, t.Formula) and divisor.operator == "product":
        # "Over" is a fraction's bar, so the product needs no brackets within the brackets.
        factors = (term(each, voice, IT).noun.singular for each in divisor.operands)
        written = f"{said[0]} over {_SIGNS['product'].join(factors)}"
    name = formula.notion or ("value" if formula.operator == "product" else formula.operator)
    if formula.operator == "difference" and all(each.noun == first.noun for each in operands):
        name = f"{first.noun.singular} {name}"
    found = QuantityNoun(Noun(f"{name} ({written})", f"{plural_of(name)} ({written})"), short=name)
    if formula.operator == "difference" and not first.is_moment and first.words:
        found.words = replace(first.words, ranks=(), counted=None, noun=named(name))
    return _owned(found, owner, "of" if formula.notion else "for")


def named(words: str) -> Noun:
    return Noun(words, words)
