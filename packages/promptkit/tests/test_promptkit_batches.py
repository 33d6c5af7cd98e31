"""`map`, `amap` and the `batch` command."""

import asyncio
import itertools
import json
import random
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import pytest

from promptkit import (
    Backend,
    Engine,
    GenerationError,
    Message,
    ModelReply,
    NotFoundError,
    Profile,
    RunRequest,
    Usage,
)
from promptkit.cli import main
from promptkit.testing import ScriptedClient
from promptkit_kit import ENDPOINT, LOCAL, completion, eventually, hello, http_reply, serving, write


class Echo:
    """Repeats each question once `may_answer` allows, and counts its calls."""

    def __init__(self, may_answer=lambda _: True):
        self.may_answer, self.started, self.active, self.most = may_answer, [], set(), 0

    def _begin(self, call):
        self.started.append(text := call.messages[-1].content)
        self.active.add(text)
        self.most = max(self.most, len(self.active))
        return text

    def _end(self, text):
        self.active.discard(text)
        if text == "refused":
            raise GenerationError(status=400)
        return ModelReply(text if text != "bug" else 1 / 0)

    def complete(self, call):
        text = self._begin(call)
        assert eventually(lambda: self.may_answer(text))
        return self._end(text)

    async def acomplete(self, call):
        text = self._begin(call)
        async with asyncio.timeout(10):
            while not self.may_answer(text):
                await asyncio.sleep(0.001)
        return self._end(text)


def asking(text, profile="a"):
    return RunRequest([Message("user", str(text))], profile=profile)


def engine_of(client, limit=3):
    backend = Backend("b", endpoint=ENDPOINT, max_concurrency=limit, max_queue=0)
    return Engine(client=client, backends=backend, profiles=Profile("a", backend="b", model="m"))


@pytest.fixture(params=["sync", "async", "async source"])
def take(request):
    """Appends a batch's outcomes, or the first *count*, to a list, and returns it."""

    def sync(engine, requests, count=None, into=None, **options):
        into = [] if into is None else into
        into.extend(itertools.islice(engine.map(requests, **options), count))
        return into

    async def source(requests):
        for each in requests:
            yield each

    async def in_a_loop(engine, requests, count=None, into=None, **options):
        into = [] if into is None else into
        async for outcome in engine.amap(
            source(requests) if "source" in request.param else requests, **options
        ):
            into.append(outcome)
            if len(into) == count:
                break
        return into

    return (
        sync if request.param == "sync" else lambda *given, **named: asyncio.run(in_a_loop(*given, **named))
    )


def test_each_row_gives_its_result_or_error_in_order(take):
    client = Echo(lambda text: text != "first" or "last" in client.started)
    requests = [asking("first"), asking("refused"), asking("x", "absent"), asking("last")]
    first, refused, absent, last = take(engine_of(client), requests)
    assert (first.value, type(refused), type(absent), last.value) == (
        "first",
        GenerationError,
        NotFoundError,
        "last",
    )
    assert take(engine_of(client), []) == []


@pytest.mark.parametrize(
    ("profile", "concurrency", "most"), [("a", None, 3), ("a", 2, 2), ("a", 9, 3), (LOCAL, None, 8)]
)
def test_the_backend_is_kept_full_and_never_overrun(take, profile, concurrency, most):
    client = Echo(lambda _: client.most >= most)
    outcomes = take(engine_of(client), (asking(n, profile) for n in range(300)), concurrency=concurrency)
    assert ([each.value for each in outcomes], client.most) == (list(map(str, range(300))), most)


def test_later_rows_go_ahead_of_a_slow_one_but_only_so_far(take):
    numbers, client = itertools.count(), Echo(lambda text: text != "0" or len(client.started) > 50)
    assert take(engine_of(client), map(asking, numbers), count=1)[0].value == "0"
    assert next(numbers) <= 3 + 3 * 32 + 1


def test_two_batches_share_a_backend_without_a_capacity_error(take):
    engine, others = engine_of(client := Echo(), limit=1), []
    other = threading.Thread(target=lambda: others.extend(engine.map(asking(-n) for n in range(1, 200))))
    other.start()
    own = take(engine, map(asking, range(200)))
    other.join()
    assert (sum(each.validation.passed for each in own + others), client.most) == (399, 1)


@pytest.mark.parametrize("failing", ["source", "client"])
def test_another_exception_is_raised_after_the_rows_before_it(take, failing):
    def requests():
        yield from map(asking, range(2))
        yield asking("bug" if failing == "client" else 1 / 0)

    outcomes = []
    with pytest.raises(ZeroDivisionError):
        take(engine_of(Echo()), requests(), into=outcomes)
    assert [each.value for each in outcomes] == ["0", "1"]


