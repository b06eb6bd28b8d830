"""Dividing the bytecode into packs, so that a page waits only for what its first answer needs."""

import json
import marshal
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from dramatics.site.sources import PACKAGE, run

EVERY_PAGES, REST, TABLE = "app", "rest", "table"
# More packs would fit each page more closely, but each is a request, and is compressed by itself.
SHARED_PACKS = 14
_HEADER = 16  # of a .pyc file
_PORTABLE = 2  # a marshal format that the build's Python and the page's both know

Needs = Mapping[str, Sequence[str]]  # the files that each address needs


class _Group(NamedTuple):
    pages: frozenset[str]
    files: tuple[str, ...]
    size: int

    def joined(self, other: "_Group") -> "_Group":
        return _Group(self.pages | other.pages, self.files + other.files, self.size + other.size)

    def waste(self, other: "_Group") -> int:
        """The bytes that pages would get and not need, if these two were one."""
        both = len(self.pages & other.pages)
        return self.size * (len(other.pages) - both) + other.size * (len(self.pages) - both)


def divide(sizes: Mapping[str, int], needs: Needs) -> dict[str, str]:
    """Each file's pack. Files go together that much the same pages need."""
    wanted = defaultdict[str, set[str]](set)
    for address, files in needs.items():
        for file in files:
            wanted[file].add(address)
    packs = {}
    alike = defaultdict[frozenset[str], list[str]](list)
    for file in sorted(sizes):
        if "/live_table/" in file:
            packs[file] = TABLE
        elif len(wanted[file]) in (0, len(needs)):
            packs[file] = EVERY_PAGES if wanted[file] else REST
        else:
            alike[frozenset(wanted[file])].append(file)
    groups = [
        _Group(pages, tuple(files), sum(sizes[file] for file in files))
        for pages, files in alike.items()
    ]
    while len(groups) > SHARED_PACKS:
        one, other = min(combinations(groups, 2), key=lambda pair: pair[0].waste(pair[1]))
        groups = [*(each for each in groups if each not in (one, other)), one.joined(other)]
    for number, group in enumerate(groups, 1):
        packs |= dict.fromkeys(group.files, f"part{number}")
    return packs


def _unzipped(zip_file: Path) -> dict[str, bytes]:
    with ZipFile(zip_file) as archive:
        return {
            name: archive.read(name)[_HEADER if name.endswith(".pyc") else 0 :]
            for name in archive.namelist()
        }


def write_packs(folder: Path) -> None:
    """From the zips that tools/compile.py left there. pages.json gives each address its packs."""
    trace = folder / "trace.json"
    run(sys.executable, "-m", "dramatics.site.tools.trace", trace, cwd=PACKAGE.parent)
    traced, rehearsed = json.loads(trace.read_bytes())
    library, late, app = (_unzipped(folder / f"{name}.zip") for name in ("library", "late", "app"))
    files = library | late | app
    always = [*library, *(name for name in app if name.startswith("dramatics/browser/"))]
    needs = {address: [*always, *its] for address, its in traced.items()}
    index = divide({name: len(data) for name, data in files.items()}, needs)

    contents = defaultdict[str, dict[str, object]](dict)
    for name in sorted(files):
        contents[index[name]][name] = files[name]
    contents[EVERY_PAGES] |= {"index": index, "rehearsed": rehearsed}
    (folder / "packs").mkdir()
    for pack, content in contents.items():
        (folder / "packs" / pack).write_bytes(marshal.dumps(content, _PORTABLE))
    by_page = {}
    for address, its in needs.items():
        packs = {index[name] for name in its if name in index}
        # What a table hears cannot wait for a download, so it never runs without the whole.
        by_page[address] = sorted(contents if TABLE in packs else packs)
    (folder / "pages.json").write_text(json.dumps(by_page))
