"""Events as sentences."""

from functools import cache

from bosque import Line, ToldRoll
from bosque.words.text import plain, signed
from maps.model import place_name
from maps.terrain import terrain_name, unnamed_place
from rules.espiritu.character.rule_names import rule_word, side_name
from rules.espiritu.character.skills import FATE_DICE, skill_name
from rules.espiritu.model.events import Event, Sentence, Sum, Term
from rules.espiritu.moves.registry import sentences_of_moves
from rules.espiritu.scene import map_news
from rules.espiritu.translation import N_, _
from rules.espiritu.views.dates import day_in_words
from rules.espiritu.views.growth_in_words import growth_in_words

#: Those of the rules that several moves share, and of the campaign.
_SHARED = {
    "round": Sentence(N_("Round {value}"), "divider"),
    "evening_starts": Sentence(N_("Evening {value} begins, {name}"), "divider"),
    "evening_ends": Sentence(N_("Evening {value} ends"), "divider"),
    "scene_restarts": Sentence(N_("The scene starts again"), "divider"),
    "granted_change": Sentence(N_("A milestone for {who}: a change"), "heading"),
    "granted_skill": Sentence(N_("A milestone for {who}: a skill point"), "heading"),
    "granted_stunt": Sentence(N_("A milestone for {who}: a stunt"), "heading"),
    "sighted": Sentence(N_("In sight: {name}"), "heading"),
    "party_leaves": Sentence(N_("The party sets out for “{name}”"), "heading"),
    "party_arrives": Sentence(N_("The party arrives from “{name}”"), "heading"),
    "joins": Sentence(N_("{who} enters the scene"), "heading", plural=N_("{who} enter the scene")),
    "leaves": Sentence(N_("{who} leaves the scene"), "heading", plural=N_("{who} leave the scene")),
    "side_wins": Sentence(N_("Last side standing: {side}"), "heading"),
    "round_shown": Sentence(N_("For the players, round {value} has begun")),
    "side_wins_shown": Sentence(N_("For the players, the last side standing is {side}")),
    "steps": Sentence(N_("{who} steps to {zone}"), plural=N_("{who} step to {zone}")),
    "mounts": Sentence(N_("{who} mounts"), plural=N_("{who} mount")),
    "dismounts": Sentence(N_("{who} dismounts"), plural=N_("{who} dismount")),
    "casts": Sentence(N_("{who} casts “{name}”{cost}"), plural=N_("{who} cast “{name}”{cost}")),
    "alert": Sentence(N_("{who} is not surprised"), plural=N_("{who} are not surprised")),
    "block_counts": Sentence(N_("{who}'s block of {value} is the total to beat")),
    "misses": Sentence(N_("No hit")),
    "fails": Sentence(N_("It fails")),
    "fate": Sentence(N_("{who}'s fate: {what}")),
    "aspect_removed": Sentence(N_("“{name}” is gone")),
    "hit_waived": Sentence(N_("The hit on {who} is waived")),
    "fate_points_set": Sentence(N_("{who}'s fate points: {value}"), sets_a_value=True),
    "critical": Sentence(
        N_("Critical: {who} has +1 on the next action"),
        "good",
        plural=N_("Critical: {who} have +1 on the next action"),
    ),
    "aspect_on_fighter": Sentence(N_("“{name}” on {whom}"), "good"),
    "aspect_on_zone": Sentence(N_("“{name}” in {zone}"), "good"),
    "aspect_on_scene": Sentence(N_("“{name}” on the scene"), "good"),
    "box_healed": Sentence(
        N_("{who} clears box {value}"), "good", plural=N_("{who} clear box {value}")
    ),
    "heals": Sentence(
        N_("{who} recovers from {name}"), "good", plural=N_("{who} recover from {name}")
    ),
    "hits": Sentence(N_("A hit of {value}"), "harm"),
    "marks_box": Sentence(
        N_("{who} marks box {value}"), "harm", plural=N_("{who} mark box {value}")
    ),
    "marks_mental_box": Sentence(
        N_("{who} marks mental box {value}"), "harm", plural=N_("{who} mark mental box {value}")
    ),
    "takes_consequence": Sentence(
        N_("{who} takes a consequence: {name} ({what})"),
        "harm",
        plural=N_("{who} take a consequence: {name} ({what})"),
    ),
    "taken_out": Sentence(N_("{who} is taken out"), "harm", plural=N_("{who} are taken out")),
    "surprised": Sentence(N_("{who} is surprised"), "harm", plural=N_("{who} are surprised")),
    "companion_is_hit": Sentence(N_("{name} takes {value} of it for {who}"), "harm"),
    "companion_falls": Sentence(N_("{name} is out of the fight"), "harm"),
    "minions_fall": Sentence(N_("{who}: {value} down, {name} standing"), "harm"),
    # These are other ways to tell an event, for those who may not know all of it.
    "narrated_to_some": Sentence(N_("For {whom} alone: {name}"), "heading"),
    "runs_out_of_sight": Sentence(
        N_("{who} runs for somewhere out of sight"),
        "heading",
        plural=N_("{who} run for somewhere out of sight"),
    ),
    "unseen_block_counts": Sentence(N_("Something unseen blocks it, with {value} to beat")),
}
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
    "companion": N_("companion"),
    "companions_skill": N_("the companion's skill"),
    "surprise": N_("surprise"),
    "mounting": N_("mounting"),
    "deed": N_("small deed"),
    "height": N_("height"),
    "boost": N_("FP"),
    "free_tag": N_("“{name}”"),
    "paid_tag": N_("“{name}” (1 FP)"),
    "private_tag": N_("“{name}” (1 FP)"),
    "hidden_tag": N_("“{name}” (hidden)"),
    "unseen_tag": N_("an aspect"),
}


