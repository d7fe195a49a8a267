"""Events as sentences."""

from bosque import Line, ToldRoll
from bosque.chronicle import Tone
from bosque.text import plain, signed
from maps.model import place_name
from maps.terrain import unnamed_place
from rules.espiritu.character.skills import FATE_DICE, skill_name
from rules.espiritu.events import Event, Sum, Term
from rules.espiritu.translation import N_, _
from rules.espiritu.views.growth_in_words import growth_in_words
from rules.espiritu.views.rule_names import rule_word, side_name

_BY_TONE: dict[Tone, dict[str, str]] = {
    "divider": {
        "round": N_("Round {value}"),
        "fight_begins": N_("A fight begins"),
        "evening_starts": N_("Evening {value} begins, {name}"),
        "evening_ends": N_("Evening {value} ends"),
        "scene_ends": N_("End of the scene"),
        "scene_restarts": N_("The scene starts again"),
    },
    "heading": {
        "attacks": N_("{who} attacks {whom}"),
        "shoots": N_("{who} shoots at {whom}"),
        "attacks_object": N_("{who} goes for {name}"),
        "runs": N_("{who} runs for {zone} (cost {value})"),
        "blocks": N_("{who} blocks for {whom}"),
        "guards_link": N_("{who} guards the way to {zone}"),
        "guards_object": N_("{who} guards {name}"),
        "manoeuvres": N_("{who} manoeuvres: {name}"),
        "undoes": N_("{who} tries to remove “{name}”"),
        "pushes": N_("{who} tries to push {whom}"),
        "rolls": N_("{who} makes a roll"),
        "rolls_against": N_("{who} rolls against {whom}"),
        "party_rolls": N_("The party rolls"),
        "narrated": "{name}",
        "granted_change": N_("A milestone for {who}: a change"),
        "granted_skill": N_("A milestone for {who}: a skill point"),
        "granted_stunt": N_("A milestone for {who}: a stunt"),
        "grows": N_("{who} grows"),
        "defends": N_("{who} takes total defence (+{value})"),
        "attacks_mind": N_("{who} attacks {whom}'s mind"),
        "gives_first_aid": N_("{who} gives {whom} first aid"),
        "treats": N_("{who} treats {whom}: {name}"),
        "ambushes": N_("{who} springs an ambush"),
        "uses_stunt": N_("{who} uses {name}{cost}"),
        "compelled": N_("{who} gives in to “{name}”: +1 fate point"),
        "resists_compel": N_("{who} resists “{name}”: −1 fate point"),
        "refresh": N_("Fate points are refreshed"),
        "reinforcements": N_("Reinforcements: {name}"),
        "newcomers": N_("Newcomers"),
        "sighted": N_("In sight: {name}"),
        "attaches": N_("{who} joins {whom}"),
        "detaches": N_("{who} leaves {whom}"),
        "party_leaves": N_("The party sets out for “{name}”"),
        "party_arrives": N_("The party arrives from “{name}”"),
        "passes": N_("{who} passes"),
        "waits": N_("{who} waits"),
        "steps_in": N_("{who} steps in"),
        "joins": N_("{who} enters the scene"),
        "leaves": N_("{who} leaves the scene"),
        "rest": N_("Rest: {what}"),
        "dealt_hit": N_("{who} takes a hit of {value} ({what})"),
        "side_wins": N_("Last side standing: {side}"),
    },
    "plain": {
        "round_shown": N_("For the players, round {value} has begun"),
        "side_wins_shown": N_("For the players, the last side standing is {side}"),
        "steps": N_("{who} steps to {zone}"),
        "mounts": N_("{who} mounts"),
        "dismounts": N_("{who} dismounts"),
        "casts": N_("{who} casts “{name}”{cost}"),
        "enters": N_("{who} enters the scene"),
        "alert": N_("{who} is not surprised"),
        "gives_up_a_turn": N_("{who} gives up their next action"),
        "critical_cut_off": N_("{name} denies {whom} the critical"),
        "arrives": N_("Reaches {zone}"),
        "falls_short": N_("Gets as far as {zone}"),
        "stays": N_("Doesn't get out of {zone}"),
        "block_stands": N_("Block of {value}"),
        "block_counts": N_("{who}'s block of {value} is the total to beat"),
        "misses": N_("No hit"),
        "fails": N_("It fails"),
        "tags_in_defence": N_("{who} tags “{name}” in defence"),
        "ties": N_("It is a tie"),
        "does_not_make_it": N_("{who} fails"),
        "fate": N_("{who}'s fate: {what}"),
        "offers_concession": N_("{who} offers to concede"),
        "concession_refused": N_("{who} concedes and is refused: +1 fate point"),
        "aspect_removed": N_("“{name}” is gone"),
        "hit_waived": N_("The hit on {who} is waived"),
        "token_moved": N_("{who} is moved to {zone}"),
        "box_ticked": N_("{who}: box {value} is marked ({what})"),
        "box_cleared": N_("{who}: box {value} is cleared ({what})"),
        "fate_points_set": N_("{who}'s fate points: {value}"),
        "pool_set": N_("The GM's fate points: {value}"),
        "critical_denied": N_("{who} loses the critical"),
        "comes_back": N_("{who} is back in the fight"),
        "turn_given": N_("The turn goes to {who}"),
        "sheet_edited": N_("{who}'s sheet is changed"),
        "map_edited": N_("The map is changed"),
    },
    "good": {
        "critical": N_("Critical: {who} has +1 on the next action"),
        "succeeds": N_("Success. Shifts: {value}"),
        "makes_it": N_("{who} succeeds"),
        "aspect_on_fighter": N_("“{name}” on {whom}"),
        "aspect_on_zone": N_("“{name}” in {zone}"),
        "aspect_on_scene": N_("“{name}” on the scene"),
        "pushed": N_("{whom} is pushed to {zone}"),
        "box_healed": N_("{who} clears box {value}"),
        "mends": N_("“{name}” will heal sooner"),
        "heals": N_("{who} recovers from {name}"),
    },
    "harm": {
        "hits": N_("A hit of {value}"),
        "marks_box": N_("{who} marks box {value}"),
        "marks_mental_box": N_("{who} marks mental box {value}"),
        "takes_consequence": N_("{who} takes a consequence: {name} ({what})"),
        "taken_out": N_("{who} is taken out"),
        "surprised": N_("{who} is surprised"),
        "extra_stress": N_("{value} of it from {name}"),
        "minions_fall": N_("{who}: {value} down, {name} standing"),
        "concedes": N_("{who} concedes"),
    },
}
SENTENCES = {kind: (text, tone) for tone, told in _BY_TONE.items() for kind, text in told.items()}
MAY_BE_SECRET = ("rolls", "rolls_against", "party_rolls", "narrated")

