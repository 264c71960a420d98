"""A link says no more than its label and the use of its words bear out."""

from dataclasses import replace

import pytest

from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.english.test_grammar import load
from kgqa_pipeline_tests.wording.test_unsaid_links import said, thing

PERSON, FIRM = thing("person", "person"), thing("company", "organisation")


def event(noun):
    return thing(noun, "event")


def logged(noun):
    return replace(thing(noun), dated=True, logged=True)


@pytest.mark.parametrize(
    ("subject", "label", "value", "expected"),
    [
        (thing("horse"), "trainer", PERSON, "were trained by X"),
        (thing("course"), "trainer", PERSON, "have X as their trainer"),
        (thing("job"), "employer", FIRM, "have X as their employer"),
        (event("visit"), "vet", thing("vet", "person"), "are with X"),
        (event("claim"), "provider", thing("provider", "organisation"), "are with X"),
        (event("session"), "user", thing("user", "person"), "are for X"),
        (thing("charity", "organisation"), "trustee", thing("person", "person", one=False), "have X as a trustee"),
        (thing("task"), "assignee", PERSON, "are assigned to X"),
    ],
)
def test_a_role_becomes_a_verb_only_if_that_takes_such_objects(subject, label, value, expected):
    assert said(subject, label, value) == expected


@pytest.mark.parametrize(
    ("subject", "label", "value", "expected"),
    [
        (event("payment"), "payer", PERSON, "were made by X"),
        (event("viewing"), "viewer", PERSON, "have X as their viewer"),
        (event("donation"), "donor", PERSON, "were made by X"),
        (logged("review"), "reviewer", PERSON, "were written by X"),
        (event("finding"), "found on", thing("host"), "are on X"),
    ],
)
def test_an_act_is_not_said_twice(subject, label, value, expected):
    assert said(subject, label, value) == expected


@pytest.mark.parametrize(
    ("subject", "label", "value", "expected"),
    [
        (event("run"), "cause of delay", thing("term"), "have X as their cause of delay"),
        (event("shipment"), "means of transport", thing("term"), "have X as their means of transport"),
        (event("grant"), "source of funds", FIRM, "have X as their source of funds"),
        (thing("kit"), "consists of item", thing("part"), "consist of X"),
        (event("order"), "bill to", FIRM, "were billed to X"),
        (event("incident"), "impacted host", thing("host", one=False), "impacted X"),
        (PERSON, "is sex", thing("sex"), "have X"),
        (thing("footnote"), "NDB number", thing("food"), "have X"),
        (PERSON, "manager code", PERSON, "are managed by X"),
        (thing("task"), "what", thing("opportunity"), "have X"),
        (thing("parts list part"), "has part", thing("valve"), "have X"),
    ],
)
def test_a_noun_names_what_the_link_leads_to(subject, label, value, expected):
    assert said(subject, label, value) == expected


@pytest.mark.parametrize(
    ("subject", "label", "value", "expected"),
    [
        (logged("vulnerability"), "affects", thing("program"), "affect X"),
        (event("incident"), "affects", thing("program"), "affected X"),
        (logged("licence"), "operator", FIRM, "are operated by X"),
        (event("prescription"), "is dispensed by", PERSON, "were dispensed by X"),
        (thing("well"), "drilled by", thing("rig"), "were drilled by X"),
        (thing("pump"), "powered by", thing("motor"), "are powered by X"),
        (thing("bug"), "blocked by", thing("bug"), "are blocked by X"),
        (thing("truck"), "involved in", event("incident"), "were involved in X"),
        (thing("record"), "last modified by", PERSON, "were last modified by X"),
    ],
)
def test_what_is_over_is_past_and_what_stands_is_present(subject, label, value, expected):
    assert said(subject, label, value) == expected


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    graph = """
        ex:Client rdfs:subClassOf ex:Party . ex:member rdfs:label "name" ; rdfs:comment "A member of a band." .
        :m a ex:Matter ; ex:client :c . :c a ex:Client . :p a ex:Party .
        :b a ex:Band ; ex:member :x, :y . :x a ex:Musician . :y a ex:Musician .
    """
    return load(tmp_path_factory.mktemp("guessed"), "properties: {}", graph).worded.lexicon


def test_a_link_named_for_a_subclass_keeps_its_name(lexicon):
    assert lexicon.role(EX + "Matter", EX + "client", EX + "Party", True, False, False) == "client"
    assert lexicon.link(EX + "Matter", EX + "client", EX + "Client", True, False)[0].said("X") == "have X"


def test_an_iri_that_the_comment_bears_out_replaces_a_senseless_label(lexicon):
    assert lexicon.link(EX + "Band", EX + "member", EX + "Musician", False, True)[1].said("X") == "are members of X"
