"""What `play --stats` prints."""

import time
from collections import Counter


class Stats:
    """Frame times as counts in steps of 10 µs, so that a run of any length takes the same memory."""

    def __init__(self) -> None:
        self._began = self._last_frame = time.perf_counter()
        self._counts: Counter[int] = Counter()

    def add(self, seconds: float) -> None:
        self._counts[round(seconds * 1e5)] += 1
        self._last_frame = time.perf_counter()

    def summary(self, generations: int) -> dict[str, float]:
        return {
            "frames": self._counts.total(),
            "generations": generations,
            "seconds": round(self._last_frame - self._began, 3),  # closing down is no part of it
            "work_ms_median": self._quantile(0.5),
            "work_ms_p99": self._quantile(0.99),
        }

    def _quantile(self, part: float) -> float:
        left = part * self._counts.total()
        for step, count in sorted(self._counts.items()):
            left -= count
            if left <= 0:
                return step / 100
        return 0
