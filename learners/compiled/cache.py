"""Where compiled code is kept. Importing this file does not import numba.

numba's own cache watches only the file that defines a function, so it goes on running the old code
after an edit to a callee elsewhere. Here the folder is named after every source that can take part,
so code compiled from other sources is never found.
"""

import hashlib
import os
import platform
import shutil
import sys
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

import platformdirs


class KernelCache:
    """The compiled code of one package, which may call into the packages in `callees`."""

    def __init__(self, package: Path, *callees: Path) -> None:
        self._package = package
        self._sources = (package, *callees, Path(__file__).parent)
        self._fingerprint = self._read_fingerprint()

    @cached_property
    def folder(self) -> Path | None:
        """None where nothing can be written; every launch then compiles afresh."""
        own = Path("kernels", _digest(os.fsencode(self._package)))
        homes = [self._package / "__pycache__" / "kernels"]
        homes.append(platformdirs.user_cache_path("crownhead", appauthor=False) / own)
        if chosen := os.environ.get("NUMBA_CACHE_DIR"):
            homes.insert(0, Path(chosen) / own)
        return next((home / self._fingerprint for home in homes if _is_writable(home)), None)

    def sources_changed(self) -> bool:
        """Whether a source was edited while this program ran."""
        return self._read_fingerprint() != self._fingerprint

    def is_complete(self) -> bool:
        if self.folder is None:
            return False
        try:
            names = (self.folder / "contents").read_text("ascii", "replace").split()
        except OSError:
            return False
        return bool(names) and all((self.folder / name).is_file() for name in names)

    def mark_complete(self) -> None:
        """List what has been compiled, and clear away the code of earlier sources."""
        if self.folder is None or self.is_complete() or self.sources_changed():
            return
        with suppress(OSError):
            names = sorted(path.name for path in self.folder.glob("*.nb[ic]"))
            (self.folder / "contents").write_text("\n".join(names), "ascii")
            for other in self.folder.parent.iterdir():
                if other != self.folder:
                    shutil.rmtree(other, ignore_errors=True)

    def _read_fingerprint(self) -> str:
        files = [file for folder in self._sources for file in sorted(folder.rglob("[!.]*.py"))]
        return _digest(_toolchain().encode(), *(file.read_bytes() for file in files))


def _toolchain() -> str:
    """Changes when Python or numba is replaced. The date of a file is cheaper than a version."""
    numba = find_spec("numba")
    installed = Path(numba.origin).stat().st_mtime_ns if numba and numba.origin else 0
    return f"{sys.version} {platform.machine()} {installed}"


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe = folder / f"probe-{os.urandom(6).hex()}"
        probe.touch()
        probe.unlink(missing_ok=True)
    except OSError:
        return False
    return True