TERMS = {
    "step": N_("step"),
    "critical": N_("critical"),
    "speed": N_("Speed"),
    "gear": N_("gear"),
    "total_defence": N_("total defence"),
    "modifier": N_("GM"),
    "cover": N_("cover"),
    "poor_light": N_("poor light"),
    "darkness": N_("darkness"),
    "long_shot": N_("long shot"),
    "group": N_("group"),
    "surprise": N_("surprise"),
    "mounting": N_("mounting"),
    "boost": N_("FP"),
    "free_tag": N_("“{name}”"),
    "paid_tag": N_("“{name}” (1 FP)"),
    "private_tag": N_("“{name}” (1 FP)"),
    "hidden_tag": N_("“{name}” (hidden)"),
    "unseen_tag": N_("an aspect"),
}


def tell(event: Event) -> Line:
    template, tone = SENTENCES[event.type]
    unnamed = unnamed_place(event.terrain) if event.terrain else _("another zone")
    zone = place_name(event.zone) or unnamed
    if event.type == "narrated" and event.whom:
        template = N_("For {whom} alone: {name}")
    if "zone" in event.unseen and not event.zone:
        template = N_("{who} runs for somewhere out of sight")
    if event.type == "block_counts" and not event.who:
        template = N_("Something unseen blocks it, with {value} to beat")
    text = _(
        template,
        who=event.who or _("someone unseen"),
        whom=event.whom or _("someone unseen"),
        zone=zone,
        name=_(event.name) if event.what == "stock" else event.name,
        cost=" " + _("({n} FP)", n=event.value) if event.value else "",
        side=side_name(event.name),
        what=rule_word(event.what).lower(),
        value=plain(event.value),
    )
    if words := growth_in_words(event.growth) if event.growth else event.words:
        text = f"{text} — {words}"
    if _is_kept_from_all(event):
        text = _("{line} (in secret)", line=text)
    rolls = []
    if event.roll and event.roll.dice:
        words, against = sum_in_words(event.roll), event.against
        if against and against.dice:
            rolls = [
                ToldRoll(FATE_DICE, event.roll.dice, f"{event.roll.who}: {words}"),
                ToldRoll(FATE_DICE, against.dice, f"{against.who}: {sum_in_words(against)}"),
            ]
        else:
            if against:
                words = _(
                    "{roll}, against {difficulty}", roll=words, difficulty=sum_in_words(against)
                )
            rolls = [ToldRoll(FATE_DICE, event.roll.dice, words)]
    clause = text[0].lower() + text[1:] if _(template)[0].isalpha() else text
    if "who" in event.unseen and not event.who:
        text = text[0].upper() + text[1:]
    return Line(text, tone, tuple(rolls), event.ruling, _gist(event, text) if rolls else clause)


