"""Playing a scenario: the real `wr`, as a process, on a copy of a folder of earlier reports."""

import json
import os
import select
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from fault_scenarios import SIGNALS, Scenario
from faulty_services import NWS, OPEN_METEO, FaultyServices
from made_services import MILLBROOK, files_under
from source_replies import HOUR, NOW

SECRETS = {
    "MODEL_KEY": "model-key-canary",
    "METEO_KEY": "meteo-key-canary",
    "HOOK_TOKEN": "hook-token-canary",
}
EARLIER = NOW - HOUR
_WR = Path(sys.executable).with_name("wr")
_HANG_S = 90
# Only a service that stalls gets the short time-out, so that a busy machine cannot fail a sound one.
_SHORT_S, _LONG_S = 1, 300


@dataclass(frozen=True)
class Run:
    now: datetime
    code: int | None
    """None if it hung."""
    out: str
    err: str
    signalled: bool


@dataclass(frozen=True)
class Outcome:
    scenario: Scenario
    folder: Path
    before: dict[Path, bytes]
    after: dict[Path, bytes]
    runs: list[Run]
    server: FaultyServices


class Stage:
    """Holds the earlier reports, which say that there is no alert, and the children's compiled modules."""

    def __init__(self, root):
        self._root, self._earlier = root, root / "earlier"
        kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
        self._env = kept | SECRETS | {"HOME": str(root), "PYTHONPYCACHEPREFIX": str(root / "compiled")}
        self._env["PYTHONWARNINGS"] = "error"
        self._earlier.mkdir()
        for action in ("batch", "compare"):
            with FaultyServices(alerts=()) as server:
                run = self._run(Scenario(action=action), self._earlier, server, EARLIER)
            assert run.code == 0, run
        self._env["PYTHONDONTWRITEBYTECODE"] = "1"  # A full disk would cut them short.

    def play(self, scenario):
        folder = self._root / f"seed-{scenario.seed}"
        shutil.copytree(self._earlier / "out", folder / "out")
        _block(scenario, folder / "out")
        before = files_under(folder / "out")
        clocks = [NOW, NOW + timedelta(minutes=5)] if scenario.mishap == "two runs" else [NOW]
        with FaultyServices(scenario.faults) as server, ThreadPoolExecutor() as pool:
            runs = list(pool.map(lambda now: self._run(scenario, folder, server, now), clocks))
        return Outcome(scenario, folder, before, files_under(folder / "out"), runs, server)

    def _run(self, scenario, folder, server, now):
        config = _write_config(scenario, folder, server.url, now)
        # The shell sets what the command inherits, and then becomes it.
        setup = f"ulimit -f {scenario.disk_blocks}; " if scenario.mishap == "full disk" else ""
        setup += "trap '' INT; " if scenario.in_background else ""
        command = ["sh", "-c", f'{setup}exec "$@"', "sh", _WR, *_arguments(scenario), "--json"]
        command += ["--config", config, "--now", now.isoformat()]
        env = self._env | {"HOOK_URL": f"{server.url}/address-canary"}
        with ExitStack() as stack:
            streams = _streams(scenario, stack)
            child = stack.enter_context(subprocess.Popen(command, cwd=folder, env=env, text=True, **streams))
            stack.callback(child.kill)
            give_up = time.monotonic() + _HANG_S
            signalled = scenario.mishap in SIGNALS and _signal(scenario, child, folder, server, give_up)
            try:
                out, err = child.communicate(timeout=max(give_up - time.monotonic(), 0.1))
            except subprocess.TimeoutExpired:
                return Run(now, None, "", "", signalled)
        return Run(now, child.returncode, out or "", err or "", signalled)


