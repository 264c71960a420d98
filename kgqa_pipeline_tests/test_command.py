import gzip
import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

import kgqa_pipeline
from kgqa_pipeline.cli.display import print_lines, print_rows
from kgqa_pipeline_tests.building import LIBRARY, build_graph, kgqa, write_graph

PROJECT = Path(__file__).parents[1]


def test_build_then_export(tmp_path):
    write_graph(tmp_path / "data", LIBRARY + "ex:Book rdfs:subClassOf ex:Work .")
    (tmp_path / "data" / "notes [draft].txt").touch()
    (tmp_path / "conf").mkdir()
    (tmp_path / "conf" / "kgqa.yaml").write_bytes(
        b"\xef\xbb\xbfsources: ../data\r\nseed: 1\r\ntemplates:\r\n  per_class: 5\r\nquestions:\r\n"
    )
    done = kgqa("build", "--config", "conf/kgqa.yaml", "--out", "result", "--seed", 2, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    manifest = json.loads((tmp_path / "result" / "manifest.json").read_text())
    assert f"{manifest['counts']['questions']} questions from" in done.stdout
    assert "notes [draft].txt" in done.stdout
    assert (manifest["settings"]["seed"], manifest["classes"]["rebuilt"]) == (2, ["ex:Book", "ex:Library", "ex:Region"])
    assert (
        sum(len(t.questions) for t in kgqa_pipeline.read_corpus(tmp_path / "result")) == manifest["counts"]["questions"]
    )

    assert kgqa("export", "result", "--format", "graph", "--to", "graph.nt.gz", cwd=tmp_path).returncode == 0
    lines = gzip.decompress((tmp_path / "graph.nt.gz").read_bytes()).decode().splitlines()
    assert (len(lines), sum(line.endswith("#Work> .") for line in lines)) == (manifest["graph"]["triples"], 8)


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        (["build", "missing.ttl"], "", "missing.ttl: no such file"),
        (["build", "a\x1b[2J\x07.ttl"], "", "a\\x1b[2J\\x07.ttl: no such file"),
        (["build", "in.yaml"], "", "Give a settings file with --config"),
        (["build", "https://example.invalid/sparql"], "", "Give a SPARQL endpoint with --endpoint"),
        (["evaluate", "in.yaml"], "", "Give --corpus and at least one submission"),
        (
            ["build", "--config", "in.yaml"],
            "templates: {max_hop: 2}",
            "in.yaml: templates: unknown key 'max_hop'. Did you mean 'max_hops'?",
        ),
        (["build", "--config", "in.yaml"], "seed: 1\nseed: 2", "in.yaml, line 2: invalid YAML: 'seed' is given twice"),
        (["build", "in.ttl"], "<urn:a> <urn:b> .", "in.ttl: Parser error at line 1"),
        (["build", "in.ttl"], "<urn:a> <urn:b> <urn:c> .", "gives no entity an rdf:type"),
        (["export", ".", "--format", "graph", "--to", "x.nt"], "", "no corpus here"),
    ],
)
def test_bad_input_exits_with_2_and_a_message(tmp_path, arguments, content, message):
    (tmp_path / "in.yaml").write_text(content)
    (tmp_path / "in.ttl").write_text(content)
    done = kgqa(*arguments, cwd=tmp_path)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (2, True, False), done.stderr


def test_a_killed_build_leaves_the_corpus_whole_and_the_next_goes_on(tmp_path):
    many = " ".join(
        LIBRARY.replace("ex:Book", f"ex:{name}Book").replace(":b", f":{name}")
        for name in ("Red", "Blue", "Old", "New", "Big")
    )
    before = build_graph(tmp_path).yaml_bytes
    receipts = tmp_path / "out" / ".kgqa" / "receipts"
    known = set(receipts.glob("unanswerable_questions-*"))
    command = [
        sys.executable,
        "-m",
        "kgqa_pipeline.cli",
        "build",
        write_graph(tmp_path, many),
        "--out",
        tmp_path / "out",
    ]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and set(receipts.glob("unanswerable_questions-*")) == known:
            time.sleep(0.005)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    assert (tmp_path / "out" / "corpus.yaml").read_bytes() == before
    resumed = build_graph(tmp_path, many)
    assert resumed.manifest.classes.rebuilt_earlier
    assert resumed.yaml_bytes == build_graph(tmp_path / "cold", many).yaml_bytes


def test_the_wheel_builds_the_sample_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=PROJECT,
        check=True,
        capture_output=True,
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    dictionary = {path.name for path in (tmp_path / "site/kgqa_pipeline/wording/dictionary").iterdir()}
    assert {"wordnet.tsv.gz", "usage.tsv.gz", "verb_use.tsv.gz"} <= dictionary
    assert {"WORDNET-LICENSE.txt", "USAGE-LICENCES.txt"} <= dictionary
    (tmp_path / "small.yaml").write_text("classes: {include: Substation}")
    done = kgqa(
        "build", "--config", "small.yaml", cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    )
    assert done.returncode == 0, done.stderr
    manifest = json.loads((tmp_path / "out" / "manifest.json").read_text())
    assert manifest["graph"]["profile"] == "cim"
    assert all(Path(path).is_relative_to(tmp_path / "site") for path in manifest["files_read"])


def test_a_summary_shows_control_characters_and_keeps_lines_and_spaces(capsys):
    print_rows([("Learned", "Rated\x1b[2J?\n1\xa0000")])
    print_lines(["1\xa0000"])
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert lines == ["Learned  Rated\\x1b[2J?", "1\xa0000", "1\xa0000", ""]