def test_leaving_a_batch_frees_its_permits_and_threads(take):
    released = threading.Event()
    engine = engine_of(Echo(lambda text: text == "0" or released.is_set()))
    take(engine, map(asking, itertools.count()), count=1)
    released.set()
    assert eventually(lambda: all(each.name != "promptkit-map" for each in threading.enumerate()))
    assert engine.run(asking("again")).value == "again"


def test_a_slow_source_is_not_read_far_ahead_of_a_finished_row():
    client, read = Echo(), []

    def source():
        for number in range(10):
            assert eventually(lambda: len(client.started) == len(read) and not client.active)
            time.sleep(0.03)
            read.append(number)
            yield asking(number)

    outcomes = engine_of(client, limit=8).map(source())
    assert next(outcomes).value == "0"
    assert len(read) < 5
    assert [each.value for each in outcomes] == list("123456789")


def test_a_slow_async_source_does_not_hold_back_a_finished_row():
    async def scenario():
        answered = asyncio.Event()

        async def source():
            yield asking(0)
            await answered.wait()
            yield asking(1)

        async with asyncio.timeout(10):
            return [(each.value, answered.set())[0] async for each in engine_of(Echo()).amap(source())]

    assert asyncio.run(scenario()) == ["0", "1"]


def test_a_result_as_a_dict_is_json():
    @dataclass
    class Day:
        on: date

    described = Engine(client=ScriptedClient({"on": "2026-03-01"})).run(hello(output=Day)).to_dict()
    assert json.loads(json.dumps(described)) == described
    assert (described["value"], described["validation"]["passed"]) == ({"on": "2026-03-01"}, True)


@pytest.mark.parametrize(
    ("usage", "overrides", "cost"),
    [
        (Usage(1_000_000, 500_000), {}, 7),
        (Usage(0, 100_000, 500_000), {}, 5),
        (Usage(1_000_000, 500_000, cost=0.5), {}, 0.5),
        (Usage(1_000_000), {}, None),
        (Usage(1_000_000, 500_000), {"model": "another"}, None),
    ],
)
def test_a_price_gives_the_cost_that_the_provider_left_out(usage, overrides, cost):
    priced = Profile("a", endpoint=ENDPOINT, model="m", price={"input": 2, "output": 10})
    engine = Engine(client=ScriptedClient(ModelReply("Hi", usage=usage)))
    assert engine.run(hello(priced, execution=overrides)).usage.cost == cost


