"""Sending a plan: admission, retries, validation, repair and observation."""
