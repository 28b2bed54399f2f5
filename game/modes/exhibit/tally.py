"""The count of visits by day, as a CSV. It holds no time of day, and nothing about any person."""

import bisect
import csv
import datetime
import io
import logging
from pathlib import Path

from engine import BadInput
from engine.formats.files import publish, replacing
from game.storage.home import home

FORMAT = 1
_LENGTHS = 30, 120, 300  # seconds
_COLUMNS = [
    "date",
    "visits",
    "total_seconds",
    "under_30_s",
    "30_s_to_2_min",
    "2_to_5_min",
    "5_min_or_more",
    "format",
]

Days = dict[str, list[int]]  # by date, the columns between that and the format

log = logging.getLogger("exhibit")


def count_visit(seconds: float) -> None:
    """Add one to today's row. A disk that refuses costs the count, and never the show."""
    path = home() / "visits.csv"
    try:
        home().mkdir(parents=True, exist_ok=True)
        days = _read(path)
        today = days.setdefault(datetime.date.today().isoformat(), [0] * (len(_COLUMNS) - 2))
        today[0] += 1
        today[1] += round(seconds)
        today[2 + bisect.bisect(_LENGTHS, seconds)] += 1
        csv.writer(text := io.StringIO()).writerows([_COLUMNS, *([day, *days[day], FORMAT] for day in days)])
        with replacing(path) as file:
            file.write(text.getvalue().encode())
    except (OSError, BadInput) as error:
        log.warning("A visit was not counted: %s", error)


def _read(path: Path) -> Days:
    """A file that is no longer as it was written is set aside, and never overwritten."""
    try:
        header, *rows = filter(None, csv.reader(path.read_text("utf-8-sig").splitlines()))
        if header == _COLUMNS and all(len(row) == len(header) and row[-1] == str(FORMAT) for row in rows):
            days = {day: [int(count) for count in counts] for day, *counts, _ in rows}
            if len(days) == len(rows):
                return days
    except FileNotFoundError:
        return {}
    except (ValueError, csv.Error):
        pass
    kept = publish(path, path.with_stem("visits-earlier"))
    log.warning("%s was in another form, and is now %s", path.name, kept.name)
    return {}
