"""The OpenAI-compatible wire format, and the connections that carry it."""
