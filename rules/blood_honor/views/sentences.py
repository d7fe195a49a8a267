"""Events as sentences, in the reader's language."""

from collections.abc import Sequence

from bosque import Line, Roll, ToldRoll
from bosque.words.chronicle import Tone
from bosque.words.text import plain, signed
from rules.blood_honor.content import lore
from rules.blood_honor.model.events import Event, Term, Who
from rules.blood_honor.model.state import Date
from rules.blood_honor.play import D6
from rules.blood_honor.risk import pools
from rules.blood_honor.translation import N_, _, ngettext

#: As many as fit across a card of the chronicle.
DICE_A_ROW = 9

REASONS = {
    "start": N_("Opening pool"),
    "joined": N_("Joined the clan"),
    "risk": N_("An honourable risk"),
    "compel": N_("Obeyed a compel"),
    "refused-compel": N_("Refused a compel"),
    "refused-danger": N_("Refused a danger"),
    "shame": N_("Shame"),
    "detail": N_("A detail"),
    "dice": N_("Four dice"),
    "daimyo-tag": N_("Daimyo’s tag"),
    "injury": N_("Injuries tagged"),
    "life": N_("Escaped death"),
    "seppuku": N_("Seppuku"),
    "glory": N_("Wagers traded for Glory"),
    "ruling": N_("Set by the GM"),
}

SENTENCES: dict[str, tuple[Tone, str]] = {
    "declared": ("heading", N_("{what}: {others}")),
    "revealed": ("heading", N_("{what}: the reveal")),
    "called_off": ("plain", N_("The risk is called off.")),
    "gm_narrates": ("harm", N_("Under 10: the GM has Privilege.")),
    "tied": ("plain", N_("A tie: {others}. The GM picks.")),
    "lucky": ("good", N_("{who} is lucky, and rolls the ones again.")),
    "fact": ("good", N_("{who} adds a fact.")),
    "passed": ("plain", N_("{who} passes.")),
    "obeyed": ("heading", N_("{who} obeys a compel.")),
    "resisted": ("heading", N_("{who} refuses a compel.")),
    "shame": ("heading", N_("{who} brings shame on the clan.")),
    "refused_danger": ("heading", N_("{who} refuses a dangerous risk.")),
    "excused": ("good", N_("{who} is beyond reproach: no Honour is lost.")),
    "detail": ("heading", N_("Honour buys a detail.")),
    "awarded": ("heading", N_("Word spreads of {who}.")),
    "glory": ("good", N_("{who} gains {value} Glory in “{text}”.")),
    "reputation_founded": ("good", N_("{who} is now known for “{text}”.")),
    "reputation_raised": ("good", N_("“{text}” rises to rank {now}.")),
    "reputation_cleaned": ("good", N_("“{text}” is clean again.")),
    "reputation_erased": ("plain", N_("{who} is no longer known for “{text}”.")),
    "reputation_forgone": ("plain", N_("{who} has no room for “{text}”.")),
    "stained": ("heading", N_("The Reputation “{text}” of {who} is stained.")),
    "on_guard": ("plain", N_("{who} is on guard.")),
    "off_guard": ("plain", N_("{who} is no longer on guard.")),
    "surprised": ("plain", N_("{who} is taken by surprise.")),
    "hit": ("heading", N_("A hit on {who} ({what})")),
    "missed": ("plain", N_("No blow lands.")),
    "raised": ("harm", N_("{who} raises the injury to rank {now}.")),
    "injured": ("harm", N_("{who} takes an injury of rank {now}.")),
    "helpless": ("harm", N_("{who} takes an injury of rank 5, and lies helpless.")),
    "unhurt": ("good", N_("{who} is unhurt.")),
    "died": ("harm", N_("{who} dies.")),
    "finished": ("heading", N_("{who} is finished off.")),
    "spared": ("plain", N_("{who} is spared.")),
    "shielded": ("good", N_("{who} takes the blow for {others}.")),
    "troop_fell": ("harm", N_("The troops of {who} take the blow, and drop to rank {now}.")),
    "guarding": ("heading", N_("The guards of {who} cover {others}.")),
    "draw_offered": ("plain", N_("{who} offers a draw.")),
    "drawn": ("good", N_("The duel ends in a draw.")),
    "duel_named": ("heading", N_("The duel is remembered as “{text}”.")),
    "draw_refused": ("plain", N_("The draw is refused.")),
    "aims": ("plain", N_("Target of {who}: {others}.")),
    "attacks": ("heading", N_("Attack: {who} against {others}")),
    "holds": ("plain", N_("{who} holds back.")),
    "new_round": ("divider", N_("Mass murder, round {value}")),
    "fight_over": ("divider", N_("The fight is over")),
    "new_scene": ("divider", N_("New scene")),
    "restarted": ("divider", N_("The scene starts again")),
    "new_day": ("divider", N_("Day {value}")),
    "new_chapter": ("divider", N_("Chapter {value}")),
    "healed": ("good", N_("{who}: an injury of rank {value} heals.")),
    "mended": ("good", N_("{who}: an injury drops from rank {value} to {now}.")),
    "refreshed": ("good", N_("{who} gets back: {what}.")),
    "troops_restored": ("good", N_("The troops of {who} are back at rank {now}.")),
    "favoured": ("plain", N_("{who} has one more season action, by the Daimyo’s favour.")),
    "extra_action": ("plain", N_("The ambitious Daimyo gives one more season action.")),
    "extra_espionage": ("plain", N_("The sly Daimyo gives one more espionage action.")),
    "mood": ("plain", N_("This season the mad Daimyo is: {what}.")),
    "clan_founded": ("heading", N_("The {text} clan is founded.")),
    "clan_edited": ("plain", N_("The {text} clan is changed.")),
    "joined": ("heading", N_("{who} swears to serve the clan.")),
    "appeared": ("heading", N_("{who} enters the story.")),
    "left": ("heading", N_("{who} leaves the story.")),
    "tagged": ("heading", N_("{who} gains the tag “{text}”.")),
    "edited": ("plain", N_("The sheet of {who} is changed.")),
    "drops_out": ("plain", N_("{who} can no longer take part.")),
    "wager_again": ("plain", N_("The dice have changed: {who} must wager again.")),
    "fact_struck": ("heading", N_("This is no longer a fact: “{text}”")),
    "wagers_shown": ("heading", N_("The GM now sees sealed wagers and targets.")),
    "wagers_masked": ("heading", N_("The GM no longer sees sealed wagers or targets.")),
    "date_set": ("plain", N_("The date is changed.")),
}
_WHAT = {
    "declared": lore.KINDS,
    "revealed": lore.KINDS,
    "hit": lore.WEAPONS,
    "refreshed": lore.USES,
    "mood": lore.DAIMYOS,
}


