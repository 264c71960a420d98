"""Whether a meaning can be said plainly. What cannot is not asked."""

from kgqa_pipeline.frames.frames import Frames
from kgqa_pipeline.meanings import algebra as m
from kgqa_pipeline.meanings.complexity import is_composed
from kgqa_pipeline.sentences.planning import reversed_link

MOST_WORDS = 32
# A table's columns are a flat list, which a reader takes in after the rest, if that has one condition at most.
MOST_WORDS_OF_COLUMNS = 24
DEEPEST_NESTING = 2
# Of a composed question in which one clause stands within another.
MOST_CLAUSES = 3
# Of nouns that are each "of" the next, counting a description at its end.
LONGEST_CHAIN = 2
FEW_COLUMNS = 2
_MENTION = 2
# The words that a part needs besides those of its terms.
_OWN_WORDS: dict[type[m.Node], int] = {
    m.Best: 3,
    m.Along: 1,
    m.Summary: 2,
    m.Arithmetic: 2,
    m.Year: 2,
    m.Kind: 3,
    m.Yardstick: 2,
    m.Sharing: 1,
    m.Typed: 4,
    m.Recorded: 2,
    m.Flag: 1,
    m.Equals: 3,
    m.Compared: 5,
    m.Containing: 4,
    m.Located: 8,
    m.Not: 1,
    m.Either: 2,
    m.Statistic: 2,
    m.Grouped: 4,
    m.Measure: 4,
    m.Share: 3,
    m.Values: 3,
    m.Members: 1,
}


def reads_in_one_pass(meaning: m.Meaning, frames: Frames) -> bool:
    """It is short, shallow, and leaves no doubt about which noun each clause is said of."""
    if is_composed(meaning) and _is_stacked(meaning, frames):
        return False
    words = 0
    for node in meaning.walk():
        if not _is_clear(node, frames):
            return False
        words += _words(node, frames)
    columns = meaning.columns if isinstance(meaning, m.Table) else ()
    listed = sum(_words(node, frames) for column in columns for node in column.walk())
    if listed and sum(len(things.conditions) for things in meaning.all(m.Members)) <= 1:
        words -= listed
    return words <= MOST_WORDS and listed <= MOST_WORDS_OF_COLUMNS and _nesting(meaning) <= DEEPEST_NESTING + 1


def _is_stacked(meaning: m.Meaning, frames: Frames) -> bool:
    """A clause within a clause leaves room for one more thing: a short condition, a ranking, a grouping or columns.

    It leaves room for none if each of the two needs a verb, as in "that feed a tank that supplies X".
    A third clause within those two can be followed only where none of them needs a verb.
    """
    for outer in meaning.all(m.Linked):
        if isinstance(outer.things, m.Members) and outer.things.conditions:
            inner, *further = outer.things.conditions
            if _trails(inner) and any(_needs_a_verb(each.link, frames) for each in outer.all(m.Linked)):
                return True
            by_verbs = isinstance(inner, m.Linked) and all(_needs_a_verb(each.link, frames) for each in (outer, inner))
            if further or _clauses(meaning) > MOST_CLAUSES - by_verbs:
                return True
    return False


def _needs_a_verb(link: m.Link, frames: Frames) -> bool:
    """Whether no mere "in", "of", "with" or "whose" can say it."""
    frame = frames.of_link(link)
    belongs = frame and frame.kind == "possession" and frame.direct and not frame.has
    return bool(belongs or (frame and frame.kind in ("action", "event", "part")))


def _clauses(node: m.Node) -> int:
    """How many things a reader has to keep in mind."""
    match node:
        case m.Table(things):
            return 1 + _clauses(things)
        case m.Members(_, conditions):
            # "In both A and B" is one clause.
            return sum(map(_clauses, {_without_names(each): each for each in conditions}.values()))
        case m.Linked(_, m.Members(_, ())) | m.Not(m.Linked(_, m.Named() | m.Members(_, ()))):
            # It ends in a bare noun or a denial, which the next clause could seem to continue.
            return 2
        case m.Best(things, by):
            # A superlative before its noun leaves room for a "whose" after it.
            return (
                1
                + _clauses(things)
                + _clauses(by)
                - (isinstance(by, m.Value) and any(map(_is_a_whose, things.conditions)))
            )
        case m.Grouped():
            return 1 + bool(node.having or node.places or node.ranked or node.omits_empty) + _clauses(node.things)
        case m.Measure(_, things, m.Summary()):
            return 2 + _clauses(things)
    own = isinstance(node, m.Condition | m.Along | m.Summary | m.Share)
    return own + sum(map(_clauses, node.parts()))


