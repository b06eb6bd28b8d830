"""Where the site's sources are, and the npm packages that it is built from."""

import hashlib
import shutil
import subprocess
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from dramatics.inputs.refusal import Refusal

PACKAGE = Path(__file__).parent.parent
# A wheel carries the top-level files inside the package; a checkout has them at its root.
WEB = PACKAGE / "site/web" if (PACKAGE / "site/web").is_dir() else PACKAGE.parent.parent
_KEPT_SECONDS = 24 * 60 * 60  # an outdated build may still be being served
_NPM_FILES = (WEB / "package.json", WEB / "package-lock.json")


def files_in(folder: Path) -> list[Path]:
    return sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def digest_of(files: Iterable[Path]) -> str:
    return digest(file.name.encode() + file.read_bytes() for file in files)


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder in the user's cache. It appears whole or not at all, even if two builds race."""
    cache = user_cache_path("dramatics", ensure_exists=True)
    if not (cache / name).is_dir():
        for earlier in cache.glob(f"{name.partition('-')[0]}-*"):
            if earlier.stat().st_mtime < time.time() - _KEPT_SECONDS:
                shutil.rmtree(earlier, ignore_errors=True)
        with TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            make(draft)
            try:
                draft.rename(cache / name)
            except OSError:
                if not (cache / name).is_dir():
                    raise
    return cache / name


def run(program: str, *arguments: str | Path, cwd: Path) -> None:
    if not (found := shutil.which(program)):
        raise Refusal(f"Building the site needs `{program}`. Install Node.js 20 or later.")
    done = subprocess.run([found, *arguments], cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Refusal(f"`{program} {arguments[0]}` failed:\n{(done.stderr or done.stdout)[-3000:]}")


def node_modules() -> Path:
    """The packages in the lock file, installed on first use."""

    def install(folder: Path) -> None:
        for file in _NPM_FILES:
            shutil.copy(file, folder)
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cached(f"npm-{digest_of(_NPM_FILES)}", install) / "node_modules"
