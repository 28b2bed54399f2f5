"""Sizes, in units of which a 16:9 screen is 810 high."""

BODY, SMALL, HEADING = 14.3, 12.3, 12
ROW, GAP, PADDING = 30, 6, 14
