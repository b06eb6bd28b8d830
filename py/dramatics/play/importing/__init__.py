"""Reading the character sheets that players already have."""

from dramatics.calculator.refusal import Refusal
from dramatics.play.importing.findings import Imported
from dramatics.play.importing.foundry import read_foundry
from dramatics.play.importing.pasted import read_pasted
from dramatics.play.records import check_size, json_in


def read_character(text: str) -> Imported:
    check_size(len(text))
    body = text.strip("\ufeff \t\r\n")
    if not body:
        raise Refusal("There is nothing in it to read.")
    bare = body.removeprefix("```json").strip("`\r\n ")
    # A pasted sheet may open with a title in square brackets.
    if bare[:1] == "{" or (bare[:1] == "[" and not bare[1:].lstrip()[:1].isalpha()):
        return read_foundry(json_in(bare))
    return read_pasted(body)
