"""Scratch folders that a later process can tell from live ones, and clear away, after a kill."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from lifeloom.core.errors import InputError

_PREFIX = ".lifeloom-scratch-"


@contextmanager
def scratch_folder(parent: Path, remedy: str) -> Iterator[Path]:
    """An empty folder on the parent's file system, so that its content can be renamed into place."""
    try:
        parent.mkdir(parents=True, exist_ok=True)
        sweep_scratch(parent)
        wrapper = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"{parent}: cannot write to this folder ({cause}). {remedy}") from None
    try:
        with FileLock(wrapper / "lock"):
            (wrapper / "files").mkdir()
            yield wrapper / "files"
    finally:
        shutil.rmtree(wrapper, ignore_errors=True)


def sweep_scratch(parent: Path) -> int:
    """Removes the scratch folders of dead processes, and counts those in use."""
    in_use = 0
    # "files" is made under the lock, so a folder without it may belong to a process that is just starting.
    for files in parent.glob(f"{_PREFIX}*/files"):
        try:
            with FileLock(files.parent / "lock", timeout=0):
                pass
        except Timeout:
            in_use += 1
        except OSError:
            continue  # another user's, or swept just now
        else:
            shutil.rmtree(files.parent, ignore_errors=True)
    return in_use
