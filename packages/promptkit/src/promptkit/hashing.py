"""The one digest behind every hash that promptkit reports."""

import hashlib


def sha256(*texts: str) -> str:
    """Of one text, its plain SHA-256. Of several, one that also depends on where each ends."""
    digest = hashlib.sha256()
    for text in texts:
        if len(texts) > 1:
            digest.update(b"%d:" % len(text))
        digest.update(text.encode())
    return digest.hexdigest()
