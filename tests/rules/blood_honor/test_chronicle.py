"""What the chronicle says, and where."""

import pytest

from bosque.words.language import set_language
from rules.blood_honor.model.events import Event, Who
from rules.blood_honor.views import sentences
from tests.rules.blood_honor.story import Story, samurai


def told(story):
    return [story.table.tell(event).text for event in story.table.log()]


def test_a_seasons_notes_and_actions_come_before_the_next_season():
    story = Story(samurai("a", advantage="daimyos-favour", injuries=[{"rank": 1}]))
    story.do("end_season", notes="We dig a moat")
    assert told(story) == [
        "Spring of year 1 ends.",
        "A has one more season action, by the Daimyo’s favour.",
        "The ambitious Daimyo gives one more season action.",
        "“We dig a moat”",
        "Summer of year 1",
        "A: an injury of rank 1 heals.",
    ]


def test_free_wagers_are_named_with_their_sources():
    story = Story(samurai("a", advantage="born-to-the-sword"))
    story.do("risk", pool=1, free_wagers=1)
    story.declare("simple", "a", virtue="prowess")
    story.gather("a", virtue="prowess", free_wagers=1)
    story.reveal(a=(1, [6, 6]))
    assert told(story)[0] == "Quick risk: 1 die, 0 wagers and 1 free wager (from the GM)"
    assert told(story)[-2].endswith("1 wager and 2 free wagers (Born to the sword, from the GM)")


@pytest.mark.parametrize(
    ("type", "one", "two"),
    [
        ("quick_risk", "1 dado, 1 apuesta", "2 dados, 2 apuestas"),
        ("studied", "1 dado a", "2 dados a"),
        ("yowamushi", "Queda 1 ", "Quedan 2 "),
        ("used", "queda 1 uso)", "quedan 2 usos)"),
    ],
)
def test_numbers_agree_with_their_words(type, one, two):
    set_language("es")
    for n, words in enumerate((one, two), 1):
        event = Event(type=type, who=Who(name="A"), what="luck", value=n, now=n)
        assert words in sentences.tell(event).text
