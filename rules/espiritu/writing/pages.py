"""The campaign's own pages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal
from uuid import uuid4

from bosque.model import Id
from bosque.storage.documents import Document
from bosque.words.text import fresh_id
from rules.espiritu.model.campaign_state import NotebookPage
from rules.espiritu.model.cast import CampaignAction, ElvenCampaign, checked_seats

PAGE = "page:"


def as_page(document: Document) -> NotebookPage:
    return NotebookPage.model_construct(
        title=document.title,
        text=document.text,
        shared=document.shared,
        seen_by=document.seen_by,
        removed=document.removed,
        former_titles=tuple(document.data.get("former_titles", ())),
        is_recap=bool(document.data.get("is_recap")),
    )


def pages(campaign: ElvenCampaign) -> dict[str, NotebookPage]:
    """By their ids, the removed among them."""
    ids = (id for id in campaign.document_ids if id.startswith(PAGE))
    return {id.removeprefix(PAGE): as_page(campaign.document(id)) for id in ids}


def _write(campaign: ElvenCampaign, id: str, page: NotebookPage) -> None:
    old = as_page(campaign.document(PAGE + id))
    titles = dict.fromkeys((*old.former_titles, *page.former_titles, old.title))
    former = [title for title in titles if title and title != page.title]
    data = {"former_titles": former, "is_recap": old.is_recap or page.is_recap}
    campaign.write(
        PAGE + id,
        title=page.title,
        text=page.text,
        shared=page.shared,
        seen_by=page.seen_by,
        removed=page.removed,
        data={name: value for name, value in data.items() if value},
    )


def add_pages(campaign: ElvenCampaign, added: Mapping[str, NotebookPage]) -> None:
    """None takes the place of a page that is there, and none is there twice."""
    known = pages(campaign) if added else {}
    said = {(page.title, page.text) for page in known.values() if not page.removed}
    taken = {*known, *added}
    for id, page in added.items():
        if (page.title, page.text) not in said:
            free = fresh_id(id, taken, "page") if id in known else id
            taken.add(free)
            _write(campaign, free, page)


def new_page(
    campaign: ElvenCampaign, title: str, text: str = "", *, is_recap: bool = False
) -> WritePage:
    """Its id reaches the players once it is shared, so it tells of no title and no count."""
    id = fresh_id(f"page-{uuid4().hex[:8]}", pages(campaign))
    return WritePage(id=id, page=NotebookPage(title=title, text=text, is_recap=is_recap))


class WritePage(CampaignAction):
    type: Literal["write_page"] = "write_page"
    id: Id
    page: NotebookPage

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        seats = checked_seats(campaign, self.page.seen_by)
        _write(campaign, self.id, self.page.but(seen_by=seats))