def _arguments(scenario):
    blocked = "notes.txt/" if scenario.mishap == "file for the folder" else ""
    debug = ["--llm-debug-dir", "debug"] if scenario.debug else []
    if scenario.action == "batch":
        words = ["batch", "all", "--deliver", "--profile", scenario.profile]
        return [*words, "--out", f"out/{blocked}site", *debug]
    words = ["compare", "today", "--replace", "--location", "Millbrook", "--out", f"out/{blocked}bundle"]
    return [*words, "--profile", "model", "--profile", "weather-rules", *debug]


def _write_config(scenario, folder, url, now):
    def patience(*endpoints):
        return {"timeout_seconds": _SHORT_S if scenario.stalls(*endpoints) else _LONG_S}

    profile = {"id": "model", "endpoint": f"{url}/endpoint-canary/v1", "model": "small"}
    profile |= {"api_key_env": "MODEL_KEY", **patience("model")}
    open_meteo = {"base_url": url, "geocoding_url": url, "api_key_env": "METEO_KEY"}
    hook = {"type": "webhook", "url_env": "HOOK_URL", "token_env": "HOOK_TOKEN", **patience("webhook")}
    config = {
        "locations": [MILLBROOK, "Lyon, France"],
        "batches": {"all": ["today", "tomorrow", "hourly"]},
        "sources": {
            "nws": {"base_url": url, **patience(*NWS)},
            "open_meteo": open_meteo | patience(*OPEN_METEO),
        },
        "promptkit": {"profile_file": f"profile-{now:%H%M}.yml"},
        "distributor": [
            hook,
            {"type": "webhook", "url": f"{url}/sound-hook", "failures": True, **patience()},
        ],
    }
    (folder / f"profile-{now:%H%M}.yml").write_text(json.dumps(profile))
    (path := folder / f"config-{now:%H%M}.yml").write_text(json.dumps(config))
    return path


def _block(scenario, out):
    """Modes do not stop root, so something of the wrong type stands in the way."""
    (out / "notes.txt").write_text("The owner's own file.\n")
    place = out / ("site/millbrook" if scenario.action == "batch" else "bundle")
    if scenario.mishap == "file for a place":
        shutil.rmtree(place)
        place.write_text("The owner's own file.\n")
    elif scenario.mishap == "folder for a file":
        path = place / ("today.json" if scenario.action == "batch" else "index.html")
        path.unlink()
        path.mkdir()


def _streams(scenario, stack):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    if scenario.mishap == "full stdout":
        streams["stdout"] = stack.enter_context(Path("/dev/full").open("wb"))  # noqa: SIM115
    elif scenario.mishap in ("closed stdout", "closed stderr"):
        reader, writer = os.pipe()
        os.close(reader)
        stack.callback(os.close, writer)
        streams[scenario.mishap.removeprefix("closed ")] = writer
    return streams


def _signal(scenario, child, folder, server, give_up):
    """False if the run ended before its moment came."""
    asked = threading.Event()

    def on_request(count):
        if count >= scenario.request:
            asked.set()
        return count >= scenario.request and scenario.moment == "held request"

    server.on_request = on_request
    written = [folder / "out" / name for name in ("site/millbrook", "site/lyon-france", ".")]
    stamps = [path.stat().st_mtime_ns for path in written]
    has_come = {
        "start": lambda: _handles_signals(child),
        "write": lambda: server.requests and stamps != [path.stat().st_mtime_ns for path in written],
        "output": lambda: select.select([child.stdout], [], [], 0.1)[0],
    }.get(scenario.moment, lambda: asked.wait(0.1))
    while not has_come():
        if child.poll() is not None or time.monotonic() > give_up:
            return False
        time.sleep(0.003)
    for delay_s in (scenario.delay_s, 0.002)[: scenario.signals]:
        time.sleep(delay_s)
        child.send_signal(signal.Signals[scenario.mishap])
    return True


def _handles_signals(child):
    """Before this, Python itself is starting, and no program can help how it ends."""
    with suppress(OSError):
        status = Path(f"/proc/{child.pid}/status").read_text()
        return int(status.partition("SigCgt:")[2].split()[0], 16) >> (signal.SIGTERM - 1) & 1
    return False
