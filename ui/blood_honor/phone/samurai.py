"""One samurai's page: their prompt, and what there is to read."""

from collections.abc import Iterator

from rules.blood_honor.content import lore
from rules.blood_honor.model.state import State
from rules.blood_honor.seats.asking import in_view
from rules.blood_honor.seats.draft import Draft
from rules.blood_honor.seats.secrets import as_known_to
from rules.blood_honor.seats.sections import SeatPrompt, Section
from ui.blood_honor.phone import reading
from ui.blood_honor.translation import _
from ui.web.blocks import Block, Look, Page, Story, Tab, Words
from ui.web.phone import Phone
from ui.web.prompt_blocks import offered


def _section(section: Section) -> Iterator[Block]:
    look: Look = "list" if section.is_explained else "chips"
    if not section.options:
        yield Words(section.title, "heading")
    yield from offered(section.options, look, section.title)
    yield from (Words(note, "dim") for note in section.notes)


class SamuraiPhone(Phone):
    def page(self) -> Page:
        state, seat, asked = (
            as_known_to(self.table.state, self.seat),
            str(self.seat),
            self.answering.prompt,
        )
        assert isinstance(asked, SeatPrompt)
        honour = _("Honour: {n}", n=state.honour)
        shared = [Tab("clan", _("Clan"), list(reading.clan(state))), self.chronicle()]
        if seat in state.drafts.recruits:
            name = state.drafts.recruits[seat].name or _("A new samurai")
            return Page(name, [self._play(asked), *shared], figure=honour, banner=asked.question)
        own, state = state.character(seat), in_view(state, seat, self.answering.draft or Draft())
        sheet = Tab("sheet", _("Sheet"), list(reading.sheet(own)))
        return Page(
            own.name,
            [self._play(asked, state), sheet, *shared],
            subtitle=lore.name_in(lore.GIRI, own.giri or ""),
            figure=honour,
            banner=asked.question,
            is_harm=bool(state.blows) and state.blows[0].target == seat,
        )

    def _play(self, asked: SeatPrompt, state: State | None = None) -> Tab:
        """What is asked comes first. The warning goes under it, so that no control moves."""
        risk = state.risk if state else None
        blocks: list[Block] = [
            Words(risk.about if risk else "", "title"),
            Words(asked.hint, "good"),
        ]
        for section in asked.main:
            blocks += _section(section)
        blocks.append(Words(asked.warning, "harm"))
        blocks += (Words(note, "dim") for note in asked.notes)
        if state and risk:
            blocks.append(reading.rollers(state, risk))
        if state and not (risk and risk.stage == "staking") and not asked.confirm:
            blocks.append(Story(self.story()[:1]))
        for section in asked.extras:
            blocks += _section(section)
        return Tab("play", _("Play"), blocks, self.foot(asked, *asked.moves))
