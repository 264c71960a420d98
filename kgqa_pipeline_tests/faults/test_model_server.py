"""The language model's server stops, or the build does, while paraphrases are being paid for."""

from collections import Counter
from functools import partial

import pytest

from kgqa_pipeline_tests.faults.processes import KILLED, at, fill_disk, forked, kill
from kgqa_pipeline_tests.faults.scene import DAMAGES, damage, shown
from kgqa_pipeline_tests.llm.fake_server import FakeServer
from kgqa_pipeline_tests.wording.test_paraphrased_build import reword


class Stoppable(FakeServer):
    """Once it has given `replies_left` replies, it drops every connection."""

    replies_left = float("inf")

    def verify_request(self, *_):
        self.replies_left -= 1
        return self.replies_left >= 0


@pytest.fixture
def server():
    with Stoppable(reword) as running:
        yield running


@pytest.fixture
def llm(server):
    return server.settings(concurrency=1, retries=1)


@pytest.fixture
def clean(scene, server, llm, tmp_path):
    """The corpus of an undisturbed build, and what it asked."""
    corpus, asked = shown(scene.stages(tmp_path / "clean", llm=llm).folder), Counter(server.texts)
    assert (b"fake-model" in corpus["corpus.yaml"], asked.total()) == (True, 6)
    server.requests.clear()
    return corpus, asked


def test_a_server_that_stops_is_named_and_no_reply_is_paid_for_twice(scene, server, llm, clean, out):
    scene.put_old(out, with_dagster=True)
    server.replies_left = 4
    ended = scene.command(out, llm=llm.model_dump(exclude_unset=True))
    assert (ended.code, "Traceback" in ended.said) == (2, False)
    assert f"Error: {server.url}/v1 cannot be reached" in ended.said
    assert (scene.age_of(out), len(server.requests)) == ("old", 4)
    server.replies_left = 100
    assert scene.stages(out, llm=llm).manifest.classes.rebuilt_earlier == ["ex:Book"]
    assert (shown(out), Counter(server.texts)) == clean


@pytest.mark.parametrize(("strike", "code"), [(kill, KILLED), (fill_disk, 2)])
def test_only_the_reply_that_could_not_be_saved_is_asked_for_again(scene, server, llm, clean, out, strike, code):
    scene.put_old(out)
    assert forked(partial(scene.stages, out, llm=llm), at(".reply.", strike)).code == code
    (lost,) = server.texts
    scene.stages(out, llm=llm)
    assert (shown(out), Counter(server.texts) - Counter([lost])) == clean
    assert (len(server.requests), list(out.rglob("*.part"))) == (7, [])


def test_only_damaged_replies_are_asked_for_again(scene, server, llm, clean, tmp_path):
    state = tmp_path / "clean" / ".kgqa"
    for path, how in zip(state.glob("llm/*/*.reply"), DAMAGES, strict=False):
        damage(path, how)
    for path in state.glob("receipts/questions-*"):
        path.unlink()
    assert shown(scene.stages(state.parent, llm=llm).folder) == clean[0]
    assert len(server.requests) == len(DAMAGES)