def name_of(who: Who) -> str:
    if who.troop == "guards":
        return _("Guards of {name}", name=who.name)
    return _("Ashigaru of {name}", name=who.name) if who.troop else who.name


def quoted(text: str) -> str:
    return _("“{text}”", text=text)


def numbered(risk: int, text: str) -> str:
    return _("No. {n} · {text}", n=risk, text=text)


def season_words(season: int) -> str:
    year, index = divmod(season - 1, len(lore.SEASONS))
    return _("{season} of year {year}", season=_(lore.SEASONS[index]), year=year + 1)


def date_words(date: Date) -> str:
    season = season_words(date.season)
    return _(
        "Day {day} · {season} · Chapter {chapter}",
        day=date.day,
        season=season,
        chapter=date.chapter,
    )


def term_name(term: Term) -> str:
    if term.kind == "reputation":
        return term.name
    if term.name:
        return lore.name_in(lore.VIRTUES if term.kind == "virtue" else lore.ASPECTS, term.name)
    return lore.name_in(lore.SOURCES, term.kind)


def dice_words(count: int) -> str:
    return ngettext("{n} die", "{n} dice", count)


def wager_words(count: int) -> str:
    return ngettext("{n} wager", "{n} wagers", count)


def free_words(count: int) -> str:
    return ngettext("{n} free wager", "{n} free wagers", count)


