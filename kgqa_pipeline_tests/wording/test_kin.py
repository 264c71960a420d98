import pytest

from kgqa_pipeline.wording.ends import End
from kgqa_pipeline.wording.kin import at_any_depth
from kgqa_pipeline.wording.roles import role_predicates


@pytest.mark.parametrize(
    ("role", "phrases"),
    [
        ("parent", ["descends from X", "is an ancestor of X"]),
        ("child", ["is an ancestor of X", "descends from X"]),
        ("sire", ["descends from X in the male line", "is an ancestor of X in the male line"]),
        ("mother", ["descends from X in the female line", "is an ancestor of X in the female line"]),
        # The sons of sons are only some of the descendants, and a mentor is no kin.
        ("son", [None, None]),
        ("mentor", [None, None]),
    ],
)
def test_a_link_between_generations_has_words_for_any_depth(role, phrases):
    goat = End(("goat",), only_one=True)
    far = map(at_any_depth, role_predicates(role, goat, goat))
    assert [each and each.said("X", plural=False) for each in far] == phrases
