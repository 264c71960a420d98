"""Names as a database has them."""

import pytest

from kgqa_pipeline.wording.shortenings import Neighbours, likeliest
from kgqa_pipeline_tests.building import EX
from kgqa_pipeline_tests.frames.shop import NAMES, loaded


@pytest.mark.parametrize(
    ("short", "around", "word"),
    [
        ("hrly", Neighbours(after="rate"), "hourly"),
        ("rt", Neighbours(before="hourly", held="number"), "rate"),
        ("stat", Neighbours(after="code"), "status"),
        ("st", Neighbours(after="code", texts=["OH", "TX"]), "state"),
        ("crtd", Neighbours(after="date", held="date"), "created"),
        ("ord", Neighbours(before="quantity", held="number"), "ordered"),
        ("stu", Neighbours(held="person"), "student"),
        ("cat", Neighbours(before="item"), "category"),
        # Several words fit, or the letters are an acronym, or a word as they stand.
        ("appr", Neighbours(after="value"), None),
        ("loa", Neighbours(before="maximum", held="number"), None),
        ("cntr", Neighbours(after="number"), None),
        ("dec", Neighbours(before="number", held="number"), None),
        ("ltv", Neighbours(), None),
        ("gps", Neighbours(after="code"), None),
        ("rig", Neighbours(after="type", followers=["ID"]), None),
        ("cat", Neighbours(), None),
    ],
)
def test_a_short_form_is_written_out_only_where_one_word_is_far_the_likeliest(short, around, word):
    assert likeliest(short, around) == word


@pytest.fixture(scope="module")
def depot(tmp_path_factory):
    """As the direct mapping gives it, with a namespace for each table."""

    def row(table, key, **columns):
        cells = (f"<{EX}{table}#{name.replace('ref_', 'ref-')}> {value}" for name, value in columns.items())
        return f":{table}{key} a ex:{table} ; {' ; '.join(cells)} ."

    rows = [row("TOOL_CAT", n, CAT_ID=n, CAT_DESC=f'"{name}"') for n, name in enumerate(("GARDEN", "POWER", "HAND"))]
    for n, name in enumerate(NAMES):
        born, shouted = f'"198{n % 9}-01-02"^^xsd:date', f'"{name.upper()}, JO"'
        rows.append(row("MBR_MSTR", n, MBR_ID=n, MBR_NM=shouted, DOB=born, ACTV_FLG=f'"{"YN"[n % 2]}"'))
        status, links = (
            f'"{("OPN", "RTD")[n % 2]}"',
            {"ref_MBR_ID": f":MBR_MSTR{n % 5}", "ref_CAT_ID": f":TOOL_CAT{n % 3}"},
        )
        rows.append(row("HIRE_TKT", n, TKT_NO=700 + n, STAT_CD=status, HRLY_RT=f"{n}.25", **links))
    return loaded(tmp_path_factory.mktemp("depot"), "\n".join(rows))


def test_tables_are_called_by_what_their_rows_are(depot):
    nouns = [depot.worded.lexicon.singular(EX + table) for table in ("TOOL_CAT", "MBR_MSTR", "HIRE_TKT")]
    assert nouns == ["tool category", "member", "hire ticket"]


def test_columns_are_written_out_as_their_tables_are(depot):
    columns = ("HRLY_RT", "TKT_NO", "ref-MBR_ID", "ref-CAT_ID")
    labels = [str(depot.worded.lexicon.glossary.label(f"{EX}HIRE_TKT#{name}")) for name in columns]
    assert labels == ["hourly rate", "ticket number", "member", "category"]


def test_a_status_that_stays_a_code_does_not_stand_before_the_noun(depot):
    words = depot.worded.lexicon.property_words(f"{EX}HIRE_TKT#STAT_CD", "text")
    assert (words.noun.singular, words.stance) == ("status", "label")
