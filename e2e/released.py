"""A released site, built from the repository's history, to update from and to measure against."""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from dramatics.site.sources import cached

FIRST, LATEST = "e3cb823", "9b3c349"
ABSENT = f"Commit {FIRST} is not in this checkout. `git fetch --unshallow` gets it."
_ROOT = Path(__file__).parent.parent


def _git(*arguments):
    return subprocess.run(["git", *arguments], cwd=_ROOT, capture_output=True, check=True).stdout


def in_history():
    try:
        _git("cat-file", "-e", f"{FIRST}^{{commit}}")
    except (FileNotFoundError, subprocess.CalledProcessError):
        return False
    return True


def released_site(release):
    # In place of the public ones, which no test may reach. The first release had no tables.
    relays = [] if release == FIRST else ["--relay", "ws://127.0.0.1:1"]

    def build(site):
        with TemporaryDirectory() as source:
            with tarfile.open(fileobj=BytesIO(_git("archive", release))) as archive:
                archive.extractall(source, filter="data")
            subprocess.run(
                [sys.executable, "-m", "dramatics", "build", "--out", site, *relays],
                cwd=source,
                env=os.environ | {"PYTHONPATH": str(Path(source) / "py")},
                stdout=subprocess.DEVNULL,
                check=True,
            )

    return cached(f"released-{release}-loopback", build)
