"""Images and PDFs, from a request to the wire."""

import asyncio
import base64
import json
import random
from pathlib import Path

import pytest

from promptkit import (
    ConfigError,
    Engine,
    InputError,
    InputRef,
    Media,
    Message,
    OutputContract,
    RequestError,
    RunRequest,
)
from promptkit_kit import LOCAL, completion, http_reply, recording_engine, serving, write

PNG, PDF = b"\x89PNG\r\n\x1a\n\xffcanary", b"%PDF-1.7\n\xff"
SCAN = {"name": "scan", "kind": "media"}


def asking(*parts, role="user", **fields):
    return RunRequest([Message(role, ["Read this.", *parts])], profile=LOCAL, **fields)


def prompt(inputs=(SCAN,), **message):
    turn = {"role": "user", "content": "Read this.", "attach": ["scan"]} | message
    return {"id": "p", "version": "1", "inputs": list(inputs), "messages": [turn]}


def data_url(kind, data):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def test_parts_are_sent_in_the_form_of_the_chat_completions_api(tmp_path):
    write(tmp_path, {'a "b".pdf': PDF, "misnamed.jpg": PNG})
    engine, sent = recording_engine()
    url = "https://files.test/a.png?size=é"
    parts = (
        Media(tmp_path / "misnamed.jpg", detail="low"),
        Media(url),
        Media(tmp_path / 'a "b".pdf'),
        Media(PDF),
    )
    engine.run(asking(*parts, Media("https://files.test/b.PDF?x=1"), Media(b"\0", media_type="image/heic")))
    assert json.loads(sent[0].content)["messages"][0]["content"] == [
        {"type": "text", "text": "Read this."},
        {"type": "image_url", "image_url": {"url": data_url("image/png", PNG), "detail": "low"}},
        {"type": "image_url", "image_url": {"url": url}},
        {"type": "file", "file": {"filename": 'a "b".pdf', "file_data": data_url("application/pdf", PDF)}},
        {"type": "file", "file": {"filename": "document.pdf", "file_data": data_url("application/pdf", PDF)}},
        {"type": "file", "file": {"filename": "document.pdf", "file_data": "https://files.test/b.PDF?x=1"}},
        {"type": "image_url", "image_url": {"url": data_url("image/heic", b"\0")}},
    ]
    assert len(sent) == 1


@pytest.mark.parametrize("size", [3 * 2**17 - 1, 3 * 2**17, 1_000_000])
def test_a_large_file_arrives_whole_over_a_socket(size):
    data, bodies = PNG[:8] + random.Random(size).randbytes(size - 8), []

    def respond(connection, _, body):
        bodies.append(json.loads(body))
        connection.sendall(http_reply(completion()))

    with serving(respond) as server, Engine() as engine:
        request = RunRequest([Message("user", [Media(data)])], profile=server.profile())
        assert engine.run(request).value == asyncio.run(engine.arun(request)).value == "Hi"
    assert [body["messages"][0]["content"][0]["image_url"]["url"] for body in bodies] == [
        data_url("image/png", data)
    ] * 2


def test_media_is_frozen_at_preparation_and_kept_through_a_repair(tmp_path):
    file = write(tmp_path, {"r.png": PNG}) / "r.png"
    engine, sent = recording_engine("", "Fine", prompts=prompt())
    request = RunRequest("p", profile=LOCAL, inputs={"scan": file}, output=OutputContract(repair_attempts=1))
    prepared = engine.prepare_execution(request)
    file.write_bytes(PNG + b"changed")
    assert engine.run_prepared(prepared).value == "Fine"
    assert [data_url("image/png", PNG).encode() + b'"' in each.content for each in sent] == [True, True]
    before, after = prepared.snapshot, engine.prepare(request)
    assert before.messages[0].text == "Read this.\n[image/png, r.png, 15 bytes]"
    assert before.messages_hash != after.messages_hash
    assert before.input_hashes["scan"] != after.input_hashes["scan"]
    assert "canary" not in repr(before.messages)


@pytest.mark.parametrize("given", [PNG, Media(PNG), InputRef("any"), data_url("image/png", PNG)])
def test_a_media_input_takes_each_form(given):
    engine, sent = recording_engine(prompts=prompt(content=None), loader=lambda _: PNG)
    engine.run(RunRequest("p", profile=LOCAL, inputs={"scan": given}))
    (part,) = json.loads(sent[0].content)["messages"][0]["content"]
    assert part["image_url"]["url"] == data_url("image/png", PNG)


def test_an_optional_attachment_can_be_left_out():
    assert (
        Engine(prompts=prompt()).prepare(RunRequest("p", profile=LOCAL)).messages[0].content == "Read this."
    )


@pytest.mark.parametrize(
    ("request_", "kind", "cause"),
    [
        (asking(Media("receipt.png")), InputError, "as a Path"),
        (asking(Media("file:///etc/hosts")), InputError, "not an http"),
        (asking(Media(Path("absent.png"))), InputError, "cannot be read"),
        (asking(Media(b"plain words")), InputError, "not a PNG"),
        (asking(Media(PNG, media_type='image/png"')), InputError, "media_type"),
        (asking(Path("receipt.png")), RequestError, "wrap an image"),
        (asking(Media(PNG), role="system"), RequestError, "only a user"),
        (asking(inputs={"notes": PNG}), InputError, "kind: media"),
        (asking(inputs={"notes": Media(PNG)}), InputError, "kind: media"),
    ],
)
def test_a_mistake_with_media_is_named(request_, kind, cause):
    with pytest.raises(kind, match=cause):
        Engine().validate_request(request_)


def test_media_is_bounded_one_by_one_and_together():
    largest = Media(PNG.ljust(32 * 2**20))
    with pytest.raises(InputError, match="32 MiB"):
        Engine().validate_request(asking(Media(largest.source + b" ")))
    with pytest.raises(InputError, match="64 MiB together"):
        Engine().validate_request(asking(largest, largest, Media(PNG)))


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        (prompt(inputs=()), "kind: media"),
        (prompt(attach=[]), "no message"),
        (prompt(role="system"), "only a user"),
    ],
)
def test_an_attachment_and_its_declaration_must_agree(definition, cause):
    with pytest.raises(ConfigError, match=cause):
        Engine(prompts=definition).inspect_prompt("p")