def _is_kept_from_all(event: Event) -> bool:
    """A roll or a line of the GM's that no player is told of."""
    is_told_to_some = event.seen_by or event.told_to or event.witnesses
    return event.type in MAY_BE_SECRET and event.secret and not is_told_to_some


def _gist(event: Event, text: str) -> str:
    """A roll in a few words, such as "Lirael shoots at Gruk, 5 against 2"."""
    totals = [plain(side.total) for side in (event.roll, event.against) if side]
    if totals[1:]:
        return _("{roll}, {total} against {other}", roll=text, total=totals[0], other=totals[1])
    return _("{roll}, with {total}", roll=text, total=totals[0])


def _part(value: int, label: str) -> str:
    # No-break spaces keep a term on one line.
    return f" {'−' if value < 0 else '+'}\u00a0{abs(value)}\u00a0{label}"


def term_name(term: Term) -> str:
    if term.kind == "skill":
        return skill_name(term.name)
    if term.kind in ("stunt", "stock_stunt"):
        return term.name if term.kind == "stunt" else _(term.name)
    return _(TERMS[term.kind], name=term.name)


def _total_in_words(side: Sum) -> str:
    """Such as "Bow, 8 in all (“Cut arm” +2)". It has no rank."""
    total = _("{skill}, {total} in all", skill=skill_name(side.skill), total=plain(side.total))
    tags = [f"{term_name(term)}\u00a0{signed(term.value)}" for term in side.terms]
    notes = [*tags, *map(_reroll_in_words, side.rerolled)]
    return f"{total} ({'; '.join(notes)})" if notes else total


def _reroll_in_words(aspect: Term) -> str:
    return _("{aspect} rerolls a {old}", aspect=term_name(aspect), old=signed(aspect.value))


def sum_in_words(side: Sum) -> str:
    """Such as "Bow 4 + 1 dice − 1 step = 4"."""
    if side.known_total is not None:
        return _total_in_words(side)
    start = f"{skill_name(side.skill) if side.skill else _('difficulty')}\u00a0{plain(side.rank)}"
    parts = [_part(side.dice.total, _("dice"))] if side.dice else []
    parts += [_part(term.value, term_name(term)) for term in side.terms if term.value]
    notes = [term_name(term) for term in side.terms if not term.value]
    notes += map(_reroll_in_words, side.rerolled)
    total = f"\u00a0=\u00a0{plain(side.total)}" if parts else ""
    return start + "".join(parts) + total + (f" ({'; '.join(notes)})" if notes else "")


def roll_ahead(event: Event) -> str:
    """Both sides' sums before the dice, from a roll that has only been previewed."""
    sides = [sum_in_words(side.but(dice=None)) for side in (event.roll, event.against) if side]
    if event.type == "runs" and not event.against:
        sides.append(_("a cost of {cost}", cost=event.value))
    return (
        _("{roll}, against {difficulty}", roll=sides[0], difficulty=sides[1])
        if sides[1:]
        else sides[0]
    )
