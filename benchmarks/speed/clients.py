"""Each library doing a job as its manual shows, with one reused client.

Each function returns a sync and an async call from the notes to the validated answer.
"""

from pathlib import Path

from jobs import JOBS
from pydantic import ValidationError
from summary import INSTRUCTION, response_format


def with_promptkit(name, url):
    from promptkit import Engine, Message, RunRequest

    job, profiles = JOBS[name], Path(f"{name}-profile.yml")
    profiles.write_text(f"{{id: mock, model: mock, endpoint: '{url}'}}")
    engine = Engine(prompts="prompts", profiles=profiles)

    def request(notes):
        if not job.in_code:
            return RunRequest(name, vars={"audience": "farmers"}, inputs={"notes": notes})
        messages = [Message("system", INSTRUCTION), Message("user", notes)]
        return RunRequest(messages, profile="mock", output=job.model)

    async def acall(notes):
        return (await engine.arun(request(notes))).value

    return lambda notes: engine.run(request(notes)).value, acall


def with_create(name, url, **async_options):
    model, (client, aclient) = JOBS[name].model, _openai(url, **async_options)
    settings = {"model": "mock", "response_format": response_format(model)}

    def validated(reply):
        return model.model_validate_json(reply.choices[0].message.content)

    def correction(notes, reply, error):
        answer = {"role": "assistant", "content": reply.choices[0].message.content}
        return [*_messages(notes), answer, {"role": "user", "content": str(error)}]

    def call(notes):
        reply = client.chat.completions.create(messages=_messages(notes), **settings)
        try:
            return validated(reply)
        except ValidationError as error:
            messages = correction(notes, reply, error)
        return validated(client.chat.completions.create(messages=messages, **settings))

    async def acall(notes):
        reply = await aclient.chat.completions.create(messages=_messages(notes), **settings)
        try:
            return validated(reply)
        except ValidationError as error:
            messages = correction(notes, reply, error)
        return validated(await aclient.chat.completions.create(messages=messages, **settings))

    return call, acall


def with_aiohttp(name, url):
    from openai import DefaultAioHttpClient

    return with_create(name, url, http_client=DefaultAioHttpClient())


def with_parse(name, url):
    client, aclient = _openai(url)
    settings = {"model": "mock", "response_format": JOBS[name].model}

    def call(notes):
        return client.chat.completions.parse(messages=_messages(notes), **settings).choices[0].message.parsed

    async def acall(notes):
        reply = await aclient.chat.completions.parse(messages=_messages(notes), **settings)
        return reply.choices[0].message.parsed

    return call, acall


def with_instructor(name, url):
    import instructor

    client, aclient = (instructor.from_openai(each, instructor.Mode.JSON_SCHEMA) for each in _openai(url))
    settings = {"model": "mock", "response_model": JOBS[name].model, "max_retries": 2}
    return (
        lambda notes: client.create(messages=_messages(notes), **settings),
        lambda notes: aclient.create(messages=_messages(notes), **settings),
    )


def with_pydantic_ai(name, url):
    from pydantic_ai import Agent, NativeOutput
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    Agent.instrument_all(False)
    model = OpenAIChatModel("mock", provider=OpenAIProvider(openai_client=_openai(url)[1]))
    agent = Agent(model, instructions=INSTRUCTION, output_type=NativeOutput(JOBS[name].model))

    async def acall(notes):
        return (await agent.run(notes)).output

    return lambda notes: agent.run_sync(notes).output, acall


def _openai(url, **async_options):
    from openai import AsyncOpenAI, OpenAI

    return OpenAI(base_url=url, api_key="none"), AsyncOpenAI(base_url=url, api_key="none", **async_options)


def _messages(notes):
    return [{"role": "system", "content": INSTRUCTION}, {"role": "user", "content": notes}]


CLIENTS = {
    "promptkit": with_promptkit,
    ".create": with_create,
    ".create on aiohttp": with_aiohttp,
    ".parse": with_parse,
    "instructor": with_instructor,
    "pydantic-ai": with_pydantic_ai,
}