BATCH = "batch echo --prompts echo.yml --profiles local.yml --out out.jsonl --max-retries 0"


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Echoes each question, except those in its `refused`."""

    def respond(connection, _, body):
        if not body.endswith(b"}"):  # The client was killed as it sent.
            return
        text = json.loads(body)["messages"][0]["content"]
        usage = {"prompt_tokens": 1000, "completion_tokens": 0}
        reply = http_reply({}, 503) if text in served.refused else http_reply(completion(text, usage=usage))
        connection.sendall(reply)

    with serving(respond) as served:
        served.refused = set()
        files = {
            "echo.yml": "{id: echo, version: 1, default_profile: local,"
            " messages: [{role: user, content: '{{.word}}'}]}",
            "local.yml": f"{{id: local, endpoint: '{served.endpoint}', model: m,"
            " price: {input: 1, output: 1}}",
        }
        monkeypatch.chdir(write(tmp_path, files))
        yield served


def batch(rows, options="", name="rows.csv"):
    Path(name).write_bytes(rows if isinstance(rows, bytes) else rows.encode())
    return main(f"{BATCH} --rows {name} {options}".split())


def written(*names):
    return [tuple(map(json.loads(line).get, names)) for line in Path("out.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("rows.csv", '\ufeffid, word\r\na,"é, x"\r\n\r\nb,two\r\n,\r\n'),
        ("ROWS.CSV", "id;word;\na;é, x;\nb;two;"),
        ("rows.csv", '\n,\nid, word\na, "é, x",\n  \nb, two'),
        ("rows.csv", "sep=|\r\nid|word\r\na|é, x\r\nb|two"),
        ("rows.csv", 'id;word;"p,q,r,s"\na;é, x;\nb;two;'),
        ("rows.tsv", "id\tword\na\té, x\nb\ttwo\n"),
        ("rows.jsonl", '\ufeff{"id": "a", "word": "é, x"}\r\n\n{"id": "b", "word": "two"}'),
    ],
)
def test_rows_as_people_save_them_give_one_line_each(server, capsys, name, rows):
    assert batch(rows, "--key id", name) == 0
    assert written("row", "key", "status", "value") == [(1, "a", "passed", "é, x"), (2, "b", "passed", "two")]
    assert "2 of 2 rows (2 passed); cost 0.0020" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "rows", "cause"),
    [
        ("rows.csv", "id,word\na,x\na,y", "rows.csv:3: an earlier row"),
        ("rows.csv", "id,word\na,x,y", "rows.csv:2: has 3 cells"),
        ("rows.csv", 'id,word\na,"x', "not valid CSV"),
        ("rows.csv", "id,Word\na,x", "column 'word'"),
        ("rows.csv", "ID,word\na,x", "did you mean 'ID'"),
        ("rows.csv", "id,word,word\na,x,y", "twice"),
        ("rows.csv", "id,word\n", "no rows"),
        ("rows.csv", "\nid,word\na,x\nid,word\nb,y", "rows.csv:4: repeats the headings"),
        ("rows.csv", "My words\nid,word\na,x", "headings first"),
        ("rows.csv", "My words,\nid,word\na,x", "headings first"),
        ("rows.xlsx", "PK", "save the sheet as CSV"),
        ("rows.csv", "id,word\na,é".encode("cp1252"), "UTF-8"),
        ("rows.csv", "id,word\na,x".encode("utf-16-le"), "UTF-8"),
        ("rows.json", '[{"id": 1, "word": "x"}]', "one JSON object on each line"),
    ],
)
def test_a_bad_file_is_refused_before_any_call(server, capsys, name, rows, cause):
    assert batch(rows, "--key id", name) == 2
    assert cause in capsys.readouterr().err
    assert (server.heads, Path("out.jsonl").exists()) == ([], False)


def test_a_column_can_be_an_input(server):
    prompt = """
        {id: echo, version: 1, default_profile: local, inputs: [{name: scan, kind: media}],
         messages: [{role: user, content: '{{input "word"}}'}, {role: user, attach: [scan]}]}
    """
    write(Path(), {"echo.yml": prompt, "in/a.gif": b"GIF89a"})
    assert batch("word,scan\nx,a.gif\ny,absent.gif\nz,", name="in/rows.csv") == 1
    assert written("status", "value") == [("passed", "x"), ("failed", None), ("passed", "z")]


def test_resuming_from_any_byte_loses_and_repeats_no_row(server):
    rows = "word\na\nb\nc"
    batch(rows)
    whole, rng = Path("out.jsonl").read_bytes(), random.Random(2)
    for size in (
        0,
        3,
        whole.index(b"\n"),
        whole.index(b"\n") + 1,
        len(whole),
        *rng.sample(range(len(whole)), 5),
    ):
        Path("out.jsonl").write_bytes(whole[:size])
        server.heads.clear()
        assert batch(rows, "--resume") == 0
        assert written("row", "value") == [(1, "a"), (2, "b"), (3, "c")]
        assert len(server.heads) == 3 - whole[:size].count(b"\n")


def test_with_a_key_rows_may_be_added_and_moved(server):
    batch("word\na\nb", "--key word")
    assert batch("word\nc\nb\na", "--key word --resume") == 0
    assert (written("key"), len(server.heads)) == ([("a",), ("b",), ("c",)], 3)


@pytest.mark.parametrize(
    ("rows", "options", "content", "cause"),
    [
        ("word\na\nb", "", None, "--resume"),
        ("word\nb\na", "--resume", None, "changed, moved"),
        ("word\na\nb", "--resume --key word", None, "without --key"),
        ("word\na\nb", "--retry-failed", b"my notes", "not written by"),
    ],
)
def test_an_output_file_that_does_not_fit_is_left_alone(server, capsys, rows, options, content, cause):
    batch("word\na\nb")
    Path("out.jsonl").write_bytes(content := content or Path("out.jsonl").read_bytes())
    assert batch(rows, options) == 2
    assert (cause in capsys.readouterr().err, Path("out.jsonl").read_bytes()) == (True, content)


@pytest.mark.parametrize(
    ("file", "old", "new", "options", "cause"),
    [
        ("echo.yml", "{{.word}}", "Say {{.word}}", "--var tone=dry", "prompt was changed"),
        ("notes.md", "Cold", "Warm", "--var tone=dry", "--input"),
        ("notes.md", "", "", "--var tone=warm", "--var"),
    ],
)
def test_resuming_never_mixes_two_jobs(server, capsys, file, old, new, options, cause):
    Path("notes.md").write_text("Cold")
    batch("word\na", "--input notes=notes.md --var tone=dry")
    Path(file).write_text(Path(file).read_text().replace(old, new))
    assert batch("word\na\nb", f"--input notes=notes.md --resume {options}") == 2
    assert (cause in capsys.readouterr().err, written("value")) == (True, [("a",)])


@pytest.mark.parametrize("tail", [b"\0" * 40, b'{"r\0\0\0\0\0', b"\n"])
def test_resuming_bears_a_power_cut_moved_columns_and_other_settings(server, tail):
    batch("id,word\n1,a")
    Path("out.jsonl").write_bytes(Path("out.jsonl").read_bytes() + tail)
    assert batch("word,id\na,1\nb,2", "--resume --max-tokens 99") == 0
    assert [json.loads(line)["value"] for line in Path("out.jsonl").read_bytes().split(b"\n") if line] == [
        "a",
        "b",
    ]


@pytest.mark.parametrize("options", ["--input notes=absent.md", "--out rows.jsonl --resume"])
def test_a_fault_of_every_row_is_refused_before_any_call(server, options):
    rows = '{"row":1,"word":"a"}'
    assert batch(rows, options, "rows.jsonl") == 2
    assert (server.heads, Path("rows.jsonl").read_text()) == ([], rows)


def test_a_check_that_raises_fails_only_its_row(server, capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    prompt = Path("echo.yml").read_text().replace("version: 1,", "version: 1, output: {checks: [whole]},")
    write(Path(), {"echo.yml": prompt, "mine.py": "def whole(value, _):\n    int(value)"})
    assert batch("word\nsecret\n2", "--checks mine.py") == 1
    assert written("status") == [("failed",), ("passed",)]
    said = capsys.readouterr().err
    assert ("mine.py:2: the check 'whole' raised ValueError" in said, "secret" in said) == (True, False)


def test_one_column_of_tabs_and_a_small_cost(server, capsys):
    Path("local.yml").write_text(Path("local.yml").read_text().replace("input: 1", "input: 0.012"))
    assert batch("word\nYes, please", name="rows.tsv") == 0
    assert (written("value"), "cost 0.000012;" in capsys.readouterr().err) == ([("Yes, please",)], True)


def test_two_batches_cannot_write_one_file(server, capsys):
    fcntl = pytest.importorskip("fcntl")
    with Path("out.jsonl").open("ab") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        assert batch("word\na", "--resume") == 2
    assert "another batch" in capsys.readouterr().err


def test_failed_rows_are_written_and_can_be_redone(server):
    server.refused.add("a")
    assert batch("word\na\nb") == batch("word\na\nb", "--resume") == 1
    assert (written("status"), len(server.heads)) == ([("failed",), ("passed",)], 2)
    server.refused.clear()
    assert batch("word\na\nb", "--retry-failed") == 0
    assert written("row", "value") == [(2, "b"), (1, "a")]


def test_a_batch_stops_when_the_provider_is_down(server):
    server.refused.add("a")
    assert batch("word\n" + "a\n" * 500) == 1
    assert len(written("row")) == 50


@pytest.mark.stress
def test_a_batch_that_is_killed_again_and_again_ends_with_each_row_once(server):
    Path("rows.csv").write_text("word\n" + "\n".join(map(str, range(1500))))
    command, rng = (
        [sys.executable, "-m", "promptkit", *BATCH.split(), "--rows", "rows.csv", "--resume"],
        random.Random(4),
    )
    for _ in range(8):
        calls = len(server.heads)
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            eventually(lambda: len(server.heads) > calls or process.poll() is not None)  # noqa: B023
            time.sleep(rng.random() / 10)
            process.kill()
    assert subprocess.run(command, stderr=subprocess.DEVNULL).returncode == 0
    assert written("value") == [(str(n),) for n in range(1500)]


@pytest.mark.stress
@pytest.mark.skipif(sys.platform != "linux", reason="reads peak memory from /proc")
def test_a_hundred_thousand_rows_take_the_memory_of_ten_thousand(server):
    script = """
import sys
from promptkit import ModelReply
from promptkit.cli import main
from promptkit.provider.http_client import HttpClient

HttpClient.complete = lambda *_: ModelReply("An answer. " * 20)
assert main(sys.argv[1:]) == main([*sys.argv[1:], "--resume"]) == 0
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""

    def peak_kib(count):
        Path("out.jsonl").unlink(missing_ok=True)
        Path("rows.csv").write_text("word\n" + "".join(f"{n:0200}\n" for n in range(count)))
        command = [sys.executable, "-c", script, *BATCH.split(), "--rows", "rows.csv", "--key", "word"]
        return int(subprocess.run(command, capture_output=True, check=True).stdout)

    assert peak_kib(100_000) < peak_kib(10_000) + 4096
