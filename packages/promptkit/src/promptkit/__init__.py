"""Versioned prompts, model profiles and checked answers for OpenAI-compatible endpoints."""
