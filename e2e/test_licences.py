"""About links to the licence of everything that the site ships."""

import json
import re

from dramatics.site.sources import WEB

SAYS = {
    "Pyodide": [
        "Mozilla Public License Version 2.0",
        "Emscripten authors",
        "Rich Felker",
        "stackframe\n===",
        "error-stack-parser\n===",
        "Pierre Curto",
    ],
    "Python": [
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Expat maintainers",
        "HACL* Contributors",
        "Daan Leijen",
        "Makoto Matsumoto",
        "UNICODE LICENSE",
    ],
    "PyScript": ["Apache License", "polyscript\n===", "codedent\n===", "Andrea Giammarchi"],
    "pypdf": ["Mathieu Fenniak"],
    "Idiomorph": ["Zero-Clause BSD"],
    "Workbox": ["Google LLC", "workbox-strategies\n==="],
    "idb": ["Jake Archibald"],
    "nostr-tools": ["unencumbered software", "@noble/curves\n===", "Paul Miller"],
    "uqr": ["Project Nayuki"],
    "adler-32": ["SheetJS"],
    "Spectral": ["SIL OPEN FONT LICENSE"],
}


def test_each_licence_is_linked_and_none_is_missing(phones):
    page = phones.open("about/")
    texts = ""
    for name, phrases in SAYS.items():
        link = page.get_by_role("link", name=re.compile(f"^{name}"))
        assert link.get_attribute("target") == "_blank"
        text = page.request.get(link.evaluate("(link) => link.href")).text()
        assert [phrase for phrase in phrases if phrase not in text] == []
        texts += text.lower()
    shipped = set(json.loads((WEB / "package.json").read_bytes())["dependencies"]) - {"esbuild"}
    assert [package for package in shipped if f"{package}\n===" not in texts] == []
