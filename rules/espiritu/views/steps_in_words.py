"""The actions that leave no line in the chronicle, for Undo to name."""

from rules.espiritu.translation import N_, _

SILENT_STEPS = {
    "edit_fighter": N_("A change to a sheet"),
    "set_up_table": N_("The scene’s name or options"),
    "set_story": N_("The change between story and fight"),
    "set_picture": N_("The scene’s picture"),
    "offer_compel": N_("The compel that was offered"),
    "call_for_rolls": N_("The call for a roll"),
    "pass_time": N_("The change of date"),
    "send": N_("A move between scenes"),
    "set_place": N_("A change to who is awaited"),
    "remove_place": N_("A change to who is awaited"),
    "stand_in": N_("A change to who is awaited"),
    "choose_sheet": N_("The choice between two sheets"),
    "set_aim": N_("The scene’s aim"),
    "rebalance": N_("The change to the foes"),
    "move_token": N_("A token’s move"),
    "forget_map": N_("What the players forgot"),
}


def silent_step(kind: str, is_of_the_map: bool) -> str:
    return _("A change to the map") if is_of_the_map else _(SILENT_STEPS.get(kind, ""))
