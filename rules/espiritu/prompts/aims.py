"""The aims that a scene could have."""

from collections.abc import Iterable

from bosque import Option
from rules.espiritu.drafts.draft import FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.state import Aim, State
from rules.espiritu.moves.gm.scene_setup import SetAim
from rules.espiritu.scene.aims import aim_in_words, own_side
from rules.espiritu.scene.line_up import foes_in
from rules.espiritu.translation import _

MOST_LISTED = 60
USUAL_ROUNDS = (3, 4, 5, 6, 8, 10)


def aims(state: State) -> FightOption:
    def pick(id: str, aim: Aim | None) -> FightOption:
        text = aim_in_words(state, aim)
        return Option(id, text, commit(SetAim(aim=aim)), is_chosen=aim == state.aim)

    def group(id: str, text: str, each: Iterable[Aim]) -> FightOption:
        options = tuple(pick(f"{id}.{a.fighter or a.zone or a.rounds}", a) for a in each)
        return Option(
            id, text, options=options[:MOST_LISTED], closed="" if options else _("There is none.")
        )

    options = (
        pick("no_aim", None),
        group(
            "protect", _("Protect"), (Aim(kind="protect", fighter=f.id) for f in own_side(state))
        ),
        group("defeat", _("Defeat"), (Aim(kind="defeat", fighter=f.id) for f in foes_in(state))),
        group(
            "reach",
            _("Reach"),
            (Aim(kind="reach", zone=z.id) for z in state.map.zones[:MOST_LISTED]),
        ),
        *(
            group(
                f"bring.{prop.id}",
                _("Bring “{prop}”", prop=prop.name),
                (Aim(kind="bring", prop=prop.id, zone=z.id) for z in state.map.zones[:MOST_LISTED]),
            )
            for prop in state.props[:MOST_LISTED]
        ),
        group("hold", _("Hold out"), (Aim(kind="hold", rounds=n) for n in USUAL_ROUNDS)),
    )
    return Option("aim", _("The elves' aim"), options=options)
