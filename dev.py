"""Set up what is missing, then run: python3 dev.py serve | build | quick | test | lint | bench"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
ESLINT = ROOT / ".ci/eslint"


def run(*command: str | Path) -> None:
    if code := subprocess.call(command, cwd=ROOT):
        raise SystemExit(code)


def install(extras: str = "") -> None:
    receipt, project = VENV / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if receipt.is_file() and receipt.read_bytes() == project:
        return
    print("Installing into .venv", flush=True)
    if not BIN.is_dir():
        venv.create(VENV, with_pip=True)
    run(BIN / "python", "-m", "pip", "install", "--quiet", "--editable", f".{extras}")
    receipt.write_bytes(project)


def install_relay() -> Path:
    """The tests' second relay. It needs old libraries, so it lives apart."""
    home, packages = VENV / "nostr-relay", ("nostr-relay==1.14", "setuptools<80")
    receipt = home / "installed"
    if not receipt.is_file() or receipt.read_text() != " ".join(packages):
        venv.create(home, with_pip=True)
        run(home / BIN.name / "python", "-m", "pip", "install", "--quiet", *packages)
        receipt.write_text(" ".join(packages))
    return home / BIN.name / "nostr-relay"


def install_eslint() -> Path:
    """Install ESLint apart from the site's packages, and return its script."""
    receipt, lock = ESLINT / "node_modules/installed", (ESLINT / "package-lock.json").read_bytes()
    if not receipt.is_file() or receipt.read_bytes() != lock:
        npm = shutil.which("npm")
        if not npm:
            raise SystemExit("Checking the JavaScript needs `npm`. Install Node.js 20.19 or later.")
        options = ("--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        run(npm, "ci", "--prefix", ESLINT, *options)
        receipt.write_bytes(lock)
    return ESLINT / "node_modules/eslint/bin/eslint.js"


def install_browser() -> None:
    """A Chromium that is already here; else Debian's, for root; else Playwright's."""
    if os.environ.get("DRAMATICS_CHROMIUM") or any(
        map(shutil.which, ("chromium", "chromium-browser"))
    ):
        return
    release = Path("/etc/os-release")
    if release.is_file() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium")
    else:
        run(BIN / "playwright", "install", "chromium")


def main(job: str = "", *options: str) -> None:
    if job in ("serve", "build"):
        install()
        run(BIN / "dramatics", job, *options)
    elif job == "lint":
        install("[dev]")
        run(BIN / "ruff", "check")
        run(BIN / "ruff", "format", "--check")
        run(BIN / "mypy")
        run(BIN / "lint-imports", "--no-cache")
        run("node", install_eslint(), "--config", ESLINT / "eslint.config.mjs", "--max-warnings=0")
    elif job == "quick":
        install("[dev]")
        run(BIN / "python", "-m", "pytest", "-n", "2", "tests", "-m", "not slow", *options)
    elif job in ("test", "bench"):
        install("[dev]")
        install_browser()
        install_relay()
        module = ("pytest", "-n", "2") if job == "test" else ("e2e.benchmark",)
        run(BIN / "python", "-m", *module, *options)
    else:
        raise SystemExit(__doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None
