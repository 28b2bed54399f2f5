"""A rectangle of squares."""

from typing import NamedTuple


class Region(NamedTuple):
    """A rectangle of squares, given by its top-left corner and its size."""

    x: int
    y: int
    width: int
    height: int

    @classmethod
    def between(cls, left: int, top: int, right: int, bottom: int) -> "Region":
        return cls(left, top, max(0, right - left), max(0, bottom - top))

    @property
    def right(self) -> int:
        """The first column beyond it."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def longer_side(self) -> int:
        return max(self.width, self.height)

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def __or__(self, other: "Region") -> "Region":
        """The smallest region over the squares of both."""
        if not (self.area and other.area):
            return self if self.area else other
        right, bottom = max(self.right, other.right), max(self.bottom, other.bottom)
        return Region.between(min(self.x, other.x), min(self.y, other.y), right, bottom)

    def __and__(self, other: "Region") -> "Region":
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Region.between(max(self.x, other.x), max(self.y, other.y), right, bottom)

    def padded(self, across: int, down: int) -> "Region":
        return Region(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def margin_around(self, inner: "Region") -> int:
        """The fewest squares between `inner` and a side; negative if it sticks out."""
        return min(inner.x - self.x, inner.y - self.y, self.right - inner.right, self.bottom - inner.bottom)

    def holding(self, inner: "Region") -> "Region":
        """This region, stretched and then slid no more than it takes to hold another."""
        if not inner.area:
            return self
        width, height = max(self.width, inner.width), max(self.height, inner.height)
        x, y = (
            min(max(self.x, inner.right - width), inner.x),
            min(max(self.y, inner.bottom - height), inner.y),
        )
        return Region(x, y, width, height)

    def in_whole_bytes(self) -> "Region":
        """Widened to multiples of eight columns, so that planes trade squares with no shifting of bits."""
        return Region.between(self.x // 8 * 8, self.y, -(-self.right // 8) * 8, self.bottom)
