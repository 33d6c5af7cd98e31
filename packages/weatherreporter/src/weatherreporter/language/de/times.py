"""When a statement holds, in German. Each preposition has its own form, since it sets the case."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from weatherreporter import statements as st
from weatherreporter.language.de.words import listed, night_after
from weatherreporter.language.prose import Prose

# Each part of today: alone or first, and after another.
# No night is "heute Nacht", which before dawn is the one that is ending.
_TODAY: dict[st.Part, tuple[str, str]] = {
    "early_morning": ("heute früh", "am frühen Morgen"),
    "day": ("heute", "tagsüber"),
    "morning": ("heute Vormittag", "am Vormittag"),
    "afternoon": ("heute Nachmittag", "am Nachmittag"),
    "evening": ("heute Abend", "am Abend"),
}
_SUFFIXES: dict[st.Part, str] = {
    "day": "",
    "morning": "vormittag",
    "afternoon": "nachmittag",
    "evening": "abend",
}
# The most letters that fit a line of a headline on a phone, at twice the text size.
_LONGEST_WORD = 14


class GermanTimes(Prose):
    """The part of the prose that names times."""

    at_times = "zeitweise"

    def listed(self, items: Sequence[str]) -> str:
        return listed(items)

    def when(self, timing: st.Timing) -> str:
        """Names a date once, and several nights together."""
        parts = [each for each in timing if isinstance(each, st.DayPart)]
        if len(parts) < len(timing):
            has_stretch = any(isinstance(each, st.Through) for each in timing)
            return listed([self._time(each) for each in timing], "sowie" if has_stretch else "und")
        kinds = [each.part for each in parts]
        if len(parts) > 1 and set(kinds) == {"night"}:
            return f"in den Nächten {listed([night_after(each.date, self.formats) for each in parts])}"
        if kinds == ["afternoon", "evening"] and parts[0].date == parts[1].date and not parts[0].relative:
            return f"am {self.formats.weekday(parts[0].date)} nachmittags und abends"
        return listed(self._names(parts))

    def when_coldest(self, timing: st.Timing) -> str:
        """As `when`, but a low or a frost is put neither in the evening nor in the late morning."""
        named = tuple(_by_weekday(each) if isinstance(each, st.DayPart) else each for each in timing)
        return self.when(named).replace("Vormittag", "Morgen").replace("vormittag", "morgen")

    def day_part(self, time: st.DayPart) -> str:
        day, night = self.formats.weekday(time.date), night_after(time.date, self.formats)
        if time.part == "late_night":
            return f"in der zweiten Hälfte der Nacht {night}"
        if time.relative:
            return listed(self._names([time]))
        if time.part == "night":
            return f"in der Nacht {night}"
        if time.part == "early_morning":
            return f"am {day} frühmorgens"
        return f"am {_compound(day, _SUFFIXES[time.part])}"

    def through(self, time: st.Through) -> str:
        first, last = time.first, time.last
        if first.date == last.date and first.part == "day":
            return self.when((first, last))
        if last.part != "night":
            return f"von {self._bare(first)} bis {self._bare(last)}"
        night = night_after(last.date, self.formats)
        if (last.date - first.date).days >= 6:  # It has the name of the first day.
            night = night.replace("zum", "zum nächsten")
        return f"von {self._bare(first)} bis in die Nacht {night}"

    def between(self, time: st.Between) -> str:
        start, end, named = time.start, time.end, time.names_days
        if start and end:
            is_one_day = start.date() == (end - timedelta(minutes=1)).date()
            if named and not is_one_day:
                return f"von {self._moment(start, named=True)} bis {self._end(end, named=True)}"
            first = _figures(start) if end.hour or end.minute else f"{_figures(start)}\xa0Uhr"
            hours = f"von {first} bis {self.hour(end)}"
            return f"am {self.formats.weekday(start)} {hours}" if named else hours
        if start:
            return f"ab {self._moment(start, named=named)}"
        return f"bis {self._end(end, named=named)}" if end else ""

    def mainly(self, it: st.Timed) -> str:
        return f"vor allem {self.when(it.mainly)}"

    def hour(self, moment: datetime) -> str:
        """`15 Uhr` or `Mitternacht`."""
        return f"{_figures(moment)}\xa0Uhr" if moment.hour or moment.minute else "Mitternacht"

    def _names(self, parts: Sequence[st.DayPart]) -> list[str]:
        """Says "heute" once. Tonight names its evening, which "die Nacht" would leave out."""
        names: list[str] = []
        for index, each in enumerate(parts):
            part: st.Part = "evening" if each.part == "night" else each.part
            if not (each.relative and part in _TODAY):
                names.append(self.day_part(each))
                continue
            names.append(_TODAY[part][index > 0 and parts[index - 1].relative])
            if each.part == "night":
                names.append("in der Nacht")
        if names[:1] == ["heute"] and len(names) > 1:
            names[0] = "heute tagsüber"
        return names

    def _end(self, moment: datetime, *, named: bool) -> str:
        """Readers take "bis Sonntag 0 Uhr" for the end of Sunday."""
        if named and not (moment.hour or moment.minute):
            return f"{self.formats.weekday(moment - timedelta(days=1))} 24\xa0Uhr"
        return self._moment(moment, named=named)

    def _moment(self, moment: datetime, *, named: bool) -> str:
        # "Dienstag Mitternacht" could be either end of Tuesday.
        return f"{self.formats.weekday(moment)} {_figures(moment)}\xa0Uhr" if named else self.hour(moment)

    def _bare(self, time: st.DayPart) -> str:
        """*time* as it follows `von` or `bis`: `Dienstag`, `heute Abend`. Noon ends a morning."""
        day = "heute" if time.relative else self.formats.weekday(time.date)
        if time.part in ("night", "evening"):
            return f"{day} Abend" if time.relative else f"{day}abend"
        if time.part in ("morning", "afternoon"):
            return "heute Mittag" if time.relative else _compound(day, "mittag")
        return f"{day} früh" if time.part == "early_morning" else day


def _compound(weekday: str, part: str) -> str:
    """`Dienstagabend`, but `Donnerstag nachmittags`."""
    return weekday + part if len(weekday + part) <= _LONGEST_WORD else f"{weekday} {part}s"


def _by_weekday(time: st.DayPart) -> st.DayPart:
    return replace(time, relative=False) if time.part == "night" else time


def _figures(moment: datetime) -> str:
    return f"{moment.hour}:{moment.minute:02}" if moment.minute else str(moment.hour)
