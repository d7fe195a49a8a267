"""The aspects under the players' map."""

from ui.players.board import AspectPill
from ui.players.tags import WIDEST_NAME, widest_name


def test_an_aspect_is_shortened_only_when_there_is_no_room_for_it(qapp):
    long = AspectPill("An empty hook where the horn used to hang for years", "")
    widths = [widest_name([long] * count, 900) for count in (1, 3, 9)]
    assert (widths, widest_name([long], 250)) == ([900, 900, WIDEST_NAME], WIDEST_NAME)
