"""What the form of a meaning's parts tells, whatever their terms are."""

from collections.abc import Iterator

from kgqa_pipeline.meanings import algebra as m


def given(conditions: tuple[m.Condition, ...]) -> Iterator[m.Link | m.Value]:
    """The links and values for which the question names one thing or one value."""
    for condition in conditions:
        match condition:
            case m.Linked(link, m.Named(_, 1)):
                yield link
            case m.Equals(m.Value() as value, 1):
                yield value


def asks_for_a_role(meaning: m.Meaning) -> bool:
    match meaning:
        case m.Listing(m.Members(_, (m.Linked(m.Link((step,)), m.Named()),))):
            return step.inverse
    return False


def joins_two(things: m.Members) -> bool:
    """Whether it is what lies between two named things of one class, which is seldom more than one thing."""
    match things.conditions:
        case (m.Linked(_, m.Named(first, 1)), m.Linked(_, m.Named(second, 1))):
            return first == second
    return False


def is_described(things: m.Things) -> bool:
    return isinstance(things, m.Best) or (isinstance(things, m.Members) and bool(things.conditions))


def are_unrelated(columns: tuple[m.Column, ...]) -> bool:
    """Beside other columns stands a neighbour's neighbour, or a count that could be taken for a neighbour's."""
    shown = [column.quantity for column in columns]
    neighbours = {each.link for each in shown if isinstance(each, m.Along) and not each.quantity}
    far = (each.link for each in shown if isinstance(each, m.Along) and isinstance(each.quantity, m.Along))
    is_counted = any(isinstance(each, m.Summary) for each in shown)
    return len(shown) > 1 and (not neighbours.issuperset(far) or (is_counted and bool(neighbours)))


def is_a_scope(condition: m.Condition) -> bool:
    """It says where or of what sort the things are."""
    if isinstance(condition, m.Linked) and isinstance(condition.things, m.Members):
        return any(map(is_a_scope, condition.things.conditions))
    return isinstance(condition, m.Linked | m.Equals | m.Typed)


def returns(out: m.Link, back: m.Link) -> bool:
    """It can only lead back to where it began: what has a part that belongs to X."""
    last, first = out.steps[-1], back.steps[0]
    return last.from_one and first.to_one and last.property == first.property and last.inverse != first.inverse


def ends_at_things(quantity: m.Quantity) -> bool:
    return isinstance(quantity, m.Along) and (quantity.quantity is None or ends_at_things(quantity.quantity))


def tails(columns: tuple[m.Column, ...]) -> int:
    """The gaps, lists and worked-out figures in a table, each of which takes a clause of its own to ask for."""

    def is_involved(quantity: m.Quantity) -> bool:
        if isinstance(quantity, m.Along):
            return quantity.quantity is not None or (not quantity.link.to_one and len(columns) > 1)
        return isinstance(quantity, m.Summary) and quantity.function != "count" and len(columns) > 1

    return any(each.optional for each in columns) + sum(is_involved(each.quantity) for each in columns)
