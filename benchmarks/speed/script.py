"""The yardstick for whole processes: the least that does the standard job with the openai SDK."""

import sys
from pathlib import Path

from openai import OpenAI
from summary import INSTRUCTION, Summary, response_format

messages = [
    {"role": "system", "content": INSTRUCTION},
    {"role": "user", "content": Path("notes.txt").read_text(encoding="utf-8")},
]
reply = OpenAI(base_url=sys.argv[1], api_key="none").chat.completions.create(
    model="mock", messages=messages, response_format=response_format(Summary)
)
print(Summary.model_validate_json(reply.choices[0].message.content).model_dump_json())
