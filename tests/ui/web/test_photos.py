"""What the GM's computer keeps of a photo that a phone sends."""

from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from bosque import Filled, RuleError, Table
from rules.espiritu.making.guide import Write
from ui.web.phone import phone_for
from ui.web.photos import MOST_PHOTOS, PHOTO_SIDE, photo_from


def jpeg(side, **more):
    Image.effect_noise((side, side), 50).save(file := BytesIO(), "jpeg", **more)
    return file.getvalue()


def sent(data):
    return b64encode(data).decode()


def test_only_a_photos_pixels_are_kept():
    assert b"Kitchen" not in photo_from(sent(jpeg(64, comment="Kitchen")))


@pytest.mark.parametrize(
    "text",
    ["", "no base 64", sent(b"words"), sent(jpeg(64)[:900]), sent(jpeg(PHOTO_SIDE + 1))],
    ids=["empty", "garbled", "no picture", "cut short", "not shrunk"],
)
def test_a_bad_photo_is_refused_in_plain_words(text):
    with pytest.raises(RuleError, match="Pick it again"):
        photo_from(text)


def test_a_seat_can_send_only_so_many():
    table = Table.new({"game": "espiritu"})
    table.do({"type": "open_seat"})
    phone, reply = phone_for(table.at_seat("elf-1"), "elf-1"), Filled(Write("portrait"), "")
    for _photo in range(MOST_PHOTOS):
        phone.answer(reply, {"elf.photo": sent(jpeg(8))}).play(table, "elf-1")
    with pytest.raises(RuleError, match="too many photos"):
        phone.answer(reply, {"elf.photo": sent(jpeg(8))})
