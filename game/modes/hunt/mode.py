from functools import partial

from engine import AUTOMATA
from engine.rules import Rules
from game.board.finds import Find
from game.commands.dice import roll_then
from game.commands.table import commands_of
from game.dialogs.form import Form
from game.modes.hunt.collections import Collections
from game.modes.hunt.display_case import DisplayCase
from game.modes.hunt.expedition import Expedition
from game.modes.hunt.screen import HuntScreen
from game.services.mode import Mode
from game.services.services import Services
from game.ui.page import Page

command = commands_of("The hunt")

_ON_THE_SPOTLIGHT = "name_find", "stamp_find", "open_find", "record_find"
_LINGERING = 10  # seconds for which a resting pointer or focus holds the spotlight


class Hunt(Mode):
    """Hunting under one rule, with every find on a living card."""

    def __init__(self, services: Services, rules: Rules, is_kept: bool = True) -> None:
        """Unless it `is_kept`, its collection is in memory only."""
        self.services, self._is_kept = services, is_kept
        self._set_out(rules)

    def _set_out(self, rules: Rules, creature: Find | None = None) -> None:
        self.expedition = Expedition(self.services, rules, self._is_kept, creature)
        self.case = DisplayCase(self.services, self.expedition)

    def change_rules(self, rules: Rules, creature: Find | None = None) -> None:
        if rules != self.expedition.rules:
            self.expedition.stop()
            self._set_out(rules, creature)

    def add_screen(self, page: Page) -> None:
        HuntScreen(page, self.services, self.expedition, self.case).add()

    def update(self, seconds: float, is_held: bool) -> None:
        self.expedition.update(seconds)
        if not is_held:
            self.case.update(seconds, may_move_on=not self._is_aiming)

    @property
    def _is_aiming(self) -> bool:
        """Whether the player is on a button that acts on the spotlight's find."""
        interface = self.services.interface
        aim = interface.widget_at(interface.pointer) if interface.pointer else interface.focus
        return bool(aim and aim.call and aim.call[0] in _ON_THE_SPOTLIGHT and interface.resting < _LINGERING)

    def keep_work(self) -> None:
        self.expedition.stop()

    def back(self) -> bool:
        self.leave_hunt()
        return True

    @command("Leave the hunt")
    def leave_hunt(self, /) -> None:
        self.services.modes.pop()

    @command("Pause or go on", "p space", "start")
    def pause_hunt(self, /) -> None:
        self.expedition.is_wanted = not self.expedition.is_wanted

    @command("A new rule with a creature", "d", "y")
    def hunt_new_rule(self, /, nearby: bool = False) -> None:
        roll_then(
            self.services,
            self.expedition.rules,
            nearby,
            lambda found: self.change_rules(found.rules, found.creature),
        )

    @command("A nearby rule with a creature", "shift+d", "x")
    def hunt_nearby_rule(self, /) -> None:
        self.hunt_new_rule(nearby=True)

    @command("Your collection, by rule", "c")
    def show_collections(self, /) -> None:
        self.expedition.save()
        self.services.open_dialog(Collections(self.services))

    @command("See these finds, and hunt for more", in_dialogs=True)
    def hunt_again(self, /, rules: Rules) -> None:
        self.services.close_dialogs()
        self.change_rules(rules)

    @command("Show these")
    def show_shelf(self, /, shelf: str) -> None:
        self.case.shelf, self.case.cards.page_number = shelf, 0

    @command("Turn the page")
    def turn_cards(self, /, way: int) -> None:
        self.case.cards.turn(way)

    @command("Next page", "pagedown", "rightshoulder")
    def next_cards(self, /) -> None:
        self.turn_cards(1)

    @command("Previous page", "pageup", "leftshoulder")
    def previous_cards(self, /) -> None:
        self.turn_cards(-1)

    @command()
    def choose_find(self, /, code: str) -> None:
        """It stays in the spotlight until it is chosen again."""
        spotlight = self.case.spotlight
        if find := self.expedition.collection.finds.get(code):
            spotlight.is_chosen = not (spotlight.is_chosen and spotlight.find is find)
            spotlight.show(find)

    @command("Give it a name")
    def name_find(self, /, find: Find) -> None:
        expedition = self.expedition
        fields = {"Name": expedition.collection.names.get(find.code, "")}
        form = Form(
            "Name your find", fields, {"Name it": partial(expedition.name, find)}, note=find.description
        )
        self.services.open_dialog(form)


@commands_of("Rules")("Hunt for creatures", "u", brings_a_world=True)
def hunt(services: Services, /) -> None:
    rules = [mode.board.world.rules for mode in services.modes if mode.board]
    if not services.modes.return_to(Hunt):
        services.modes.push(Hunt(services, rules[-1] if rules else AUTOMATA["pivot"].default_rules))
