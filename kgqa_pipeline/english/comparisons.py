"""Clauses about values: that a thing has one, lies beyond a threshold, outdoes another, or is first of all."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kgqa_pipeline.english import numerals, quantities, things
from kgqa_pipeline.english.phrases import IT, EnglishClause, EnglishNounPhrase, having, spaced
from kgqa_pipeline.english.senses import amount_of, as_had
from kgqa_pipeline.english.voice import Voice
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.sentences import tree as t
from kgqa_pipeline.wording.dictionary.forms import verb_of
from kgqa_pipeline.wording.english import with_article
from kgqa_pipeline.wording.field_words import FieldWords
from kgqa_pipeline.wording.predicates import ARE, DATED, FROM, HAVE, Predicate
from kgqa_pipeline.wording.quantities import BARE_NUMBERS
from kgqa_pipeline.wording.values import with_unit
from kgqa_pipeline.wording.verbs import creates

if TYPE_CHECKING:
    from kgqa_pipeline.english.clauses import Subject
    from kgqa_pipeline.english.quantities import QuantityNoun

_NUMBER_BOUNDS = {"above": ("above", "over", "of more than"), "below": ("below", "under", "of less than")}
_DATE_BOUNDS = {"above": ("after",), "below": ("before",)}
# How a thing is along each axis, and how it is to have less and more of that.
_AXES = {
    "length": ("long", "shorter", "longer"),
    "width": ("wide", "narrower", "wider"),
    "height": ("tall", "less tall", "taller"),
    "depth": ("deep", "shallower", "deeper"),
}
_MEASURING = {"weight": Predicate("weigh"), "price": Predicate("cost"), "duration": Predicate("last", tense="past")}


def comparison(said: t.ComparisonClause, voice: Voice, subject: "Subject") -> EnglishClause:
    found, degree = quantities.term(said.quantity, voice, subject.pronoun), said.degree
    # Its verbs and adjectives are said of what has the field itself.
    words = _own_words(said.quantity, voice)
    if words and not voice.plain:
        found = quantities.beside(subject.noun, said.quantity, found, voice)
        words = words if isinstance(degree, t.Limit) else _ranked_by_age(words, said.quantity, voice)
    if beyond_a_link := _of_its_holder(said, voice, subject):
        worded = beyond_a_link
    elif isinstance(degree, t.Limit):
        pooled = _of_its_own(said.quantity, degree, voice, subject)
        worded = pooled or limited(found, words, degree, voice, subject)
    elif isinstance(degree, t.Superlative):
        worded = foremost(found, words, degree, subject)
    else:
        worded = _outdoing(found, words, degree, voice, subject)
    return _denied(worded) if said.negative else worded


def _ranked_by_age(words: FieldWords, date: t.Quantity, voice: Voice) -> FieldWords:
    """What has no other date than that of its coming about is simply the "latest", or the "youngest"."""
    event = words.happening
    if words.is_year and words.noun.singular == "year":
        return replace(words, ranks=("oldest", "newest"))
    if not (event and event.is_past and isinstance(date, t.OwnedValue) and isinstance(date.value, m.Value)):
        return words
    field, noun = date.value.field, voice.noun(date.value.field.owner)
    if event.adverb or date.value.holder or not voice.lexicon.is_the_only_date(field.property):
        return words
    if noun.kind in ("event", "work"):
        return replace(words, ranks=("earliest", "latest"))
    if voice.lexicon.has_a_rival_called(field.property, "age"):
        return words
    if event.participle == "born":
        return replace(words, ranks=("oldest", "youngest"))
    return replace(words, ranks=("oldest", "newest")) if creates(verb_of(event.participle, "VBN") or "") else words


def _of_its_holder(said: t.ComparisonClause, voice: Voice, subject: "Subject") -> EnglishClause | None:
    """As in "whose owner was born first", and not "with the earliest date of birth of its owner"."""
    onward, degree = said.quantity, said.degree
    if not (isinstance(onward, t.Onward) and onward.related.link.to_one) or isinstance(degree, t.Comparative):
        return None
    related = quantities.term(onward.related, voice, subject.pronoun)
    if not (related.is_brief and isinstance(onward.quantity, t.OwnedValue)) or onward.related.things.clauses:
        return None
    noun = related.noun
    claim = comparison(t.ComparisonClause(onward.quantity, degree), voice, replace(subject, noun=noun, plural=False))
    holder = things.Described(noun, False, [claim]).phrase("a" if isinstance(degree, t.Limit) else "the")
    return EnglishClause(
        HAVE, holder, subject.plural, whose=f"whose {noun.singular} {claim.finite()}" * (not said.negative)
    )


def _of_its_own(quantity: t.Quantity, limit: t.Limit, voice: Voice, subject: "Subject") -> EnglishClause | None:
    """As in "whose parts have a combined weight above 5 kg", since the weight is not the subject's."""
    if not (isinstance(quantity, t.Aggregate) and isinstance(quantity.over, t.Related) and quantity.quantity):
        return None
    over, measured = (quantities.term(each, voice, subject.pronoun) for each in (quantity.over, quantity.quantity))
    related = quantity.over
    verb = HAVE if over.is_brief else voice.predicate(related.link).verbal
    is_plain = over.is_brief or (verb.is_plain and not (related.things.clauses or related.link.any_depth))
    if not (is_plain and (had := together(quantity.function, measured, limit, voice))):
        return None
    worded = having_members(over.head, had, subject, in_total(quantity.function, measured, limit, voice))
    return worded if over.is_brief else EnglishClause(subject.in_role(verb), worded.end, subject.plural)


