"""The command, installed from a wheel and run from an empty folder."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dramatics.inputs.refusal import Refusal
from dramatics.site.build import build
from e2e.player import chance

ROOT = Path(__file__).parent.parent


def test_an_installed_wheel_serves_the_site(tmp_path, phones):
    target = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target, ROOT]
    subprocess.run(pip, check=True, capture_output=True)
    code = "import dramatics.command.main as c; assert 'installed' in c.__file__; c.main()"
    command = [sys.executable, "-c", code, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=target, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0]
            expect(chance(phones.open(url + "nova/roll/?pool=1"))).to_have_text("30%")
        finally:
            server.terminate()


def test_a_build_previews_each_calculator_and_spares_other_files(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    for _ in range(2):
        build(tmp_path, "https://example.org/table")
    page = (tmp_path / "vampire/hunting/index.html").read_text("utf-8")
    assert 'og:title" content="Hunting · Vampire · Dramatics"' in page
    assert 'og:description" content="Finding someone to feed on' in page
    assert 'og:url" content="https://example.org/table/vampire/hunting/"' in page
    assert (tmp_path / "CNAME").read_text() == "mine"

    (tmp_path / ".dramatics-files").unlink()
    with pytest.raises(Refusal, match="not from an earlier build"):
        build(tmp_path)
