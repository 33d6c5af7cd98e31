"""Running the topic readers over a clause."""

from dataclasses import replace

from weatherreporter.checking.reading.clauses import HEADS, Clause
from weatherreporter.checking.reading.tokens import Token
from weatherreporter.checking.reading.topics.air import read_sky, read_wind
from weatherreporter.checking.reading.topics.context import (
    Context,
)
from weatherreporter.checking.reading.topics.precipitation import read_amount, read_weather
from weatherreporter.checking.reading.topics.temperature import read_comparison, read_temperature
from weatherreporter.statements.claims import (
    Claim,
    Figure,
    Occurs,
    Trend,
    atoms_of,
)


def claims_in(clause: Clause, context: Context) -> tuple[list[Claim], Token | None]:
    """The clause's claims, still without their hours, and its subject."""
    if clause.kinds & (HEADS - {"amount", "direction", "strength", "extreme"}):
        context = replace(context, subject=None)
    subject = clause.find("weather") or clause.find("role", "gust") or clause.find("role") or context.subject
    subject = None if clause.find("not") else subject
    readers = (read_amount, read_weather, read_wind, read_comparison, read_temperature, read_sky)
    claims = [claim for read in readers for claim in read(clause, context)]
    if claims and not any(isinstance(claim, Occurs) for claim in claims):
        # A hedge excuses nothing here: "gusts may reach 40" is judged as "gusts reach 40".
        clause.take("certainty", "possible", "likely", "expected")
        clause.take("lasts")
        if any(
            isinstance(each, Figure) and each.form in ("peak", "floor")
            for claim in claims
            for each in atoms_of(claim)
        ):
            clause.take("patchiness")  # "As cold as 5° at times" claims no more than the extreme.
    claims += _sharpness(clause, claims, context)
    if not subject and (figure := next((each for each in claims if isinstance(each, Figure)), None)):
        subject = Token("role", figure.quantity, 0, 0)
    return claims, subject


def _sharpness(clause: Clause, claims: list[Claim], context: Context) -> list[Claim]:
    """ "Sharply" adds a claim to the change that it is said of."""
    for atom in (atom for claim in claims for atom in atoms_of(claim)):
        if isinstance(atom, Trend) and atom.direction != "steady" and clause.take("pace", "sharp"):
            return [replace(atom, sharp=True)]
        if (
            isinstance(atom, Figure)
            and atom.moving
            and atom.quantity == "temperature"
            and clause.take("pace", "sharp")
        ):
            return [
                Trend("temperature", atom.moving, sharp=True, when=context.calendar.periods_of(context.hours))
            ]
    return []