def together(function: m.Function, measured: "QuantityNoun", limit: t.Limit, voice: Voice) -> str:
    """What several things have as a whole: "a combined weight above 5 kg". Nothing if each could seem to have it."""
    if function not in ("total", "average") or not measured.is_brief:
        return ""
    if measured.counted and function == "total":
        return f"a combined total of {numerals.counting(limit)} {measured.counted}"
    found = quantities.summarised(function, measured)
    # "A total weight" could be that of each part.
    head = f"combined {measured.noun.singular.removeprefix('total ')}" if function == "total" else found.head
    return f"{with_article(head)} {beyond(found, limit, voice)}"


def in_total(function: m.Function, measured: "QuantityNoun", limit: t.Limit, voice: Voice) -> str:
    """The same by a verb, if there is one: "together cost more than 50"."""
    noun = measured.noun.singular.removeprefix("total ")
    if function != "total" or voice.plain or limit.bound == "between" or not measured.words:
        return ""
    amount = _more_or_less(limit, measured.words)
    if (verb := _MEASURING.get("price" if noun == "cost" else noun)) and (noun != "weight" or measured.words.ranks):
        return f"together {verb.said(amount)}"
    return f"add up to {amount}" if noun in BARE_NUMBERS else ""


def having_members(members: str, had: str, subject: "Subject", by_verb: str) -> EnglishClause:
    end = EnglishNounPhrase(f"{members} that {by_verb}" if by_verb else f"{members} with {had}", open=True, trails=True)
    return EnglishClause(HAVE, end, subject.plural, whose=f"whose {members} {by_verb or f'have {had}'}")


def limited(
    found: "QuantityNoun", words: FieldWords | None, limit: t.Limit, voice: Voice, subject: "Subject"
) -> EnglishClause:
    if words and (event := words.happening):
        return EnglishClause(event, EnglishNounPhrase(beyond(found, limit, None)), subject.plural, is_a_time=True)
    if words and words.is_year and found.noun.singular == "year":
        return EnglishClause(FROM, EnglishNounPhrase(beyond(found, limit, None).removeprefix("from ")), subject.plural)
    if words and words.bounding:
        when = beyond(found, limit, None) if limit.bound == "between" else _more_or_less(limit, words)
        return EnglishClause(words.bounding, EnglishNounPhrase(when), subject.plural)
    if words and words.counted and words.use != "code":
        return having(f"{numerals.counting(limit)} {words.counted}", subject.plural)
    if words and words.ranks and not voice.plain and (worded := _by_a_verb(found, words, limit, subject)):
        return worded
    if words and found.noun.singular == "amount" and limit.bound != "between" and not voice.plain:
        amount = EnglishNounPhrase(with_unit(limit.slots[0].text, words.unit))
        return EnglishClause(Predicate("be", "over" if limit.bound == "above" else "under"), amount, subject.plural)
    if words and limit.bound != "between" and not voice.plain and (what := amount_of(found.noun.singular, words.unit)):
        more = voice.vary("more than", "over") if limit.bound == "above" else "less than"
        return having(f"{more} {with_unit(limit.slots[0].text, words.unit)} {what}", subject.plural)
    return _measured(as_had(found.noun.singular), found, beyond(found, limit, voice), subject)


