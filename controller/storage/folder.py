"""The state folder: private to its user, held by one service, written so that a cut is safe."""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from controller.storage.errors import FolderInUse, StorageError

DATABASE = "tilekeeper.db"
GAMES = "saved-games"
BACKUPS = "backups"
DAMAGED = "damaged"
REPORTS = "reports"
REPLACED = "replaced"
OWNER = "owner.json"
BACKUP_MARK = "backup-taken"
_OURS = (GAMES, BACKUPS, DAMAGED, REPORTS, REPLACED, OWNER, BACKUP_MARK)
REPORTS_KEPT = 20
# The last two are how Linux reports damage to the file system's own records.
UNREADABLE = ("ENOENT", "ENOTDIR", "EIO", "EBADMSG", "EUCLEAN")


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Makes the folder, and locks it against any other Tilekeeper."""
    import fcntl  # only Unix has it, and the package must import everywhere

    if folder.exists() and not folder.is_dir():
        raise StorageError(f"{folder} is a file. The state folder must be a folder.")
    make_folder(folder)
    lock = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(lock)
        raise FolderInUse(
            f"Another Tilekeeper is already using {folder}. Stop it, or give this one its own "
            "--state-dir."
        ) from None
    try:
        _make_private(folder)
        yield
    finally:
        os.close(lock)


def _make_private(folder: Path) -> None:
    paths = list(folder.iterdir())
    ours = [path for path in paths if path.name.startswith(DATABASE) or path.name in _OURS]
    # A folder with other things in it, such as a home folder, is not ours to close.
    if ours == paths:
        ours.append(folder)
    for path in ours:
        with suppress(OSError):  # a read-only disk must not keep the table from starting
            status = path.stat()
            if status.st_mode & 0o077 and status.st_uid == os.geteuid():
                path.chmod(status.st_mode & 0o700)


def make_folder(path: Path) -> None:
    """Makes it and its parents, private and synced."""
    if not path.exists():
        make_folder(path.parent)
        path.mkdir(mode=0o700, exist_ok=True)
        sync(path.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def replacing(path: Path, draft_name: str = DATABASE) -> Iterator[Path]:
    """Yields an empty private file that becomes `path`, whole or not at all.

    Whatever writes beside the store's own thread needs a `draft_name` of its own.
    """
    with _draft_of(path, draft_name) as draft:
        yield draft
        sync(draft)


def write_checked(path: Path, data: bytes) -> None:
    """Replaces the file, but only once the disk has given the new bytes back."""
    with _draft_of(path) as draft, draft.open("r+b") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):  # or else only the kernel's cache is checked
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        if read(draft) != data:
            raise OSError(errno.EIO, "the disk did not keep what was written to it")


@contextmanager
def _draft_of(path: Path, name: str = DATABASE) -> Iterator[Path]:
    make_folder(path.parent)
    # One name per folder, so that what a power cut leaves behind is cleared by the next write.
    draft = path.with_name(f"{name}.draft")
    _remove(draft)
    try:
        draft.touch(mode=0o600)
        yield draft
        draft.replace(path)
        sync(path.parent)
    finally:
        _remove(draft)


def read(path: Path, size: int = -1) -> bytes:
    """A file that is missing, or that the disk can no longer give, holds nothing."""
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        if errno.errorcode.get(error.errno or 0) in UNREADABLE:
            return b""
        raise


def duplicate(path: Path, twin: Path) -> None:
    """Gives a file a second name, which takes no space and needs none of it to be readable."""
    make_folder(twin.parent)
    twin.unlink(missing_ok=True)
    try:
        twin.hardlink_to(path)
    except OSError:  # FAT has no links, and none reaches another disk
        with replacing(twin) as draft:
            shutil.copyfile(path, draft)
    sync(twin.parent)


def with_journals(database: Path) -> list[Path]:
    """The files that make up a SQLite database, itself last."""
    names = (database.name + ending for ending in ("-wal", "-shm", "-journal", ""))
    return [path for name in names if (path := database.with_name(name)).exists()]


def _remove(database: Path) -> None:
    for path in with_journals(database):
        path.unlink()


def numbered(folder: Path, name: str = "*") -> list[Path]:
    """The numbered files in a folder, oldest first. A Pi has no clock to order them by."""
    return sorted(folder.glob("[0-9]" * 8 + f"-{name}"))


def next_numbered(folder: Path, name: str) -> Path:
    last = max((int(path.name[:8]) for path in numbered(folder)), default=0)
    return folder / f"{last + 1:08d}-{name}"


def write_report(folder: Path, name: str, data: bytes) -> Path:
    path = next_numbered(folder / REPORTS, re.sub(r"[^A-Za-z0-9._-]+", "-", name)[-80:])
    with replacing(path) as draft:
        draft.write_bytes(data)
    for old in numbered(path.parent)[:-REPORTS_KEPT]:
        old.unlink()
    return path


def mark_backup(folder: Path) -> None:
    """Tells a running service that the hands of its game have been copied."""
    with suppress(OSError):  # A disk that has gone read-only needs its backup most of all.
        (folder / BACKUP_MARK).touch(mode=0o600)


def take_backup_mark(folder: Path) -> bool:
    try:
        (folder / BACKUP_MARK).unlink()
    except OSError:
        return False
    return True
