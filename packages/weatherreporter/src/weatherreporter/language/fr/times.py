"""When a statement holds, in French. Each preposition has its own form, since none can be glued on."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import groupby

from weatherreporter import statements as st
from weatherreporter.language.fr.formats import hours_and_minutes
from weatherreporter.language.fr.words import de, listed
from weatherreporter.language.prose import Prose

# A night keeps its weekdays: before dawn "cette nuit" is the one that is ending, and after dusk
# "la nuit prochaine" is tomorrow's.
_RELATIVE: dict[st.Part, str] = {
    "early_morning": "tôt ce matin",
    "day": "aujourd'hui",
    "morning": "ce matin",
    "afternoon": "cet après-midi",
    "evening": "ce soir",
}
_NAMED: dict[st.Part, str] = {
    "early_morning": "tôt {day} matin",
    "day": "{day}",
    "morning": "{day} matin",
    "afternoon": "{day} après-midi",
    "night": "dans la nuit {night}",
    "evening": "{day} soir",
    "late_night": "en seconde partie de la nuit {night}",
}


class FrenchTimes(Prose):
    """The part of the prose that names times."""

    at_times = "par moments"

    def listed(self, items: Sequence[str]) -> str:
        return listed(items)

    def when(self, timing: st.Timing) -> str:
        """Names a date once, and several nights together. `puis` keeps nights, days and stretches apart."""
        match timing:
            case (st.DayPart() as one, st.DayPart() as other) if one.date == other.date and not one.relative:
                sequel = {"evening": "en soirée", "night": "la nuit suivante"}.get(other.part)
                if sequel:
                    return f"{self.day_part(one)} et {sequel}"
        runs: list[str] = []
        for are_nights, group in groupby(timing, _is_named_night):
            times = list(group)
            if are_nights:
                nights = [self._night(each.date) for each in times if isinstance(each, st.DayPart)]
                runs.append(f"dans {'les nuits' if len(nights) > 1 else 'la nuit'} {listed(nights)}")
            elif any(isinstance(each, st.Through) for each in times):
                runs += map(self._time, times)
            else:
                names = listed([name for each in times for name in self._names(each)])
                ends_by_day = isinstance(times[-1], st.DayPart) and times[-1].part == "day"
                runs.append(f"{names} en journée" if runs and ends_by_day else names)
        return ", puis ".join(runs)

    def when_coldest(self, timing: st.Timing) -> str:
        """As `when`, but a night's low and its frost are not put in the evening."""
        return self._time(timing[0]) if len(timing) == 1 else self.when(timing)

    def day_part(self, time: st.DayPart) -> str:
        if time.relative and time.part in _RELATIVE:
            return _RELATIVE[time.part]
        return _NAMED[time.part].format(day=self.formats.weekday(time.date), night=self._night(time.date))

    def through(self, time: st.Through) -> str:
        first, last = time.first, time.last
        if first.date == last.date and first.part == "day":
            return self.when((first, last))
        if first.part == "early_morning":
            start = f"des premières heures {de(self.day_part(st.DayPart(first.date, 'day', first.relative)))}"
        else:
            part: st.Part = "evening" if first.part == "night" else first.part
            start = de(self.day_part(st.DayPart(first.date, part, first.relative)))
        end = self.day_part(last)
        if last.part != "night":
            return f"{start} jusqu'à {end}"  # "De lundi à mardi" is the name of a night.
        has_first_days_name = (last.date - first.date).days >= 6
        return f"{start} jusque {end}{' prochain' * has_first_days_name}"

    def between(self, time: st.Between) -> str:
        start, end, named = time.start, time.end, time.names_days
        if start and end:
            if named and start.date() == (end - timedelta(minutes=1)).date():
                first = self.hour(start) if start.hour else hours_and_minutes(start)
                return f"{self.formats.weekday(start)} de {first} à {self.hour(end)}"
            return f"de {self._moment(start, named=named)} à {self._end(end, named=named)}"
        if start:
            return f"à partir de {self._moment(start, named=named)}"
        return f"jusqu'à {self._end(end, named=named)}" if end else ""

    def mainly(self, it: st.Timed) -> str:
        match it.mainly:
            case (st.Between(start=None, end=end, names_days=named),) if end:
                return f"surtout avant {self._end(end, named=named)}"
            case (st.Between(start=start, end=None, names_days=named),) if start:
                return f"surtout après {self._moment(start, named=named)}"
        return f"surtout {self.when(it.mainly)}"

    def hour(self, moment: datetime) -> str:
        """`15 h`, `midi` or `minuit`."""
        names = {(0, 0): "minuit", (12, 0): "midi"}
        write = self.formats.clock if self.formats.twelve_hour else hours_and_minutes
        return names.get((moment.hour, moment.minute)) or write(moment)

    def _names(self, time: st.DayPart | st.Through | st.Between) -> list[str]:
        is_tonight = isinstance(time, st.DayPart) and time.part == "night" and time.relative
        return ["ce soir", "cette nuit"] if is_tonight else [self._time(time)]

    def _end(self, moment: datetime, *, named: bool) -> str:
        """Readers take "jusqu'à dimanche 0 h" for the end of Sunday."""
        if named and not (moment.hour or moment.minute):
            return f"{self.formats.weekday(moment - timedelta(days=1))} minuit"
        return self._moment(moment, named=named)

    def _moment(self, moment: datetime, *, named: bool) -> str:
        if not named:
            return self.hour(moment)
        # "Mardi minuit" is the end of Tuesday.
        clock = self.hour(moment) if moment.hour else hours_and_minutes(moment)
        return f"{self.formats.weekday(moment)} {clock}"

    def _night(self, day: date) -> str:
        return f"de {self.formats.weekday(day)} à {self.formats.weekday(day + timedelta(days=1))}"


def _is_named_night(time: object) -> bool:
    return isinstance(time, st.DayPart) and time.part == "night" and not time.relative
