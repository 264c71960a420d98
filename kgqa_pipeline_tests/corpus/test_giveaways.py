import pytest

from kgqa_pipeline.answers.giveaways import Giveaways
from kgqa_pipeline.graph.vocabulary import XSD


@pytest.mark.parametrize(
    ("text", "datatype", "is_given_away"),
    [
        ("1988-05-20", "date", True),
        ("1988-05-20Z", "date", True),
        ("1988-05-20+02:00", "date", True),
        ("1988-05-20-05:00", "date", True),
        ("1988-05-20T00:00:00Z", "dateTime", True),
        ("1988-05-21+02:00", "date", False),
        ("1988-05-20T14:30:00Z", "dateTime", False),
    ],
)
def test_a_date_is_given_away_in_the_words_of_its_answer(text, datatype, is_given_away):
    giveaways = Giveaways(lexicon=None, names=None, terms=(f'"{text}"^^<{XSD}{datatype}>',))
    assert giveaways.are_in("When was the order Rush of 20 May 1988 placed?") == is_given_away