def _is_a_whose(condition: m.Condition) -> bool:
    """As in "whose supplier is in Peru"."""
    match condition:
        case m.Linked(link, m.Members(_, (m.Equals(),))):
            return link.to_one
    return False


def _without_names(condition: m.Condition) -> m.Node:
    return condition.link if isinstance(condition, m.Linked) and isinstance(condition.things, m.Named) else condition


def _words(node: m.Node, frames: Frames) -> int:
    own = _OWN_WORDS.get(type(node), 0)
    if isinstance(node, m.Members | m.Named):
        frame = frames.of_class(node.class_iri)
        return own + (frame.length if frame else 1) + (_MENTION * node.count if isinstance(node, m.Named) else 0)
    if isinstance(node, m.Value):
        value = frames.of_value(node)
        return value.length if value else MOST_WORDS
    if isinstance(node, m.Link):
        link = frames.of_link(node)
        return link.length + 3 * node.any_depth if link else MOST_WORDS
    if isinstance(node, m.Grouped):
        return own + 4 * bool(node.having) + 3 * bool(node.places or node.ranked)
    return own


def _nesting(node: m.Node) -> int:
    """How many nouns with clauses stand within one another. A plain "of" between two nouns is no clause."""
    own = isinstance(node, m.Members) and bool(node.conditions)
    ranked = isinstance(node, m.Best) and not node.things.conditions
    return (own or ranked) + max(map(_nesting, node.parts()), default=0)


def _is_clear(node: m.Node, frames: Frames) -> bool:
    match node:
        case m.Members(_, conditions):
            trailing = [each for each in conditions if _trails(each)]
            if len(conditions) > 1 and any(_buries_its_verb(each, frames) for each in conditions):
                return False
            choices = sum(isinstance(each, m.Either) for each in conditions)
            return len(trailing) <= 1 or (len(trailing) == 2 and not choices and any(map(_is_flat, trailing)))
        case m.Linked(link, things):
            return _can_end(link, things, frames) and not _chains_guessed_verbs(node, frames)
        case m.Compared(m.Summary(function, link)) | m.Best(_, m.Summary(function, link)) if (
            function != "count" and _is_done_to(link, frames)
        ):
            # As in "ports with a total weight above 5 t across the crates loaded at them".
            return False
        case m.Summary(_, link, things):
            frame = frames.of_link(link)
            countable = bool(frame and frame.kind != "comparison")
            return countable and not any(map(_trails, things.conditions)) and _can_end(link, things, frames)
        case m.Along(_, things):
            links = [each.link for each in node.all(m.Along)]
            return _can_be_chained(links, frames) and not any(map(_trails, things.conditions))
        case m.Not(inner):
            # Two denials, or a denial of a choice, must be read twice.
            return not any(isinstance(part, m.Not | m.Either) for part in inner.walk())
        case m.Either(first, second):
            return not (_trails(first) and _trails(second)) and not any(isinstance(p, m.Either) for p in node.parts())
        case m.Values(m.Best(m.Members(_, conditions)), quantity) if conditions:
            # "The heaviest pump in X" leaves room for one noun before it, and for no verb after it.
            return len(conditions) == 1 and (not isinstance(quantity, m.Along) or _is_one_noun(quantity, frames))
        case m.Values(things, m.Along() as along):
            # As in "for the firm that X was sent to, which country does it trade from".
            said = things.conditions if isinstance(things, m.Members) else ()
            if _needs_a_verb(along.link, frames) and any(
                isinstance(each, m.Linked) and _is_done_to(each.link, frames) for each in said
            ):
                return False
            return _chained_nouns(along) + _has_clauses(things) <= LONGEST_CHAIN
        case m.Table(m.Best(m.Members(_, conditions)), columns) if conditions:
            return len(columns) <= FEW_COLUMNS
        case m.Table(m.Members(_, (_, _, *_)), columns, sorted_by):
            # After two conditions, many columns, gaps and an order are too much at once.
            return not (len(columns) > FEW_COLUMNS and sorted_by and any(each.optional for each in columns))
        case m.Table(m.Named(), (m.Column(m.Along(link, _, None)), _, *_)) if link.source == link.target:
            # In "which pump does X feed, and what is its weight", either pump could be meant.
            frame = frames.of_link(link)
            return bool(frame and frame.has_role)
        case m.Column(m.Along(link, _, m.Along(onward))):
            return _is_said_by_a_noun(link, frames) and _is_said_by_a_noun(onward, frames)
        case m.Measure(_, m.Members(_, conditions), m.Summary(_, link)) if conditions:
            # Only what things simply have can be taken "per" one of them that is described.
            frame = frames.of_link(link)
            return bool(frame and (frame.generic or frame.kind in ("containment", "part", "possession")))
        case m.Share(_, condition):
            return not _buries_its_verb(condition, frames)
        case m.Grouped(_, m.Along(link, _, onward)) if onward and not _is_said_by_a_noun(link, frames):
            return False
        case m.Best(things, by) | m.Grouped(things, by):
            return not (_has_clauses(by) and any(map(_trails, things.conditions)))
    return True


