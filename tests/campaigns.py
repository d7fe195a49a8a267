"""Short ways to play a campaign, and to ask how it stands."""

from rules.espiritu.model import cast
from rules.espiritu.writing.for_players import Readings
from tests.scenes import do


def send(table, to, *characters, **more):
    return do(table, "send", to=to, characters=characters or None, **more)


def move_party(table, to):
    """As the window does: the GM and the players' window go along."""
    send(table, to)
    table.go_to(to)
    table.bring_players()


def wound(table, who, name, severity="severe"):
    scene = table.campaign()["characters"][who]["scene"]
    action = {"type": "set_consequence", "fighter": who, "severity": severity, "name": name}
    table.do_in(scene, action)


def kill(table, who):
    do(table, "set_out", fighter=who, out=True)
    do(table, "decide_fate", fighter=who, fate="dead")


def scenes_of(table):
    return {id: each["scene"] for id, each in table.campaign()["characters"].items()}


def wounds(table, who):
    return list(filter(None, table.campaign()["characters"][who]["consequences"].values()))


def standing(table, scene):
    return list(table.state_in(scene).fighters)


def removed(table):
    return cast.removed(table.viewpoint.campaign())


def readable(table, seat="players"):
    """What a seat can read, by its title."""
    readings = Readings(table, seat)
    return {each.title: readings.as_markdown(each) for each in readings.by_key.values()}