def _stake_words(wagers: int, free: Sequence[Term]) -> str:
    if not free:
        return wager_words(wagers)
    sources = (lore.name_in(lore.ADVANTAGES, term.name) or _("from the GM") for term in free)
    return _(
        "{wagers} and {free} ({sources})",
        wagers=wager_words(wagers),
        free=free_words(pools.size(free)),
        sources=", ".join(sources),
    )


def terms_words(terms: Sequence[Term]) -> str:
    return ", ".join(f"{term_name(term)} {plain(term.dice)}" for term in terms)


def pool_words(terms: Sequence[Term]) -> str:
    parts = terms_words(terms)
    return f"{dice_words(pools.size(terms))} ({parts})" if parts else dice_words(0)


def _dice(event: Event) -> tuple[ToldRoll, ...]:
    faces = event.faces
    if total := event.typed_total:
        return (ToldRoll(D6, Roll(total=total, typed=True), f"= {total}"),)
    rows = [faces[n : n + DICE_A_ROW] for n in range(0, len(faces), DICE_A_ROW)]
    return tuple(
        ToldRoll(D6, Roll(total=sum(row), faces=row), f"= {sum(faces)}" if n == len(rows) else "")
        for n, row in enumerate(rows, 1)
    )


def _honour(event: Event) -> tuple[Tone, str]:
    pool = _("Honour of {house}", house=event.text) if event.text else _("Honour")
    reason = _(REASONS[event.what])
    why = f"{reason} ({event.who.name})" if event.who.name else reason
    return (
        "good" if event.value > 0 else "harm",
        f"{pool} {signed(event.value)} → {event.now}: {why}",
    )


def _yowamushi(event: Event) -> str:
    killed = _("{who} cuts down {n} yowamushi.", who=name_of(event.who), n=event.value)
    left = ngettext("{n} still stands.", "{n} still stand.", event.now)
    return f"{killed} {left}" if event.now else killed


def _sentence(event: Event) -> tuple[Tone, str]:
    who, wagers = name_of(event.who), wager_words(event.value)
    match event.type:
        case "honour":
            return _honour(event)
        case "narrated":
            return "good", quoted(event.text)
        case "new_season":
            return "divider", season_words(event.value)
        case "rolled":
            stake = _stake_words(event.value, event.free)
            return "plain", f"{who}: {pool_words(event.terms)}, {stake}"
        case "quick_risk":
            dice, stake = dice_words(event.value), _stake_words(event.now, event.free)
            return "heading", _("Quick risk: {dice}, {wagers}", dice=dice, wagers=stake)
        case "season_ends":
            return "heading", _("{season} ends.", season=season_words(event.value))
        case "studied":
            dice = dice_words(event.value)
            return "good", _("{who} knows the ground: {dice} to share.", who=who, dice=dice)
        case "yowamushi":
            return "heading", _yowamushi(event)
        case "used":
            text = ngettext(
                "{who} uses: {what} ({n} use left).",
                "{who} uses: {what} ({n} uses left).",
                event.now,
                who=who,
                what=lore.name_in(lore.USES, event.what),
            )
            return "heading", f"{text} {quoted(event.text)}" if event.text else text
        case "effects":
            return "good", ngettext(
                "Privilege, with {n} effect.", "Privilege, with {n} effects.", event.value
            )
        case "privilege":
            return "good", _("Privilege for {who}, with {wagers}.", who=who, wagers=wagers)
        case "keeps":
            return "plain", _("{who} keeps {wagers}.", who=who, wagers=wagers)
    tone, template = SENTENCES[event.type]
    others = ", ".join(map(name_of, event.others))
    what = lore.name_in(_WHAT.get(event.type, {}), event.what)
    text = _(
        template,
        who=who,
        others=others,
        what=what,
        text=event.text,
        value=event.value,
        now=event.now,
    )
    if event.text and "{text}" not in template:
        is_aspect = event.type in ("obeyed", "resisted")
        text += " " + quoted(lore.name_in(lore.ASPECTS, event.text) if is_aspect else event.text)
    return tone, text


def tell(event: Event) -> Line:
    tone, text = _sentence(event)
    if event.risk:  # Or it would go under the last heading, which may be another risk's.
        tone, text = tone if tone == "divider" else "heading", numbered(event.risk, text)
    return Line(text, tone, _dice(event), event.ruling)
