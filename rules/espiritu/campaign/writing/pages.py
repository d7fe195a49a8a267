"""The campaign's own pages."""

from collections.abc import Mapping
from uuid import uuid4

from bosque.storage.documents import Document
from bosque.text import fresh_id
from rules.espiritu import actions
from rules.espiritu.campaign.cast import ElvenCampaign, checked_seats
from rules.espiritu.campaign.records import Page

PAGE = "page:"


def as_page(document: Document) -> Page:
    return Page.model_construct(
        title=document.title,
        text=document.text,
        shared=document.shared,
        seen_by=document.seen_by,
        removed=document.removed,
        former_titles=tuple(document.data.get("former_titles", ())),
    )


def pages(campaign: ElvenCampaign) -> dict[str, Page]:
    """By their ids, the removed among them."""
    ids = (id for id in campaign.document_ids if id.startswith(PAGE))
    return {id.removeprefix(PAGE): as_page(campaign.document(id)) for id in ids}


def _write(campaign: ElvenCampaign, id: str, page: Page) -> None:
    old = as_page(campaign.document(PAGE + id))
    titles = dict.fromkeys((*old.former_titles, *page.former_titles, old.title))
    former = [title for title in titles if title and title != page.title]
    campaign.write(
        PAGE + id,
        title=page.title,
        text=page.text,
        shared=page.shared,
        seen_by=page.seen_by,
        removed=page.removed,
        data={"former_titles": former} if former else {},
    )


def write_page(campaign: ElvenCampaign, action: actions.WritePage) -> None:
    seats = checked_seats(campaign, action.page.seen_by)
    _write(campaign, action.id, action.page.but(seen_by=seats))


def add_pages(campaign: ElvenCampaign, added: Mapping[str, Page]) -> None:
    """None takes the place of a page that is there, and none is there twice."""
    known = pages(campaign) if added else {}
    said = {(page.title, page.text) for page in known.values() if not page.removed}
    taken = {*known, *added}
    for id, page in added.items():
        if (page.title, page.text) not in said:
            free = fresh_id(id, taken, "page") if id in known else id
            taken.add(free)
            _write(campaign, free, page)


def new_page(campaign: ElvenCampaign, title: str, text: str = "") -> actions.WritePage:
    """Its id reaches the players once it is shared, so it tells of no title and no count."""
    id = fresh_id(f"page-{uuid4().hex[:8]}", pages(campaign))
    return actions.WritePage(id=id, page=Page(title=title, text=text))
