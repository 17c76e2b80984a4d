"""Every exercise and prediction that this kernel knows: the course's and a teacher's own."""

from typing import Protocol, TypeVar

from labutils.work import journal


class Item(Protocol):
    name: str
    lesson: str | None


Kind = TypeVar("Kind", bound=Item)

known: list[Item] = []  # in the order of their declarations
met: list[Item] = []  # those that this notebook has asked for, shown or checked


def add(item: Item) -> None:
    known.append(item)


def meet(item: Item) -> None:
    if item not in met:
        met.append(item)
        journal.tell_followers()


def by_name(kind: type[Kind]) -> dict[str, Kind]:
    """Return the items of one kind. Of two with one name, the later replaces the earlier."""
    return {item.name: item for item in known if isinstance(item, kind)}
