"""What goes wrong in the run that a seed stands for."""

import random
from dataclasses import dataclass

from faulty_services import ENDPOINTS, FAULTS, Fault

SIGNALS = ("SIGINT", "SIGTERM", "SIGKILL")
BLOCKED = ("file for the folder", "file for a place", "folder for a file")
STREAMS = ("closed stdout", "closed stderr", "full stdout")
# With 13 endpoints and 12 faults, a count that shares no factor with either lets every triple come up.
_MISHAPS = (None, *SIGNALS, None, "full disk", *BLOCKED, None, *SIGNALS, *STREAMS, None, "two runs")
_MISHAPS += ("full disk", *SIGNALS, "two runs")


@dataclass(frozen=True, kw_only=True)
class Scenario:
    seed: int = -1
    action: str = "batch"
    profile: str = "model"
    faults: tuple[Fault, ...] = ()
    mishap: str | None = None
    moment: str = "start"
    """What a signal follows: the start, a request (answered or held), the first write, or the output."""
    request: int = 1
    delay_s: float = 0.0
    signals: int = 1
    """`timeout` and `uv run` can each pass one signal on twice."""
    in_background: bool = False
    """A script's `&` starts a command with SIGINT ignored."""
    disk_blocks: int = 0
    debug: bool = False

    def stalls(self, *endpoints):
        return any(fault.kind in ("stall", "drip") and fault.endpoint in endpoints for fault in self.faults)


def scenario_of(seed):
    """Any 156 seeds in a row put every fault on every endpoint."""
    draw, kinds = random.Random(seed), list(FAULTS)
    mishap, first = _MISHAPS[seed % len(_MISHAPS)], ENDPOINTS[seed % len(ENDPOINTS)]
    chosen = {each: draw.choice(kinds) for each in draw.sample(ENDPOINTS, draw.choice((0, 0, 1, 2)))}
    chosen[first] = kinds[seed % len(kinds)]
    faults = [
        Fault(*each, once=draw.random() < 0.25, variant=draw.randrange(6000)) for each in chosen.items()
    ]
    compares = first not in ("webhook", "open-meteo", "geocoding") and draw.random() < 0.3
    moment = draw.choice(("start", "request", "request", "held request", "write", "write", "output"))
    longest_delay_s = {"start": 0.6, "request": 0.1}.get(moment, 0.01)
    return Scenario(
        seed=seed,
        action="compare" if compares else "batch",
        profile="model" if compares or "model" in chosen or draw.random() < 0.5 else "weather-rules",
        faults=tuple(faults),
        mishap=mishap,
        moment=moment,
        request=draw.randint(1, 10 if compares else 24),
        delay_s=draw.uniform(0, longest_delay_s),
        signals=draw.choice((1, 1, 2)),
        in_background=mishap == "SIGTERM" and draw.random() < 0.4,
        disk_blocks=draw.choice((0, 1, draw.randint(2, 50), draw.randint(20, 50))),
        debug=draw.random() < 0.15,
    )
