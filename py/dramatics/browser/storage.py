"""The browser's localStorage, whose every use may throw."""

from pyscript import window


class LocalStorage:
    """Asks for the text only when it has changed: a full log is slow to carry into Python."""

    def __init__(self) -> None:
        self._texts: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        try:
            text = window.dramatics.storage.changed(key)
        except Exception as error:  # a JavaScript exception
            raise OSError(key) from error
        if text is not False:
            self._texts[key] = text if isinstance(text, str) else None
        return self._texts[key]

    def set(self, key: str, text: str) -> None:
        try:
            window.dramatics.storage.write(key, text)
        except Exception as error:
            raise OSError(key) from error
        self._texts[key] = text

    def names(self) -> list[str]:
        try:
            return list(window.Object.keys(window.localStorage))
        except Exception as error:
            raise OSError from error
