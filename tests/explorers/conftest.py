import pytest

from labutils.live.picture import Room
from labutils.live.view import View
from tests.explorers.page import ROOM


@pytest.fixture(autouse=True)
def _no_room_left_from_another_test(monkeypatch):
    monkeypatch.setattr(View, "last_room", Room(**ROOM))
