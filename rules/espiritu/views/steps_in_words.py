"""The actions that leave no line in the chronicle, for Undo to name."""

from rules.espiritu.translation import N_, _

SILENT_STEPS = {
    "edit_fighter": N_("A change to a sheet"),
    "write_notes": N_("A player’s notes"),
    "write_page": N_("A change to the notebook"),
    "write_about": N_("A change to the notebook"),
    "set_up_table": N_("The scene’s name or options"),
    "set_story": N_("The change between story and fight"),
    "set_picture": N_("The scene’s picture"),
    "offer_compel": N_("The compel that was offered"),
    "call_for_rolls": N_("The call for a roll"),
    "pass_time": N_("The change of date"),
    "take_up": N_("The choice of present sheets"),
    "set_aim": N_("The scene’s aim"),
    "rebalance": N_("The change to the foes"),
    "move_token": N_("A token’s move"),
    "forget_map": N_("What the players forgot"),
}


def silent_step(kind: str, is_of_the_map: bool) -> str:
    return _("A change to the map") if is_of_the_map else _(SILENT_STEPS.get(kind, ""))
