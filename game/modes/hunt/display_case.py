"""What a hunt has on show, and the pace at which new finds come out."""

from engine.objects import Growth
from game.board.finds import Find
from game.modes.hunt.belt import Belt
from game.modes.hunt.expedition import Expedition
from game.modes.hunt.spotlight import Spotlight
from game.panels.cards import Cards
from game.services.services import Services

SHELVES = {
    "all": "All",
    "ship": "Ships",
    "oscillator": "Oscillators",
    "still": "Still lifes",
    "growth": "Growing",
}

_DROP_SECONDS = 0.3  # between two new cards
_DROPS_BEHIND = 20  # with more waiting, several come at once
_SHIPS_BEHIND = 6  # with more waiting, not each gets its fanfare


class DisplayCase:
    """The belt, the spotlight and the cards. Finds come in bursts, and are let out one by one."""

    def __init__(self, services: Services, expedition: Expedition) -> None:
        self._services, self._expedition = services, expedition
        self.belt, self.spotlight, self.cards = Belt(expedition.rules), Spotlight(), Cards()
        self.shelf = "all"
        self.shelves: dict[str, list[Find]] = {name: [] for name in SHELVES}
        self._shelved: object = None
        self._since_drop = 0.0

    def update(self, seconds: float, may_move_on: bool) -> None:
        """`may_move_on` unless the player is about to act on what is in the spotlight."""
        expedition = self._expedition
        if expedition.soup is not None:
            self.belt.next_soup, expedition.soup = expedition.soup, None
        if expedition.is_wanted:
            self.belt.update(seconds)
        self._since_drop += seconds
        if self._since_drop > _DROP_SECONDS:
            self._since_drop = 0
            self._announce(may_move_on and not self.spotlight.is_chosen)
        self._shelve()
        self.cards.update(seconds)
        self.spotlight.update(seconds, self.cards.shown, may_move_on)

    def _announce(self, has_spotlight: bool) -> None:
        waiting = self._expedition.unannounced
        ships = [find for find in waiting if find.kind == "ship"]
        others = [find for find in waiting if find.kind != "ship"]
        coming = ships[:-_SHIPS_BEHIND] + others[-1 - len(others) // _DROPS_BEHIND * 3 :]
        if ships and not self.spotlight.is_celebrating:
            coming.append(ships[-1])
            self._services.sound("ship")
            if has_spotlight:
                self.spotlight.show(ships[-1], is_event=True)
        elif any(find.kind != "still" for find in coming):
            self._services.sound("find")
        for find in coming:
            self.cards.drop_in(find)
        codes = {find.code for find in coming}
        waiting[:] = [find for find in waiting if find.code not in codes]

    def _shelve(self) -> None:
        collection, waiting = self._expedition.collection, self._expedition.unannounced
        if self._shelved == (conditions := (collection, len(collection.ranked), [*waiting])):
            return
        self._shelved, hidden = conditions, set(waiting)
        self.shelves = {name: [] for name in SHELVES}
        for find in collection.ranked:
            if find not in hidden:
                self.shelves["growth" if isinstance(find, Growth) else find.kind].append(find)
        self.shelves["all"] = [f for f in collection.ranked if f not in hidden and not isinstance(f, Growth)]
