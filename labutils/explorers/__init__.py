"""Figures that answer the mouse, a finger and the keyboard, and the parts for making a new one."""

from labutils.explorers.base import Explorer
from labutils.explorers.editor import PointEditor, PointState
from labutils.explorers.points import Points
from labutils.explorers.settings import Choice, Range, Setting
from labutils.live.controls import Button
from labutils.live.gestures import Gestures, Handle

__all__ = [
    "Button",
    "Choice",
    "Explorer",
    "Gestures",
    "Handle",
    "PointEditor",
    "PointState",
    "Points",
    "Range",
    "Setting",
]
