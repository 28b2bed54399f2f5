"""What the planes left by a Pocket step mean. `after` is the world that took the step."""

from typing import Any

import numpy as np

from engine.bits.plane import Coordinates, Plane
from engine.evidence import Layer, Phase, life_layers
from engine.pocket.contents import Numbers
from engine.pocket.rules import step_towards
from engine.world import World


def after_ingestion(after: World[Any]) -> Plane:
    return after.field - after.plane("deployed")


def swallowed(after: World[Any]) -> Plane:
    return after.plane("proposing") - after_ingestion(after)


def refused(after: World[Any]) -> Plane:
    return after.plane("proposing") & after_ingestion(after)


def failed_claimants(after: World[Any]) -> Plane:
    return after.plane("claimant") - after.plane("immune")


def towards_host(after: World[Any], xs: Coordinates, ys: Coordinates) -> Numbers:
    """For each of these lone cells, the direction of its one neighbor."""
    lived = after.plane("lived")
    return np.asarray(
        np.argmax([lived.at(*step_towards(xs, ys, direction)) for direction in range(8)], axis=0)
    )


def phases(before: World[Any], after: World[Any]) -> list[Phase]:
    lived, saved, proposing = after.plane("lived"), after.plane("saved"), after.plane("proposing")
    born, dies = life_layers(before.field, lived - saved)
    ingested, eaten = after_ingestion(after), swallowed(after)
    decided = born, dies, Layer("Not counted", "violet", before.field - after.plane("counted"))
    committed = born, Layer("Saved by immunity", "gold", saved), Layer("Died", "coral", before.field - lived)
    proposed = (
        Layer("Proposes", "cyan", proposing),
        Layer("Mutual pair", "blue", after.plane("lone") - proposing),
    )
    taken = (
        Layer("Swallowed", "cyan", eaten),
        Layer("Swallows", "gold", eaten.grown() & ingested),
        Layer("No room", "coral", refused(after)),
    )
    released = (
        Layer("Released", "cyan", after.plane("deployed")),
        Layer("Lets one out", "gold", after.plane("immune")),
        Layer("Tied square", "coral", after.plane("tied")),
        Layer("Cannot release", "blue", failed_claimants(after)),
    )
    fields = before.field, lived, lived, ingested, after.field
    return list(map(Phase, fields, (decided, committed, proposed, taken, released)))
