"""The baseline: PyScript and Pyodide as they come from npm, writing one word."""

import shutil

from dramatics.site.sources import node_modules

PAGE = """<!doctype html>
<html data-engine="loading">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<script type="module" src="pyscript/core.js"></script></head>
<body><input name="word"><p id="out"></p>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import dataclasses, fractions, random, json, enum, html, urllib.parse, functools, tomllib
import math, typing, re
from pyscript import document, ffi

def write(event=None):
    document.getElementById("out").textContent = event.target.value if event else "ready"

write()
document.addEventListener("input", ffi.create_proxy(write))
document.documentElement.dataset.engine = "ready"
</script></body></html>
"""


def build(site):
    shutil.copytree(node_modules() / "pyodide", site / "pyodide")
    shutil.copytree(node_modules() / "@pyscript/core/dist", site / "pyscript")
    (site / "index.html").write_text(PAGE)
    (site / "404.html").write_text("Not found")
    return site
