"""Files for their owner's eyes only."""

import os
import stat
import sys
from pathlib import Path, PurePath

from weatherreporter.errors import PublicationError
from weatherreporter.publishing.disk import locked, replace_files, writing_to


def write_private(root: Path, relative_path: str | PurePath, text: str) -> Path:
    """Write a 0600 file in 0700 folders, following no link from *root* down. Raises PublicationError.

    A *root* that exists keeps its mode, since it may be a folder such as /tmp.
    """
    relative = PurePath(relative_path)
    if relative.anchor or not relative.parts or ".." in relative.parts:
        raise PublicationError(f"{str(relative)!r} is not a path inside {root}")
    with writing_to(root):
        root.mkdir(0o700, parents=True, exist_ok=True)
        _refuse_link(root)
        folder = root
        for name in relative.parts[:-1]:
            folder /= name
            folder.mkdir(0o700, exist_ok=True)
            _refuse_link(folder)
            if sys.platform != "win32" and folder.stat().st_uid != os.geteuid():
                raise PublicationError(f"{folder} belongs to another user; choose a folder of your own")
            folder.chmod(stat.S_IRWXU)
        with locked(folder):
            replace_files(folder, {relative.name: text.encode(errors="backslashreplace")}, mode=0o600)
    return folder / relative.name


def _refuse_link(folder: Path) -> None:
    if folder.is_symlink():
        raise PublicationError(f"{folder} is a symbolic link, which is not followed; name a real folder")
