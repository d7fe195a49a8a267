"""What happens before the first decision."""

import pytest

from bosque import FileError, Table

GAME = {"game": "samurai-sword"}


def test_the_shoguns_first_draw_is_logged_saved_and_secret(tmp_path):
    with Table.new(GAME, seed=1, path=tmp_path / "a.bosque") as table:
        log = table.log()
        assert not table.can_undo
    with Table.open(tmp_path / "a.bosque") as table:
        assert table.log() == table.log(0) == log
        assert table.log(1) != log
    assert log[0]["type"] == "dealt"


def test_the_gms_view_is_a_scenario():
    view = Table.new(GAME, seed=1).view()
    assert Table.new(GAME | view).view() == view


def test_a_position_in_mid_attack_names_the_keys_it_lacks():
    with pytest.raises(FileError, match="“phase” and “active”"):
        Table.new(GAME | {"played": ["bo"], "turn": 1})


def test_after_a_new_deal_a_seat_reads_none_of_the_last_deals_secrets():
    table = Table.new(GAME, seed=1)
    own, public, whole = table.log(0), table.log("players"), table.log()
    table.restart()
    assert table.log(0)[: len(own)] == public != own
    assert table.log()[: len(whole)] == whole
    table.undo()
    assert table.log(0) == own
