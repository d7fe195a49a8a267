"""How a fighter takes part: their side, who plays them, and what the players see of them."""

from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.character.sheet import MOST_FATE_POINTS, Minions
from rules.espiritu.model.state import Fighter
from rules.espiritu.scene.line_up import usual_sides
from rules.espiritu.scene.roster import reserves
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.widgets import Item, toggle
from ui.widgets.form import Form


def traits_form(editing: Editing, form: Form) -> None:
    if (fighter := editing.fighter) is None:
        return
    change, setter = editing.change, editing.setter

    def set_lesser(on: bool) -> None:
        change(takes_consequences=not on)

    def set_minions(on: bool) -> None:
        change(minions=Minions(count=4) if on else None, minion_stress=0)

    is_lesser = not fighter.takes_consequences
    form.chips(
        [
            toggle("sheet.player", _("Player's"), fighter.player, setter("player")),
            *switches_for_play(editing, fighter),
            toggle("sheet.lesser", _("Takes no consequences"), is_lesser, set_lesser),
            toggle("sheet.minions", _("Minions"), bool(fighter.minions), set_minions),
        ]
    )
    form.caption(_("Side"))
    side = form.field("sheet.side", _("Side"), side_name(fighter.side), setter("side"))
    form.caption(_("Waits in reserve as"))
    reserve = form.field("sheet.reserve", _("In the scene"), fighter.reserve, setter("reserve"))
    if not side.actions():
        side.offer(lambda: [side_name(each) for each in usual_sides(editing.state)])
        reserve.offer(lambda: list(reserves(editing.state)) or [_("Reinforcements")])
    if fighter.player:
        limits = (0, MOST_FATE_POINTS)
        form.number("sheet.refresh", _("Refresh"), limits, refresh_of(fighter), setter("refresh"))


def switches_for_play(editing: Editing, fighter: Fighter) -> list[Item]:
    setter = editing.setter
    shared = toggle("sheet.shared", _("Players see the sheet"), fighter.shared, setter("shared"))
    return [
        toggle("sheet.own_dice", _("Rolls own dice"), fighter.own_dice, setter("own_dice")),
        *([] if fighter.player else [shared]),
        toggle("sheet.hidden", _("Hidden"), fighter.hidden, setter("hidden")),
    ]
