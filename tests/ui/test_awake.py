"""Staying awake, against wakepy's own stand-ins for a desktop."""

import threading

import pytest
import wakepy

from tools.browser import until
from ui.awake import Awake


def holders():
    return [thread for thread in threading.enumerate() if thread.name == "awake"]


@pytest.mark.parametrize(
    ("keeps_screen_on", "mode"), [(False, "keep.running"), (True, "keep.presenting")]
)
def test_the_desktop_is_asked_once_until_it_is_released(qapp, keeps_screen_on, mode):
    def held():
        return [each.name for each in wakepy.global_modes() if each.active]

    until(lambda: not holders())
    awake = Awake(keeps_screen_on=keeps_screen_on)
    awake.keep()
    awake.keep()
    until(lambda: held() == [mode])
    awake.release()
    until(lambda: held() == [])


@pytest.mark.filterwarnings("error")
def test_a_desktop_with_no_way_to_do_it_says_nothing(monkeypatch, capfd, caplog):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "yes")
    awake = Awake()
    awake.keep()
    awake.release()
    for thread in holders():
        thread.join()
    assert (capfd.readouterr().err, caplog.text) == ("", "")
