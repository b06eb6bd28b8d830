"""What the browser gets in place of standard modules that are slow to import and seldom used."""

import dis

# Imported by Pyodide, PyScript or pypdf, for sockets, processes and the like, but never used.
HOLLOW = [
    "ipaddress",
    "socket",
    "subprocess",
    "selectors",
    "tempfile",
    "zipfile",
    "asyncio.base_events",
    "asyncio.base_subprocess",
    "asyncio.selector_events",
    "asyncio.streams",
    "asyncio.subprocess",
    "asyncio.locks",
    "asyncio.queues",
    "asyncio.taskgroups",
    "asyncio.timeouts",
    "asyncio.graph",
]
_HOLLOW = """
__all__ = ()
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    def refuse(*_, **__):
        raise NotImplementedError(f"{__name__}.{name} is left out of this build")
    return type(name, (), {"__init__": refuse})
"""
# Imported only by code that does without.
ABSENT = ["ssl", "_ssl", "bz2", "lzma", "compression"]

# A deferred module is shipped under its name plus ITSELF, and imported when it is first used.
ITSELF = "_itself"
_DEFERRED = f"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(__import__(__name__ + "{ITSELF}", fromlist=["*"]), name)
"""
# Module: the names that others take from it as they are imported.
DEFERRED = {
    **dict.fromkeys(("_colorize", "signal"), ""),
    "concurrent.futures": """
FIRST_COMPLETED = "FIRST_COMPLETED"
FIRST_EXCEPTION = "FIRST_EXCEPTION"
ALL_COMPLETED = "ALL_COMPLETED"
""",
    # It would bring in pathlib, to look for packages that are never installed.
    "pyodide._package_loader": """
from collections import UserString
from site import getsitepackages
from pyodide_js import loadedPackages  # a snapshot expects Python to hold this
SITE_PACKAGES, DSO_DIR = UserString(getsitepackages()[0]), UserString("/usr/lib")
init_loaded_packages = lambda: None
""",
    # Pyodide's policy derives from this one, and replaces all that it does.
    "asyncio.unix_events": """
__all__ = ()
from asyncio.events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy
""",
    "dis": f"COMPILER_FLAG_NAMES = {dis.COMPILER_FLAG_NAMES}",
    "traceback": """
def extract_stack(*args, **kwargs):
    return __getattr__("extract_stack")(*args, **kwargs)
def print_exception(*args, **kwargs):
    return __getattr__("print_exception")(*args, **kwargs)
""",
    # Pyodide would teach it to unpack wheels, which this site never does.
    "shutil": """
_unpack_zipfile = register_archive_format = register_unpack_format = lambda *_, **__: None
""",
    "logging": """
DEBUG = 10
class _AsyncioLogger:
    def __getattr__(self, name):
        return getattr(__getattr__("getLogger")("asyncio"), name)
def getLogger(name=None):
    return _AsyncioLogger() if name == "asyncio" else __getattr__("getLogger")(name)
""",
    "html.entities": """
class _Entities:
    def __contains__(self, name):
        return name in __getattr__("html5")
    def __getitem__(self, name):
        return __getattr__("html5")[name]
html5 = _Entities()
""",
}
# PyScript's package imports all of its parts at once. The app needs these two names.
_PYSCRIPT = f"""
from pyscript.context import document, window
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    whole = __import__("pyscript{ITSELF}")
    globals().update((key, value) for key, value in vars(whole).items() if key[0] != "_")
    return getattr(whole, name)
"""


def deferring_pyscript(files: dict[str, bytes]) -> dict[str, bytes]:
    path = "pyscript/__init__.py"
    return files | {path: _PYSCRIPT.encode(), f"pyscript{ITSELF}.py": files[path]}


def standing_in(module: str, path: str, source: bytes) -> dict[str, bytes]:
    """The files that take the place of one file of the standard library."""
    if module in HOLLOW:
        return {path: _HOLLOW.encode()}
    if module in DEFERRED:
        stand_in = _DEFERRED + DEFERRED[module]
        return {path: stand_in.encode(), f"{module.replace('.', '/')}{ITSELF}.py": source}
    return {} if module.partition(".")[0] in (*ABSENT, *HOLLOW) else {path: source}
