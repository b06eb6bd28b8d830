"""JSON from outside: parsing it within limits, and packing it into links."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from itertools import accumulate
from typing import Any

from dramatics.inputs.codec import decode
from dramatics.inputs.refusal import Refusal

Record = dict[str, Any]

MB = 1024 * 1024
LARGEST_FILE = 5 * MB
LARGEST_EXPORT = 100 * MB  # 20,000 entries, even if each is a whole party's roll
DEEPEST = 50
LARGEST_UNPACKED = 200_000


def check_size(size: int, largest: int = LARGEST_FILE) -> None:
    if size > largest:
        raise Refusal(f"That file is too large: the limit is {largest // MB} MB.")


def text_of(data: bytes, largest: int = LARGEST_FILE) -> str:
    check_size(len(data), largest)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Refusal(
            "That file is not Unicode text. Save it as UTF-8 plain text, or paste its words in."
        ) from None


def json_in(text: str) -> object:
    # Counted before parsing, because the browser's stack can overflow before Python's does.
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', "", text)
    if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise Refusal(f"That is nested too deeply: the limit is {DEEPEST} levels.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        fault = f"something is wrong in line {error.lineno}, at character {error.colno}"
        if error.pos >= len(text.rstrip()) or brackets.count("{") > brackets.count("}"):
            fault = "it stops before its end. Copy or save the whole of it again"
    except ValueError:
        fault = "a number in it is too long"
    raise Refusal(f"That starts like JSON but cannot be read: {fault}.")


def pack(record: Record) -> str:
    data = zlib.compress(json.dumps(record, separators=(",", ":")).encode(), wbits=-15)
    return urlsafe_b64encode(data).decode().rstrip("=")


def unpack(text: str) -> Record:
    try:
        reader = zlib.decompressobj(wbits=-15)
        data = reader.decompress(urlsafe_b64decode(text.strip() + "=="), LARGEST_UNPACKED)
        if reader.eof:
            return decode(Record, json_in(data.decode()))
    except (ValueError, zlib.error):
        pass
    raise Refusal("It is cut short or damaged.")
