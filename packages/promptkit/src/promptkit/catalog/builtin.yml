backends:
  - id: openrouter
    endpoint: https://openrouter.ai/api/v1
    api_key_env: OPENROUTER_API_KEY
    max_concurrency: 16
    max_queue: 1024
    reasoning_field: reasoning
    session_in: body
  - id: rakestrawhome
    endpoint_env: RAKESTRAWHOME_BASE_URL
    api_key_env: RAKESTRAWHOME_API_KEY
    max_concurrency: 1
    max_queue: 1024
  - id: openai
    endpoint: https://api.openai.com/v1
    api_key_env: OPENAI_API_KEY
    max_concurrency: 16
    max_queue: 1024
    max_tokens_field: max_completion_tokens
  - id: ollama
    endpoint: http://localhost:11434/v1
    max_concurrency: 1
    max_queue: 1024

profiles:
  - id: deepseek-4-flash
    backend: openrouter
    model: deepseek/deepseek-v4-flash
    timeout_seconds: 180
  - id: gemini-flash-latest
    backend: openrouter
    model: "~google/gemini-flash-latest"
    timeout_seconds: 180
    reasoning_effort: low
  - id: claude-sonnet-latest
    backend: openrouter
    model: "~anthropic/claude-sonnet-latest"
    timeout_seconds: 240
    reasoning_effort: medium
  - id: rakestrawhome-gemma-4-31b
    backend: rakestrawhome
    model: google/gemma-4-31b-it
    timeout_seconds: 600
