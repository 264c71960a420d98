"""Small random graphs, rich in what goes wrong: ties, clashing names, two spellings, blank nodes, hostile text."""

from hypothesis import strategies as st

NAMES = [
    '"Alpha"',
    '"alpha"',
    '"AL PHA"',
    '"Beta  Two"',
    '"Beta Two X9"',
    '"G1"',
    '"G12"',
    '"Ørn"@en',
    r'"say \"hi\""',
    r'"a\\u0041\nb"',
]
NAMES += ['"{$ObjectIdentity(0, ex:Hub)}"', '"Delta"', '"Echo"', '"Fox"', '"yes: no"', r'"line\u2028end"']
NUMBERS = [
    "1",
    "5",
    "5.0",
    '"05"^^xsd:integer',
    '"5"^^xsd:int',
    "12",
    "40",
    "250",
    '"0.1"^^xsd:float',
    '"0.10"^^xsd:float',
    "-3.5",
]
NUMBERS += ['"16777217"^^xsd:float', '"16777216"^^xsd:float', "1.5E2"]
DATES = [
    '"2001-03-04"^^xsd:date',
    '"2010-01-01"^^xsd:date',
    '"2009-12-31T23:30:00-05:00"^^xsd:dateTime',
    '"2020-06-07T08:00:00"^^xsd:dateTime',
]
NODES = {"Hub": [":h0", ":h1", ":h2"], "Unit": [":u0", ":u1", ":u2", ":u3", "_:u4"], "Pump": [":p0", ":p1", ":p2"]}
ONTOLOGY = (
    "ex:Pump rdfs:subClassOf ex:Unit . ex:hub owl:inverseOf ex:hasUnit . ex:connectedTo a owl:SymmetricProperty .\n"
)

_units, _hubs = st.sampled_from(NODES["Unit"] + NODES["Pump"]), st.sampled_from(NODES["Hub"])


def _statement(subjects, predicate, objects):
    objects = st.sampled_from(objects) if isinstance(objects, list) else objects
    return st.builds(lambda subject, value: (subject, predicate, value), subjects, objects)


statements = st.one_of(
    _statement(_units | _hubs, "rdfs:label", NAMES),
    _statement(_units, "ex:hub", _hubs),
    _statement(_units, "ex:connectedTo", _units),
    _statement(_hubs, "ex:feeds", _hubs),
    _statement(_units | _hubs, "ex:weight", NUMBERS),
    _statement(_units, "ex:installed", DATES),
    _statement(_units, "ex:colour", ['"red"', '"Red"', '"blue"', '"green"@en', '"7"^^xsd:integer', '"x"^^xsd:integer']),
    _statement(_units, "ex:isActive", ["true", "false", '"1"^^xsd:boolean']),
    _statement(_hubs, "ex:address", ['[ ex:city "Oslo" ]', '[ ex:city "Bodø" ; ex:floor 2 ]', "[ ex:floor 3 ]"]),
    _statement(_hubs, "ex:price", ['[ ex:amount 7 ; ex:currency "EUR" ]', "[ ex:amount 9.5 ]", "[ ex:amount 30 ]"]),
    _statement(_units, "ex:repairs", ["1", "2", "3", "4"]),
    _statement(_units, "ex:built", ["1999", "2000", "2001"]),
    _statement(_units, "ex:owner", _hubs),
    _statement(_units | _hubs, "a", ["ex:Spare", "ex:Pump"]),
)
_typed = {(node, "a", f"ex:{kind}") for kind, nodes in NODES.items() for node in nodes}
# Mostly one value for each subject and property, or few families would apply.
graphs = st.builds(
    lambda single, extra: _typed | set(single) | extra,
    st.lists(statements, min_size=30, max_size=48, unique_by=lambda statement: statement[:2]),
    st.sets(statements, max_size=3),
)


def as_turtle(graph):
    return ONTOLOGY + "".join(f"{subject} {predicate} {value} .\n" for subject, predicate, value in sorted(graph))