def tell(event: Event) -> Line:
    if event.type == "evening_starts":
        event = event.but(name=day_in_words(event.name))
    sentence = _sentence_for(event)
    template, tone = sentence.text_for(event), sentence.tone
    unnamed = unnamed_place(event.terrain) if event.terrain else _("another zone")
    zone = place_name(event.zone) or unnamed
    text = _(
        template,
        who=event.who or _("someone unseen"),
        whom=event.whom or _("someone unseen"),
        zone=zone,
        name=_(event.name) if event.what == "stock" else event.name,
        cost=" " + _("({n} FP)", n=event.value) if event.value else "",
        side=side_name(event.name),
        skill=skill_name(event.name),
        other_zone=place_name(event.name),
        terrain=terrain_name(event.name),
        what=rule_word(event.what).lower(),
        value=plain(event.value),
        out_of=event.out_of,
        names=_listed(event.names),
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
    if ("who" in event.unseen and not event.who) or _(template).startswith("{zone}"):
        text = text[0].upper() + text[1:]
    clause = _gist(event, text) if rolls else clause
    return Line(text, tone, tuple(rolls), event.ruling, clause, who=event.who)


def _listed(names: tuple[str, ...]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{others} and {last}", others=", ".join(names[:-1]), last=names[-1])


def _sentence_for(event: Event) -> Sentence:
    if event.type == "narrated" and event.whom:
        return sentences()["narrated_to_some"]
    if "zone" in event.unseen and not event.zone:
        return sentences()["runs_out_of_sight"]
    if event.type == "block_counts" and not event.who:
        return sentences()["unseen_block_counts"]
    return sentences()[event.type]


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
    notes = [*tags, *_earlier_dice(side)]
    return f"{total} ({'; '.join(notes)})" if notes else total


def _earlier_dice(side: Sum) -> list[str]:
    """Those that a reroll or a player's own dice have replaced."""
    notes = [
        _("{aspect} rerolls a {old}", aspect=term_name(aspect), old=signed(aspect.value))
        for aspect in side.rerolled
    ]
    if side.dice and side.dice.instead_of is not None:
        notes.append(_("own dice, in place of a {old}", old=signed(side.dice.instead_of)))
    return notes


def sum_in_words(side: Sum) -> str:
    """Such as "Bow 4 + 1 dice − 1 step = 4"."""
    if side.known_total is not None:
        return _total_in_words(side)
    start = f"{skill_name(side.skill) if side.skill else _('difficulty')}\u00a0{plain(side.rank)}"
    parts = [_part(side.dice.total, _("dice"))] if side.dice else []
    parts += [_part(term.value, term_name(term)) for term in side.terms if term.value]
    notes = [term_name(term) for term in side.terms if not term.value]
    notes += _earlier_dice(side)
    total = f"\u00a0=\u00a0{plain(side.total)}" if parts else ""
    return start + "".join(parts) + total + (f" ({'; '.join(notes)})" if notes else "")


def about_to_be_rolled(event: Event) -> str:
    """A draft's sentence, from a roll that has only been previewed. It always names its target."""
    text = tell(event).text
    if event.whom and "{whom}" not in _sentence_for(event).text:
        return _("{action} (on {whom})", action=text, whom=event.whom)
    return text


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


@cache
def sentences() -> dict[str, Sentence]:
    """For every type of event."""
    return _SHARED | map_news.SENTENCES | sentences_of_moves()
