"""A small graph with some names that no dictionary has."""

import json

from kgqa_pipeline_tests.llm.fake_server import completion

SMALL = {"workers": 1, "templates": {"per_class": 40, "families": ["list", "attribute", "count"]}}
PLANT = (
    ':arden a ex:Vendrix ; rdfs:label "Arden" . :birch a ex:Vendrix ; rdfs:label "Birch" . '
    ':east a ex:Tank ; rdfs:label "East" . :west a ex:Tank ; rdfs:label "West" . '
) + " ".join(
    f':p{n} a ex:Pump ; rdfs:label "{name}" ; ex:supliq :{"arden" if n < 3 else "birch"} ; '
    f"ex:feeds :{'east' if n % 2 else 'west'} ; ex:wegiq {10 + 7 * n} ; ex:height {90 - 3 * n} ; "
    f"ex:isSubmerq {str(n % 3 == 0).lower()} ; ex:isOpen {str(n < 4).lower()} ."
    for n, name in enumerate(["Ada", "Bea", "Cleo", "Dot", "Eve", "Fay", "Gia"])
)
# Its wines reach their firms only through a nameless node, by a link that has no words.
CELLAR = (
    ':arden a ex:Firm ; rdfs:label "Arden" . :birch a ex:Firm ; rdfs:label "Birch" . '
    ':q1 a ex:Q5 ; rdfs:label "Quince" . :q2 a ex:Q5 ; rdfs:label "Rowan" . '
) + " ".join(
    f':w{n} a ex:Wine ; rdfs:label "{name}" ; ex:P18 {3 * n} ; '
    f"ex:delivery [ a ex:Delivery ; ex:P17 :{'arden' if n < 3 else 'birch'} ] ."
    for n, name in enumerate(["Ada", "Bea", "Cleo", "Dot", "Eve", "Fay", "Gia"])
)
DOUBTFUL = {"ex:Vendrix", "ex:supliq", "ex:wegiq", "ex:isSubmerq"}
GOOD = {
    "Vendrix": {"singular": "vendor", "plural": "vendors"},
    "supliq": {"forward": "are supplied by {}", "backward": "supply {}"},
    "wegiq": {"noun": "weight"},
    "isSubmerq": {"when_true": "are submersible", "when_false": "are not submersible"},
}


def lines_for(request, words):
    asked = map(json.loads, request.text.splitlines())
    return [json.dumps({"id": each["id"], **words[each["term"]]}) for each in asked if each["term"] in words]


def knowing(words):
    """A model that has these words, by local name."""
    return lambda request: completion("Here you are:\n```json\n" + "\n".join(lines_for(request, words)) + "\n```")


def texts(built):
    return "\n".join(wording for template in built.templates for wording in template["paraphrases"])
