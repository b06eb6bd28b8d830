"""Two Nostr relays that others wrote, each run on loopback as a process of its own."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from nostr_sdk import LocalRelayBuilder, RateLimit

from dev import ROOT, install_relay


class Relay:
    """It keeps its address when it is started again, and nothing else."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self.process = None

    def start(self, **limits):
        self.stop()
        self.folder = TemporaryDirectory()
        command, quiet = self.command(**limits), subprocess.DEVNULL
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=quiet, stderr=quiet)
        for _ in range(600):
            assert self.process.poll() is None, f"{command} has stopped"
            with socket.socket() as caller:
                if not caller.connect_ex(("127.0.0.1", self.port)):
                    return self
            time.sleep(0.1)
        raise TimeoutError(command)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.folder.cleanup()
            self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class SdkRelay(Relay):
    """nostr-sdk's, in Rust."""

    def command(self, a_minute=60, proof_of_work=0):
        return [sys.executable, "-m", "e2e.relays", *map(str, (self.port, a_minute, proof_of_work))]


class PythonRelay(Relay):
    """nostr-relay, with the checks that it ships with."""

    def command(self):
        checks = ("is_not_too_large", "is_signed", "is_recent")
        settings = {
            "storage": {
                "sqlalchemy.url": f"sqlite+aiosqlite:///{self.folder.name}/events.sqlite3",
                "validators": [f"nostr_relay.validators.{check}" for check in checks],
            },
            "gunicorn": {"bind": f"127.0.0.1:{self.port}"},
            "max_limit": 500,
        }
        file = Path(self.folder.name, "config.yaml")
        file.write_text(json.dumps(settings))
        return [install_relay(), "-c", file, "serve", "--use-uvicorn"]


async def _serve(port, a_minute, proof_of_work):
    builder = LocalRelayBuilder().addr("127.0.0.1").port(port).min_pow(proof_of_work)
    relay = builder.rate_limit(RateLimit(max_reqs=20, notes_per_minute=a_minute)).build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve(*map(int, sys.argv[1:])))
