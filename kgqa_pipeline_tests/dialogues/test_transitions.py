import json

import pytest
from hypothesis import assume, given
from hypothesis import settings as examples
from hypothesis import strategies as st

from kgqa_pipeline.dialogues.drawing import drawing
from kgqa_pipeline.dialogues.engine import play
from kgqa_pipeline.dialogues.personas import persona
from kgqa_pipeline.dialogues.records import UserTurn
from kgqa_pipeline.dialogues.transitions import TransitionGraph, read_graph
from kgqa_pipeline.dialogues.walks import walks
from kgqa_pipeline.errors import InputError

SMALL = {"Start": {"look": "Show", "end": "Stop"}, "Show": {"more": "Show", "end": "Stop"}}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("g.yaml", "Start: {go: Shwo}\nShow: {end: Stop}", "Start.go leads to 'Shwo', which is not a state. Did you mean 'Show'?"),
        ("g.yaml", "Start: {go: Show, end: Stop}\nShow:", "Show is a dead end"),
        ("g.yaml", "Start: {end: Stop}\nLost: {end: Stop}", "Lost cannot be reached from Start"),
        ("g.yaml", "Start: {go: Loop, end: Stop}\nLoop: {again: Loop}", "Loop has no way to Stop"),
        ("g.yaml", "Start: {end: Stop}\nStop: {again: Start}", "Stop ends a dialogue"),
        ("g.yaml", "Start: {true: Stop}", "Put it in quotation marks"),
        ("g.yaml", "graph: {Start: {end: Stop}}\ninitial_state: Strat", "Did you mean 'Start'?"),
        ("g.yaml", "graph: {Start: {end: Stop}}\nfunctions: {edn: /x}", "functions: 'edn' is not a transition"),
        ("g.yaml", "graph: {Start: {end: Stop}}\nfunctoins: {}", "Did you mean 'functions'?"),
        ("g.yaml", "", "expected 'key: value' lines"),
        ("g.json", '{"Start": {"end": "Stop", "end": "Start"}}', "'end' is given twice"),
        ("g.json", '{"Start":\n {"end": "Stop",}}', "line 2: invalid JSON"),
        pytest.param("g.json", "[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("g.json", json.dumps({"Start": {f"t{n}": "Stop" for n in range(2001)}}), "at most 2,000", id="large"),
    ],
)  # fmt: skip
def test_a_faulty_graph_is_refused_with_its_cause(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError) as refusal:
        read_graph(tmp_path / name)
    assert message in str(refusal.value)
    assert str(refusal.value).startswith(str(tmp_path / name))


def test_the_bare_and_the_full_form_are_one_graph(tmp_path):
    (tmp_path / "bare.JSON").write_text("\ufeff" + json.dumps(SMALL, indent="\t"), newline="\r\n")
    (tmp_path / "full.yaml").write_text(f"graph: {SMALL | {'Stop': {}}}\nfunction_call: {{look: select_i}}")
    bare, full = read_graph(tmp_path / "bare.JSON"), read_graph(tmp_path / "full.yaml")
    assert (bare.start, bare.transitions) == (full.start, full.transitions)
    assert full.functions == {"look": "select_i"}


class Mute:
    persona = persona(0, "")

    def exchange(self, transition, history):
        return UserTurn(role="user", text="", transition=transition.name), ""


def taken(graph, count, max_turns, **options):
    return [play(walk, Mute()).conversation for walk in walks(graph, count, 0, max_turns, **options)]


STATES = ["Start", "A", "B", "C"]


@examples(max_examples=60)
@given(st.lists(st.lists(st.sampled_from([*STATES, "Stop"]), max_size=3), min_size=4, max_size=4), st.integers(1, 9))
def test_walks_follow_the_graph_end_in_time_and_take_all_that_fits(targets, max_turns):
    chain = dict(zip(STATES, [*STATES[1:], "Stop"], strict=True))
    mapping = {
        state: {f"t{n}": target for n, target in enumerate([chain[state], *own])}
        for state, own in zip(STATES, targets, strict=True)
    }
    graph = TransitionGraph(graph=mapping)
    possible, paths = set(), {("Start", frozenset())}
    for _ in range(max_turns):
        paths = {(to, used | {(at, name)}) for at, used in paths for name, to in mapping.get(at, {}).items()}
        possible |= {each for at, used in paths if at == "Stop" for each in used}
    assume(possible)
    seen = set()
    for turns in taken(graph, len(graph.transitions), max_turns, cover=True):
        assert turns[-1].state == "Stop"
        assert len(turns) <= 2 * max_turns + 1
        for before, said, after in zip(turns[::2], turns[1::2], turns[2::2], strict=False):
            assert mapping[before.state][said.transition] == after.state
            seen.add((before.state, said.transition))
    assert seen == possible


def test_weights_and_least_length_shape_the_walks():
    weighted = taken(TransitionGraph(graph=SMALL, weights={"look": 9}), 400, 20, cover=False)
    assert 340 < sum(turns[1].transition == "look" for turns in weighted) < 380
    assert min(map(len, taken(TransitionGraph(graph=SMALL, min_turns=4), 50, 20, cover=False))) == 9


def test_a_bound_below_the_shortest_walk_is_refused():
    with pytest.raises(InputError, match="takes 2 turns, and max_turns is 1"):
        taken(TransitionGraph(graph={"Start": {"go": "A"}, "A": {"end": "Stop"}}), 1, 1, cover=True)


def test_a_drawing_has_every_transition_and_keeps_names_as_text():
    assert drawing(TransitionGraph(graph=SMALL, functions={"look": "/find"}), "text").splitlines() == [
        "Start",
        "├─ look [/find] → Show",
        "│  ├─ more → Show ↩",
        "│  └─ end → Stop",
        "└─ end → Stop",
    ]
    odd = TransitionGraph(graph={'A "<b>"': {"x|y\\": "Stop"}})
    assert r'"A \"<b>\"" -> "Stop" [label="x|y\\"]' in drawing(odd, "dot")
    assert 's0(["A #34;#60;b#62;#34;"])\n  s1(["Stop"])\n  s0 -->|"x#124;y#92;"| s1' in drawing(odd, "mermaid")
