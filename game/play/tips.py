"""Tips that are given a few times, and then never again."""

from enum import Enum

from game.play.storage.kinds import TIP, key_for
from game.play.storage.store import Store


class Tip(Enum):
    """Each value is the name under which the tip is counted, and how often it is given."""

    PAIRING_THE_STOCK = ("stock", 3)
    KEEPING_SAVES = ("keeping", 1)


def take_turn(store: Store, tip: Tip) -> bool:
    """Whether `tip` should be given now. If so, it is counted as given."""
    name, most = tip.value
    key = key_for(TIP, name)
    is_due = (store.read(key) or 0) < most
    if is_due:
        store.update(key, lambda given: (given or 0) + 1)
    return is_due
