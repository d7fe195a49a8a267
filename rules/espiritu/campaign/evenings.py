"""Starting an evening, for a party that may be in several scenes."""

from bosque import Table
from rules.espiritu import actions
from rules.espiritu.campaign.calendar import starting
from rules.espiritu.campaign.cast import cast
from rules.espiritu.campaign.travel import whole_or_not_at_all


def start_evening(table: Table, date: str) -> None:
    """Each player is refreshed wherever they are now."""
    start = starting(table, date)
    players = (each.now for each in cast(table) if each.now.sheet.player)
    scenes = {copy.scene for copy in players if copy.status == "present"}
    with whole_or_not_at_all(table):
        for scene in scenes - {table.scene}:
            table.do_in(scene, actions.Refresh())
        table.do(start)