def _by_a_verb(found: "QuantityNoun", words: FieldWords, limit: t.Limit, subject: "Subject") -> EnglishClause | None:
    """As in "weigh more than 5 kg" and "are wider than 5 m"."""
    noun, above = found.noun.singular, limit.bound == "above"
    amount = with_unit(limit.slots[-1].text, words.unit)
    verb = _MEASURING.get(noun) if noun != "duration" or subject.noun.kind == "event" else None
    if verb and not subject.nested:
        how_much = beyond(found, limit, None) if limit.bound == "between" else _more_or_less(limit, words)
        return EnglishClause(verb, EnglishNounPhrase(how_much), subject.plural)
    if noun in (*_AXES, "distance", "duration", "age") and limit.bound != "between":
        return EnglishClause(
            Predicate("be", "than", complement=words.comparatives[above]), EnglishNounPhrase(amount), subject.plural
        )
    return None


def _more_or_less(limit: t.Limit, words: FieldWords) -> str:
    """As in "more than 5 kg", for a limit on one side."""
    return f"{'more' if limit.bound == 'above' else 'less'} than {with_unit(limit.slots[0].text, words.unit)}"


def beyond(found: "QuantityNoun", limit: t.Limit, voice: Voice | None) -> str:
    """As in "above 5 kg". Without a voice it is the first and plainest way to say so."""
    words = found.words
    amount = with_unit(limit.slots[-1].text, words.unit if words and not found.is_moment else None)
    if limit.bound == "between":
        # Thresholds lie between the data's values, but years and counts can meet them.
        if words and words.is_year:
            return f"from {limit.slots[0].text} to {amount}"
        return spaced("between", limit.slots[0].text, "and", amount, "inclusive" * (words is None))
    bounds = (_DATE_BOUNDS if found.is_moment else _NUMBER_BOUNDS)[limit.bound]
    return f"{voice.vary(*bounds) if voice else bounds[0]} {amount}"


def foremost(
    found: "QuantityNoun", words: FieldWords | None, degree: t.Superlative, subject: "Subject"
) -> EnglishClause:
    extreme, event = found.extreme(highest=degree.highest), words and words.happening
    is_top = degree.highest and found.is_brief and not (degree.skipped or found.is_moment)
    if words and (words.ranks or event == DATED):
        adjective = numerals.placed(degree, words.ranks[degree.highest] if words.ranks else extreme)
        return EnglishClause(ARE, EnglishNounPhrase(adjective, "the"), subject.plural, adjective=adjective)
    # Neither "last modified first" nor "last modified most recently" is English.
    if event and not degree.skipped and (degree.highest or not event.adverb):
        when = ("first", "most recently")[degree.highest] if event.is_past else extreme
        plain = replace(event, adverb="") if event.adverb == "last" else event
        # Only what is done to a thing can stand before it: there is no "most recently died person".
        is_done_to = plain == Predicate("be", participle=plain.participle, tense="past") and not subject.noun.person
        adjective = f"{when} {plain.participle}" if is_done_to and degree.highest else ""
        return EnglishClause(plain, EnglishNounPhrase(when), subject.plural, adjective=adjective, is_a_time=True)
    if words and words.bounding and not degree.skipped:
        return EnglishClause(words.bounding, EnglishNounPhrase(extreme), subject.plural)
    if words and words.counted:
        most = having(f"{numerals.counting(degree)} {words.counted}", subject.plural)
        return replace(most, ranks_by=f"number of {words.counted}" * is_top)
    if words and found.noun.singular.startswith("amount of ") and not degree.skipped:
        stuff = found.noun.singular.removeprefix("amount of ")
        return _measured(f"the {'most' if degree.highest else 'least'} {stuff}", found, "", subject)
    if found.words and found.counted and found.head == f"total {found.words.noun.singular}":
        return _measured(f"{numerals.counting(degree)} {found.counted} in total", found, "", subject)
    worded = _measured(f"the {numerals.placed(degree, extreme)} {found.noun.singular}", found, "", subject)
    return replace(worded, ranks_by=found.noun.singular * is_top)


