"""A seat's hand, the table and the game's questions, on a phone."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from bosque import Action, Move, Option, Seat, Table
from bosque.simulation.autoplay import bot_move
from rules.samurai_sword.actions import Ready
from rules.samurai_sword.bot.hints import Hint, hint_at
from rules.samurai_sword.content.cards import AIMED, CARDS, card_name, card_text
from rules.samurai_sword.content.characters import ability, full_resilience
from rules.samurai_sword.content.roles import role_name, team_name
from rules.samurai_sword.prompts.prompt import HandCard, Pick, Reply, SwordPrompt, prompt
from rules.samurai_sword.turn.combat import difficulties
from rules.samurai_sword.views.names import full_name, name_at
from rules.samurai_sword.views.primer import primer
from rules.samurai_sword.views.reference import reference
from rules.samurai_sword.views.view import View, view
from ui.samurai_sword.translation import _, ngettext
from ui.web.blocks import Block, Buttons, Facts, Page, Story, Tab, Words
from ui.web.phone import Phone, confirming

AskForHint = Literal["hint"]


class SwordPhone(Phone):
    """A card is picked up, and then aimed. Only the large button plays it."""

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table, seat)
        self._own, self._pick = int(seat or 0), Pick()
        #: The prompt that the pick was made for.
        self._picked_for: str | None = None
        self._hint: Hint | None = None

    def answer(self, reply: Reply | AskForHint, typed: dict[str, str]) -> Move | None:
        if isinstance(reply, Action):
            return Move(reply)
        if isinstance(reply, Pick):
            self._pick, self._hint = reply, None
        else:  # The hint's card is picked up and aimed, so the large button follows it.
            self._hint = hint_at(self.table, self._own)
            move = self._hint and self._hint.move
            self._pick = Pick(getattr(move, "card", None), getattr(move, "target", None))
        self._picked_for = self.table.prompt_id(self.seat)
        return None

    def usual_answer(self) -> Action:
        if self._own in self.table.state.reading:
            return Ready(seat=self._own)
        move: Action = bot_move(self.table)
        return move

    def page(self) -> Page:
        seen = view(self.table.state, self._own)
        own = seen.seats[self._own]
        is_asked = seen.turn == self._own and not (seen.over or seen.reading)
        if self._picked_for != self.table.prompt_id(self.seat):
            self._hint = None
        if self._picked_for != self.table.prompt_id(self.seat) or self._pick.card not in own.hand:
            self._pick = Pick()
        asked = prompt(seen, self._own, Pick(self._pick.card))
        winner = seen.winner and _("Winner: {team}", team=team_name(seen.winner))
        if self._own in seen.reading:
            blocks, foot = (
                _briefing(seen, asked),
                [replace(asked.moves[0], id="confirm")],
            )
        else:
            blocks, foot = self._play(seen, asked), self._foot(seen, asked)
        if is_asked and not (self._hint or self._pick.card):
            foot.insert(0, Option[Any]("hint", _("Hint"), "hint"))
        return Page(
            name_at(seen, self._own),
            [
                Tab("play", _("Play"), list(blocks), foot),
                Tab("table", _("Table"), list(self._table(seen))),
                Tab("rules", _("Rules"), list(_rules(seen))),
                self.chronicle(),
            ],
            role_name(own.role, own.stars) if own.role else "",
            _("♥ {left} · Honor {honour}", left=own.resilience, honour=own.honour),
            winner or (_("Your turn") if is_asked and seen.phase == "play" else asked.question),
            is_harm=is_asked and seen.phase in ("answer", "bushido"),
        )

    def _play(self, seen: View, asked: SwordPrompt) -> Iterator[Block]:
        card, count = self._pick.card, len(seen.seats)
        order = [(self._own + n) % count for n in range(card != "bushido", count)]
        yield Buttons([self._seat(seen, asked, seat) for seat in order], "tiles")
        yield Story(self.story()[:1])
        picked = (each for each in asked.hand if each.card == card)
        about = next((f"{each.about}\n{each.closed}".strip() for each in picked), "")
        if self._hint:  # It goes with the hand, which stays in sight.
            about = f"{self._hint.advice}\n{self._hint.reason}"
        if not asked.hand:
            yield Words(about)
        yield Buttons([self._card(each) for each in asked.hand], "cards", about)

    def _seat(self, seen: View, asked: SwordPrompt, seat: int) -> Option[Reply]:
        player, aim = seen.seats[seat], self._aim(asked, seat)
        role = f" · {role_name(player.role, player.stars)}" if player.role else ""
        far = difficulties(seen, self._own).get(seat)
        reach = _("Difficulty {n}", n=far.total) if far else _("Harmless") * player.harmless
        return Option(
            f"seat.{seat}",
            full_name(seen, seat) + role,
            Pick(self._pick.card, seat) if aim else None,
            is_chosen=seat == self._pick.target if aim else None,
            about=_standing(seen, seat),
            cost=aim.cost if aim and aim.cost else reach,
            closed=aim.closed if aim else "",
        )

    def _aim(self, asked: SwordPrompt, seat: int) -> Option[Reply] | None:
        return asked.choices[seat] if asked.choices and self._pick.card in AIMED else None

    def _card(self, held: HandCard) -> Option[Reply]:
        """One that can't be played is still picked up, to be read."""
        about = CARDS[held.card]
        kinds = {"weapon": _("Weapon"), "property": _("Property"), "action": _("Action")}
        return Option(
            f"{held.id}.{about.kind}" + ".idle" * bool(held.closed),
            held.text + f" ×{held.copies}" * (held.copies > 1),
            Pick() if held.card == self._pick.card else Pick(held.card),
            is_chosen=held.card == self._pick.card,
            cost=f"{about.reach} / {about.wounds}" if about.reach else "",
            about=kinds[about.kind],
        )

    def _foot(self, seen: View, asked: SwordPrompt) -> list[Option[Any]]:
        pick, moves = self._pick, [each for each in asked.moves if each.id != "play"]
        held = next((each for each in asked.hand if each.card == pick.card), None)
        if held is None or held.closed or held.reply is None:
            return [replace(x, id="confirm") if x.id == "answer" else x for x in moves]
        moves = [each for each in moves if each.id != "answer"]
        if isinstance(held.reply, Action):
            verb = {
                "play": _("Play {card}", card=held.text),
                "discard": _("Discard {card}", card=held.text),
            }
            return [
                *moves,
                confirming(verb.get(seen.phase, _("Give up {card}", card=held.text)), held.reply),
            ]
        aim = None if pick.target is None else self._aim(asked, pick.target)
        if aim is None or pick.target is None:
            return [*moves, confirming(_("On whom?"), None, closed=_("Pick a seat."))]
        if isinstance(aim.reply, Pick):
            return [
                Option(
                    "confirm",
                    _("What does {who} lose?", who=name_at(seen, pick.target)),
                    options=prompt(seen, self._own, pick).moves,
                )
            ]
        return [*moves, confirming(f"{held.text} → {name_at(seen, pick.target)}", aim.reply)]

    def _table(self, seen: View) -> Iterator[Block]:
        for seat in sorted(range(len(seen.seats)), key=lambda seat: seat != self._own):
            player = seen.seats[seat]
            role = role_name(player.role, player.stars) if player.role else _("Unknown role")
            rows = [(role, _standing(seen, seat)), ("", ability(player.character, seen.variant))]
            rows += ((card_name(card), card_text(card)) for card in dict.fromkeys(player.in_play))
            yield Facts(full_name(seen, seat), rows)
        yield Words(_("Cards in the deck: {n}", n=len(seen.deck)), "dim")


def _primer(seen: View) -> Iterator[Block]:
    yield Words(_("How to play"), "title")
    for topic in primer(seen):
        yield Words(topic.title, "heading")
        yield Words(topic.text)


def _briefing(seen: View, asked: SwordPrompt) -> Iterator[Block]:
    yield from map(Words, asked.hint.splitlines())
    yield from _primer(seen)


def _rules(seen: View) -> Iterator[Block]:
    yield from _primer(seen)
    yield Words(f"{_('Cards')} ({_('discarded / copies')})", "title")
    for chapter in reference(seen):
        yield Words(chapter.title, "heading")
        yield Words(chapter.text, "dim")
        rows = [(" · ".join(filter(None, (x.name, x.aside))), x.text) for x in chapter.entries]
        yield Facts("", rows)


def _standing(seen: View, seat: int) -> str:
    player = seen.seats[seat]
    left = f"{player.resilience}/{full_resilience(player.character, seen.variant)}"
    parts = [
        _("♥ {left} · Honor {honour}", left=left, honour=player.honour),
        ngettext("{n} card", "{n} cards", len(player.hand)),
        *(card_name(card) + f" ×{n}" * (n > 1) for card, n in Counter(player.in_play).items()),
    ]
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)
