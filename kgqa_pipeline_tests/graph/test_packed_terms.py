from bisect import bisect_left

import pyarrow as pa
import pytest

from kgqa_pipeline.graph.packed_terms import PackedTerms


@pytest.mark.parametrize("count", [1, 32, 33, 100])
def test_a_term_has_the_place_that_it_has_in_a_list(count):
    terms = [f"<ø{2 * n + 1:03}>" for n in range(count)]
    packed = PackedTerms(pa.array(terms, pa.large_string()))
    sought = [f"<ø{n:03}>" for n in range(2 * count + 1)]
    assert list(map(packed.position, sought)) == [bisect_left(terms, each) for each in sought]
