"""Writing that survives a kill, a power cut, a full disk and a second run."""

import errno
import os
import secrets
import stat
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from weatherreporter.errors import ConfigError, PublicationError

LOCK_WAIT_SECONDS = 30.0
_MAX_FILES_AT_ONCE = 8
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
_REPLACE_PAUSES_S = (0.02, 0.1, 0.4, 1.5) if sys.platform == "win32" else ()

if sys.platform == "win32":
    import msvcrt

    def _open_lock(folder: Path) -> int:
        return os.open(folder / ".wr-lock", os.O_RDWR | os.O_CREAT)

    def _take_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open_lock(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY | os.O_DIRECTORY)

    def _take_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Exclude other runs and threads. The system frees the lock of a process that dies."""
    descriptor = _open_lock(folder)
    try:
        give_up = time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                _take_lock(descriptor)
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() >= give_up:
                    raise OSError(errno.EBUSY, "Another run has kept it locked") from None
                time.sleep(0.01)
        yield
    finally:
        os.close(descriptor)


def try_lock_file(path: Path, held: ExitStack) -> bool:
    """Lock the file at *path* until *held* closes; False at once where another run has it."""
    descriptor = os.open(path, os.O_RDONLY | os.O_CREAT, 0o666)
    try:
        _take_lock(descriptor)
    except OSError as error:
        os.close(descriptor)
        if isinstance(error, BlockingIOError | PermissionError):
            return False
        raise
    held.callback(os.close, descriptor)
    return True


def replace_files(folder: Path, files: Mapping[str, bytes], *, mode: int = 0o666) -> None:
    """Write every file aside, then rename them into place in order. The caller holds the folder's lock.

    The temporary names are always the same few, and the first is made first and renamed last. So a call that
    finds it free has nothing to clear of a killed one. Names that are given the very same bytes object
    become hard links to one file where they can, which is then written and flushed only once.
    """
    # Plain paths and descriptors: each system call in a thread also hands over the interpreter's lock.
    temporaries = [f"{folder}{os.sep}.wr-{n}.tmp" for n in range(max(len(files), _MAX_FILES_AT_ONCE))]
    moves = []
    try:
        with ExitStack() as opened:
            written: dict[int, tuple[str, int]] = {}
            replacing = set()
            for number, (name, data) in enumerate(reversed(list(files.items()))):
                path, descriptor = written.get(id(data), ("", -1))
                if not (path and _link(path, temporaries[number])):
                    descriptor = _create(temporaries[number:], mode)
                    opened.callback(os.close, descriptor)
                    unwritten = memoryview(data)
                    while unwritten:
                        unwritten = unwritten[os.write(descriptor, unwritten) :]
                    written[id(data)] = temporaries[number], descriptor
                moves.append((temporaries[number], target := f"{folder}{os.sep}{name}"))
                if _is_taken(target):
                    replacing.add(descriptor)
            # After a power cut, a rename may have reached the disk without its data. Waiting for the disk
            # is slow, so it is done only where an earlier file would be lost, and once all are written.
            for descriptor in replacing:
                os.fsync(descriptor)
        for temporary, target in reversed(moves):
            _replace(temporary, target)
    except BaseException:
        _clear(temporaries)
        raise


def _create(temporaries: Sequence[str], mode: int) -> int:
    """Open the first of *temporaries* as a new file. If it was left behind, so may the others have been."""
    try:
        return os.open(temporaries[0], _NEW_FILE, mode)
    except FileExistsError:
        _clear(temporaries)
    return os.open(temporaries[0], _NEW_FILE, mode)


def _link(source: str, name: str) -> bool:
    """Not on Windows, where a reader of one name could hold up the replacing of the other."""
    with suppress(OSError):
        if sys.platform != "win32":
            os.link(source, name)
            return True
    return False


def _clear(temporaries: Sequence[str]) -> None:
    for temporary in reversed(temporaries):
        with suppress(OSError):
            Path(temporary).unlink()


def _replace(source: str, target: str) -> None:
    """Windows refuses while a reader, such as a web server or a virus scanner, has *target* open."""
    for pause in _REPLACE_PAUSES_S:
        with suppress(PermissionError):
            return os.replace(source, target)  # noqa: PTH105
        time.sleep(pause)
    return os.replace(source, target)  # noqa: PTH105


def _is_taken(path: str) -> bool:
    """Refuses a folder now, since its rename would fail after others had been made."""
    try:
        if stat.S_ISDIR(os.lstat(path).st_mode):
            raise OSError(errno.EISDIR, f"{Path(path).name} is a folder, which must be moved away")
    except FileNotFoundError:
        return False
    return True


def check_writable(folder: Path, chosen_by: str = "--out or output.directory") -> None:
    """Raise ConfigError unless *folder* could be made and written. Leaves nothing behind."""
    try:
        existing = next(filter(exists, (folder, *folder.parents)), folder)
        if not existing.is_dir():
            raise OSError(errno.ENOTDIR, f"{existing} is not a folder")
        # Not tempfile, which on Windows tries name after name in a folder that cannot be written.
        probe = existing / f".wr-{secrets.token_hex(8)}.probe"
        file = probe.open("xb", buffering=0)
        try:
            with file:
                file.write(b"\0")
        finally:
            probe.unlink()
    except (OSError, ValueError) as error:
        raise ConfigError(
            f"cannot write to {folder}: {reason(error)}; choose another folder with {chosen_by}"
        ) from error


def exists(path: Path) -> bool:
    """True of a dangling link too. Raises OSError where the answer cannot be known."""
    try:
        path.lstat()
    except FileNotFoundError:
        return False
    return True


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Turn the system's refusals into PublicationError."""
    try:
        yield
    except (OSError, UnicodeEncodeError) as error:
        raise PublicationError(
            f"cannot write to {folder}: {reason(error)}; check its free space and permissions, and run again"
        ) from error


def reason(error: Exception) -> str:
    """The system's words for why a file could not be used."""
    return getattr(error, "strerror", None) or "the system cannot store that name"
