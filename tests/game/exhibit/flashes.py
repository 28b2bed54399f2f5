"""A flash checker that shares nothing with the limiter: every pixel, every region, in plain NumPy."""

import numpy as np

_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4).astype(np.float32)


def _light(red, green, blue):
    """In units of the change that counts, and where a swing may end for it to count."""
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return luminance / 0.1, luminance < 0.8


def _red(red, green, blue):
    return np.maximum(red - green - blue, 0) * 320 / 20, red > 0.8 * (red + green + blue)


class _Pixels:
    """Each one's last peak and valley."""

    def __init__(self, level, counts):
        self.ends = {way: (level.copy(), counts.copy()) for way in (1, -1)}  # from which it can go that way
        self.went = np.zeros(level.shape, np.int8)

    def swings(self, level, counts):
        swung = {
            way: (self.went != way) & (way * (level - end) >= 1) & (counts | end_counts)
            for way, (end, end_counts) in self.ends.items()
        }
        for way, (end, end_counts) in self.ends.items():
            self.went[swung[way]] = way
            is_new_end = swung[1] | swung[-1] | (way * (level - end) < 0)
            np.copyto(end, level, where=is_new_end)
            np.copyto(end_counts, counts, where=is_new_end)
        return swung


def _shares(marked):
    """Of every region that is a third of the picture wide and high."""
    rows, columns = (round(side / 3) for side in marked.shape)
    sums = np.zeros(np.add(marked.shape, 1), np.int32)
    sums[1:, 1:] = marked.cumsum(1, np.int32).cumsum(0, np.int32)
    inside = sums[rows:, columns:] - sums[:-rows, columns:] - sums[rows:, :-columns] + sums[:-rows, :-columns]
    return inside / (rows * columns)


class _Regions:
    """One swings when a quarter of its pixels have, at once or on balance."""

    def __init__(self):
        self.went, self.gone, self.swings = 0, {1: 0, -1: 0}, []

    def take(self, time, swung):
        if not (swung[1].any() or swung[-1].any()):
            return
        shares = {way: _shares(swung[way]) for way in swung}
        gone = {way: np.maximum(0, self.gone[way] + shares[way] - shares[-way]) for way in swung}
        up, down = (
            (self.went != way) & (np.maximum(gone[way], shares[way]) > 0.25 - 1e-9) for way in (1, -1)
        )
        self.went = np.where(up, 1, np.where(down, -1, self.went))
        self.gone = {way: gone[way] * ~(up | down) for way in swung}
        self.swings = [swing for swing in self.swings if swing[0] > time - 1000 + 1e-3]
        if (up | down).any():
            self.swings.append((time, up | down))

    @property
    def most_in_this_second(self):
        return int(np.sum([where for _, where in self.swings], axis=0, dtype=np.int16).max())


def most_flashes(timed_frames):
    """In any one second, of pictures each with the millisecond at which it appears.

    A swing goes from a valley to a peak or back, in however many frames, and is half a flash.
    """
    watches, last, most = {}, None, 0
    for time, frame in timed_frames:
        if last is not None and np.array_equal(frame, last):
            continue
        channels, last = [_LINEAR[frame[..., channel]] for channel in range(3)], frame
        for measure in (_light, _red):
            level = measure(*channels)
            if measure not in watches:
                watches[measure] = _Pixels(*level), _Regions()
            pixels, regions = watches[measure]
            regions.take(time, pixels.swings(*level))
            most = max(most, regions.most_in_this_second)
    return most / 2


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
