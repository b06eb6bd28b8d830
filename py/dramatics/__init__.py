"""Exact odds and dice for the dramatic systems of Vampire and Nova."""

import sys
from importlib.machinery import ModuleSpec


class _ReleasedNames:
    """Asked last, so only for a module that is not there."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:  # noqa: ARG002
        if not name.startswith("dramatics."):
            return None
        from dramatics.released.modules import spec_of  # noqa: PLC0415

        return spec_of(name)


sys.meta_path.append(_ReleasedNames())