def foremost_first(quantity: t.Quantity, voice: Voice, *, highest: bool) -> str:
    """As in "heaviest first"."""
    words = _own_words(quantity, voice)
    if words and words.ranks:
        return f"{words.ranks[highest]} first"
    return f"{quantities.term(quantity, voice, IT).extreme(highest=highest)} first"


def _outdoing(
    found: "QuantityNoun", words: FieldWords | None, degree: t.Comparative, voice: Voice, subject: "Subject"
) -> EnglishClause:
    than, higher, noun = degree.than, degree.higher, found.noun.singular
    adjective = found.comparative(higher=higher)
    if isinstance(than, t.Nominal):
        whole = replace(than, determiner="definite" if than.clauses else "all", plural=True)
        standard = f"{'above' if higher else 'below'} the average for {things.noun_phrase(whole, voice).text}"
        return _measured(as_had(noun), found, standard, subject, ends_open=True)
    if than is None or isinstance(than, t.Thing):
        rival = f"than {things.peer(than, voice).text}" if than else ""
        if words and words.ranks:
            return EnglishClause(ARE, EnglishNounPhrase(spaced(words.comparatives[higher], rival)), subject.plural)
        if words and (event := words.happening or words.bounding) and not event.adverb:
            return EnglishClause(event, EnglishNounPhrase(spaced(adjective, rival)), subject.plural)
        if words and words.counted:
            return having(spaced(numerals.counting(degree), words.counted, rival), subject.plural)
        had = with_article(f"{adjective} {noun}") if than else f"the {adjective} {noun}"
        return having(spaced(had, found.tail, rival), subject.plural)
    other, pronoun = quantities.term(than, voice, subject.pronoun), subject.pronoun
    if words and noun in _AXES and other.noun.singular in _AXES and other.possessor and _own_words(than, voice):
        as_it_is = f"{pronoun.as_subject} {ARE.finite(plural=pronoun.plural)} {_AXES[other.noun.singular][0]}"
        shape = Predicate("be", complement=f"{_AXES[noun][1 + higher]} than {as_it_is}")
        return EnglishClause(shape, EnglishNounPhrase(""), subject.plural)
    if words and words.counted and (rivals := _own_words(than, voice)) and rivals.counted and other.possessor:
        return having(f"{numerals.counting(degree)} {words.counted} than {rivals.counted}", subject.plural)
    standard = f"{adjective} than {other.phrase().text}"
    worded = _measured(as_had(noun), found, standard, subject, ends_open=not other.is_brief)
    worded.whose = f"whose {noun} is {standard}" if found.is_brief else ""
    return worded


def _measured(
    had: str, found: "QuantityNoun", standard: str, subject: "Subject", *, ends_open: bool = False
) -> EnglishClause:
    late = found.is_summary and not ends_open
    body = spaced(had, standard, found.tail) if late else spaced(had, found.tail, standard)
    trails = ends_open or (bool(found.tail) and (late or not standard))
    return EnglishClause(HAVE, EnglishNounPhrase(body, open=trails, trails=trails), subject.plural)


def _own_words(quantity: t.Quantity, voice: Voice) -> FieldWords | None:
    if not isinstance(quantity, t.OwnedValue) or isinstance(quantity.value, m.Kind):
        return None
    value = quantity.value
    return voice.words(value.date if isinstance(value, m.Year) else value)


def _denied(worded: EnglishClause) -> EnglishClause:
    return EnglishClause(worded.predicate.negated, worded.end, worded.plural)