def _chains_guessed_verbs(outer: m.Linked, frames: Frames) -> bool:
    """Three clauses within one another, of which two need verbs that no lexicon vouches for."""
    if not isinstance(outer.things, m.Members) or not any(map(_trails, outer.things.conditions)):
        return False
    verbs = (frames.of_link(each.link) for each in outer.all(m.Linked) if _needs_a_verb(each.link, frames))
    return sum(bool(frame and frame.confidence < 1) for frame in verbs) > 1


def _can_be_chained(links: list[m.Link], frames: Frames) -> bool:
    """A chain is said from its far end, as in "the country of the supplier of X"."""
    forward = (frames.of_link(link) for link in links)
    by_verbs = sum(not (frame and (frame.generic or frame.kind in ("possession", "containment"))) for frame in forward)
    waiting = [_holds_back_its_verb(reversed_link(link), frames) for link in links]
    # Two verbs cannot both wait, as in "the firm that the van that X is in belongs to". A person goes by a role.
    is_nested = len(links) > 1 and waiting[0] and waiting[1] and not _leads_to_a_person(links[0], frames)
    return by_verbs <= DEEPEST_NESTING and not (is_nested or any(waiting[DEEPEST_NESTING:]))


def _leads_to_a_person(link: m.Link, frames: Frames) -> bool:
    frame = frames.of_class(link.target)
    return link.to_one and bool(frame and frame.kind == "person")


def _holds_back_its_verb(link: m.Link, frames: Frames) -> bool:
    """Where the other end is the subject, the verb waits until its description is over."""
    frame = frames.of_link(link)
    return bool(frame and not frame.direct and not frame.is_owned)


def _is_done_to(link: m.Link, frames: Frames) -> bool:
    frame = frames.of_link(link)
    return bool(frame and not frame.direct and frame.kind in ("action", "event"))


def _buries_its_verb(condition: m.Condition, frames: Frames) -> bool:
    """As "that a report with the tag X cites" does, which is as much as one noun can carry."""
    return isinstance(condition, m.Linked) and _trails(condition) and _holds_back_its_verb(condition.link, frames)


def _is_said_by_a_noun(link: m.Link, frames: Frames) -> bool:
    """As "their supplier" is, and "the node connected to them" is not."""
    frame = frames.of_link(link)
    return bool(frame and (frame.head or frame.generic or frame.kind == "position"))


def _is_one_noun(along: m.Along, frames: Frames) -> bool:
    frame = frames.of_link(along.link)
    is_where = bool(frame and frame.is_inside and along.link.to_one)
    return along.quantity is None and not (is_where or _needs_a_verb(along.link, frames))


def _chained_nouns(quantity: m.Quantity | None) -> int:
    """There are two in "the country of the supplier"."""
    return 1 + _chained_nouns(quantity.quantity) if isinstance(quantity, m.Along) else int(quantity is not None)


def _can_end(link: m.Link, things: m.Things, frames: Frames) -> bool:
    """Whether the things can be described at the end of the link, within another noun's clause."""
    if isinstance(things, m.Named):
        return True
    conditions = (things.things if isinstance(things, m.Best) else things).conditions
    trailing = sum(map(_trails, conditions))
    if _holds_back_its_verb(link, frames) or isinstance(things, m.Best):
        has_a_verb = not isinstance(things, m.Best) and any(isinstance(each, m.Not) for each in conditions)
        return not (trailing or has_a_verb) and len(conditions) <= 1
    return trailing <= 1 and len(conditions) <= 2


def _trails(condition: m.Condition) -> bool:
    """Whether it ends in a noun with clauses of its own, to which the next clause could seem to belong."""
    match condition:
        case m.Not(inner):
            return _trails(inner)
        case m.Linked(_, things):
            return isinstance(things, m.Best) or (isinstance(things, m.Members) and bool(things.conditions))
        case m.Compared():
            return _has_clauses(condition) or isinstance(condition.quantity, m.Along)
    return isinstance(condition, m.Either)


def _is_flat(condition: m.Condition) -> bool:
    """It is a link to things with one simple condition."""
    if not isinstance(condition, m.Linked) or not isinstance(condition.things, m.Members):
        return False
    return len(condition.things.conditions) == 1 and not _trails(condition.things.conditions[0])


def _has_clauses(node: m.Node) -> bool:
    return any(isinstance(part, m.Members) and part.conditions for part in node.walk())
