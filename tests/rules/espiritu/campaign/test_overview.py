"""How each scene stands, and the order that the GM gives them."""

from bosque import Table
from bosque.formats.markdown import chronicle
from rules.espiritu import overview
from rules.espiritu.campaign.whole_party import ending, starting
from rules.espiritu.writing.recap import last_recap, write_recap
from tests.campaigns import move_party, scenes_of, send
from tests.scenes import do, passes, refused, scenario


def whole(table):
    return table.viewpoint.campaign()


def cards(table):
    found = (overview.summary(whole(table), scene) for scene in whole(table).listed_scenes)
    return [(s.stage, s.about, s.presence, [who.name for who in s.people]) for s in found]


def test_the_cards_follow_the_party_through_an_evening(campaign):
    campaign.do(starting(whole(campaign), "2026-03-12"))
    passes(campaign)
    assert cards(campaign)[:2] == [
        ("in play", "Round 1 · Bel's turn", "Here now", ["Ana", "Bel", "Chief"]),
        ("prepared", "No foes yet", "Awaited", ["Ana", "Bel"]),
    ]
    assert not overview.opens_at_home(whole(campaign))
    send(campaign, 2)
    assert cards(campaign)[0] == (
        "played",
        "Evening 1 · A fight of 1 round",
        "Still there",
        ["Chief"],
    )
    assert (
        overview.opens_at_home(whole(campaign)),
        overview.scene_to_continue(whole(campaign)),
    ) == (True, 2)
    assert overview.party_in_words(whole(campaign)) == "The party is in “Tower”"
    campaign.do(ending(whole(campaign)))
    assert overview.progress_in_words(whole(campaign)).endswith(" · 1 evening played")


def test_moving_scenes_changes_no_seat_place_step_or_tv(campaign):
    campaign.do_in(2, {"type": "set_place", "character": "chief"})
    move_party(campaign, 1)
    do(campaign, "narrate", text="Undone")
    campaign.undo()

    def how_it_stands():
        seats = [(campaign.view(seat), campaign.log(seat)) for seat in ("ana", "players")]
        return seats, campaign.campaign(), campaign.scene_in_play, campaign.state_in(2).places

    before = how_it_stands()
    do(campaign, "move_scene", scene=0, position=2)
    do(campaign, "move_scene", scene=2, position=0)
    assert (how_it_stands(), campaign.can_redo) == (before, True)
    campaign.undo()
    assert (scenes_of(campaign)["ana"], whole(campaign).listed_scenes) == (0, [2, 1, 0])


def test_the_order_holds_in_the_file_in_exports_and_round_scenes_that_are_put_away(
    campaign, tmp_path
):
    campaign.put_away(1)
    do(campaign, "move_scene", scene=2, position=0)
    do(campaign, "name_campaign", title="The horn")
    campaign.add_scene(scenario(title="Shore"))
    refused(campaign, "has been put away", "move_scene", scene=1, position=0)
    refused(campaign, "no scene 9", "move_scene", scene=9, position=0)
    refused(campaign, "last position is 2", "move_scene", scene=0, position=3)
    campaign.save_copy(tmp_path / "horn.bosque")
    with Table.open(tmp_path / "horn.bosque") as saved:
        assert whole(saved).scenes_in_order == [2, 1, 0, 3]
    copy, order = Table.new(campaign.export(every_scene=True)), ["Tower", "Mine", "Ford", "Shore"]
    assert ([each.name for each in copy.scenes()], copy.title, copy.name) == (
        order,
        "The horn",
        "Ford",
    )
    assert [line[2:] for line in chronicle(campaign).splitlines() if line.startswith("# ")] == order
    assert [each.name for each in Table.new(campaign.adventure()).scenes()][:1] == ["Tower"]


def test_the_last_recap_is_the_first_page_of_the_latest(campaign):
    assert last_recap(whole(campaign)) is None
    do(campaign, "narrate", text="Rain")
    write_recap(campaign, None)
    for _line in range(11):
        do(campaign, "narrate", text="snow " * 400)
    first, _second = write_recap(campaign, None)
    do(campaign, "write_page", id="later", page={"title": "Clues"})
    assert last_recap(whole(campaign)) == first
