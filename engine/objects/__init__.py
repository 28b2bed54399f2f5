"""Objects: separating, proving and naming what lives on a field, and hunting for more.

Cells are only ever stepped by the automata's own kernels. From the bottom up:

    shape, sample, history      a few cells, and what they do alone
    separate, naming, lab       one object or several, and what each is called
    clusters, tray, sift        a whole field's isolated objects, in bulk
    surroundings, growth, field the objects amid activity; what keeps growing
    census, object, shelf       what is found, and what is known already
    soups, search, hunt, dice   hunting through soups, and through rules
"""

from engine.objects.census import Census
from engine.objects.dice import Roll, roll
from engine.objects.field import GLANCE, THOROUGH, Sighting, Survey, object_at, survey
from engine.objects.hunt import hunt_rule
from engine.objects.object import Growth, Object
from engine.objects.search import Haul, search_soups, verdict_on
from engine.objects.shelf import as_object, stamps_for

__all__ = [
    "GLANCE",
    "THOROUGH",
    "Census",
    "Growth",
    "Haul",
    "Object",
    "Roll",
    "Sighting",
    "Survey",
    "as_object",
    "hunt_rule",
    "object_at",
    "roll",
    "search_soups",
    "stamps_for",
    "survey",
    "verdict_on",
]
