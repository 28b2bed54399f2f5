"""A flash checker that shares nothing with the limiter: every pixel, every region, in plain NumPy."""

import numpy as np

_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def _measures(frame):
    """Relative luminance and saturated red, each in units of the change that counts."""
    red, green, blue = (_LINEAR[frame[..., channel]] for channel in range(3))
    is_saturated = red >= 0.8 * (red + green + blue)
    return (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 0.1, (
        red - green - blue
    ) * 320 / 20 * is_saturated


def _fills_a_quarter_of_a_region(changed):
    rows, columns = (round(side / 3) for side in changed.shape)
    if changed.sum() < rows * columns / 4:
        return False
    sums = np.pad(changed.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    regions = (
        sums[rows:, columns:] - sums[:-rows, columns:] - sums[rows:, :-columns] + sums[:-rows, :-columns]
    )
    return regions.max() >= rows * columns / 4


def most_flashes(timed_frames):
    """In any one second, of pictures each with the millisecond at which it appears.

    A flash is a swing and an opposite one in a later frame; one left over counts as half a flash.
    """
    swings, before, last = [], None, None
    for time, frame in timed_frames:
        if last is not None and np.array_equal(frame, last):
            continue
        now, last = _measures(frame), frame
        for kind in range(2) if before else ():
            change = now[kind] - before[kind]
            swings += [
                (time, kind, way) for way in (1, -1) if _fills_a_quarter_of_a_region(way * change >= 1)
            ]
        before = now
    most = 0
    for start, kind, way in swings:
        turns, at = 1, start
        for later in swings:
            if at < later[0] < start + 1000 - 1e-3 and later[1:] == (kind, -way):
                turns, at, way = turns + 1, later[0], -way
        most = max(most, turns / 2)
    return most


def in_a_gif(frames, delays):
    """As it plays: round and round."""
    laps = 2 + 1000 // sum(delays)
    return most_flashes(zip(np.cumsum([0, *delays * laps]), [*frames] * laps, strict=False))


def on_screen(player, seconds, each_frame=bool):
    def frames():
        for number in range(round(60 * seconds)):
            each_frame(number)
            player.frame(1 / 60)
            yield number * 1000 / 60, player.pixels

    return most_flashes(frames())
