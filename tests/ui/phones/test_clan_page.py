"""A samurai's page as data, with no window and no browser."""

import json
import random
import re

import pytest

from bosque import Blank, RuleError
from bosque.prompting.prompts import every_option
from tests.rules.blood_honor.meddling import opening
from tests.rules.blood_honor.story import Story, samurai
from tests.rules.blood_honor.test_several_risks import forum
from ui.blood_honor.phone.samurai import SamuraiPhone
from ui.web import conformance
from ui.web.blocks import Buttons, Words
from ui.web.page_data import PageData


def test_every_prompt_is_on_the_phone_with_several_risks_and_a_meddling_gm(monkeypatch):
    monkeypatch.setattr(conformance, "play", forum)
    monkeypatch.setattr(conformance, "STEPS", 10)
    conformance.every_prompt_is_on_the_phone(opening().export(), 1)


def tap(phone, reply, typed):
    if move := phone.answer(reply, typed):
        move.play(phone.table, phone.seat)
        phone.played(move)


@pytest.mark.parametrize("kind", ["contested", "duel", "mass_murder"])
def test_whatever_a_page_offers_is_accepted_and_no_page_names_a_key(kind):
    table, chance = opening(), random.Random(kind)
    who = ["a", "b", "a+troops"] if kind == "mass_murder" else ["a", "b"]
    table.do({"type": "declare", "kind": kind, "who": who, "virtue": "prowess"})
    phones, stages = [SamuraiPhone(table, seat) for seat in "ab"], set()
    for _step in range(40):
        stages.add(table.state.risk and table.state.risk.stage)
        awaited = [each for each in phones if each.is_awaited()]
        if not awaited:
            table.do(table.options()[-1])
            continue
        phone = chance.choice(awaited)
        assert not re.search(r"(?i)\b(enter|click)\b", json.dumps(PageData(phone.page()).data))
        asked = phone.answering.prompt
        options = [x for x in every_option(asked.options) if x.reply and not x.closed]
        typed = {x.id: "Words" for x in options if isinstance(x, Blank) and x.kind == "words"}
        options = [each for each in options if not isinstance(each, Blank)]
        if asked.confirm and chance.random() < 0.6:
            options = [asked.confirm]
        tap(phone, chance.choice(options).reply, typed)
        if phone.picked:
            tap(phone, phone.page().tabs[0].foot[-1].reply, {})
    assert len(stages) > 1


def test_a_blow_is_answered_at_the_top_and_takes_a_second_tap():
    story = Story(samurai("a"), samurai("b"))
    story.roll("strike", b=(0, [6, 6]), a=(0, [1]))
    story.do("outcome", struck=["a"])
    phone, honour = SamuraiPhone(story.table, "a"), story.honour
    first = next(each for each in phone.page().tabs[0].blocks if not isinstance(each, Words))
    assert isinstance(first, Buttons)
    assert [each.id for each in first.options] == ["answer.honour", "answer.take"]
    tap(phone, first.options[0].reply, {})
    assert story.honour == honour
    cancel, confirm = phone.page().tabs[0].foot
    assert (cancel.text, confirm.text) == ("Cancel", "1 Honour: rank 5 injury")
    tap(phone, confirm.reply, {})
    assert story.honour == honour - 1


def test_words_over_the_limit_are_refused_by_the_name_of_their_box():
    story = Story(samurai("a"))
    story.roll("simple", a=(2, [6, 6]))
    phone = SamuraiPhone(story.table, "a")
    with pytest.raises(RuleError, match="“A new Reputation” holds 200"):
        tap(phone, phone.answering.prompt.confirm.reply, {"new_reputation": "x" * 201})


def test_the_gms_notes_on_a_samurai_are_not_on_their_phone():
    story = Story(samurai("a", notes="A traitor"))
    assert "A traitor" not in json.dumps(PageData(SamuraiPhone(story.table, "a").page()).data)
