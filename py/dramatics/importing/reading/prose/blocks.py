"""Short blocks that repeat no trait, so that only their titles tell them apart."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from dramatics.importing.reading.prose.titles import LABELLED, Title, gives_a_name, may_be_a_heading
from dramatics.importing.reading.sheet import Item
from dramatics.importing.reading.vocabulary import MENTIONS, Vocabulary

_WHOLE_SHEET = 8  # Attributes, none of them twice: titles among these are only headings
_SHORT = 5  # Attributes at most, in a block that the next title may end
_SPECIALIST = 4  # dots, from which a trait may have a specialty on the next line


class Block(NamedTuple):
    title: Title
    line: int
    traits: list[Item]


class Part(NamedTuple):
    line: int  # where a character starts
    doubted: list[str]  # titles within her that may be other characters'


def parts_of(
    entries: Sequence[Item], titles: Mapping[int, Title], top: int, words: Vocabulary
) -> list[Part]:
    """The characters in what would otherwise be one, from the line `top` on."""
    parts = [Part(top, [])]
    blocks = _blocks(entries, titles, top, words)
    if not blocks:
        return parts
    whole = len(_attributes([e for block in blocks for e in block.traits], words)) >= _WHOLE_SHEET
    hers, has = blocks[0], _attributes(blocks[0].traits, words)
    for above, block in pairwise(blocks):
        title, its = block.title, _attributes(block.traits, words)
        alike = bool(hers.title.name) and title.form == hers.title.form
        both_have_attributes = bool(has and its)
        # With one trait to a line and no space above, only the shape of the blocks tells.
        in_step = alike and len(above.traits) > 1 and len(block.traits) > 1
        may_be_a_remark = len(parts) == 1 and _may_describe(above.traits[-1], block, has, words)
        is_a_title = _stands_out(block) or (in_step and not may_be_a_remark)
        if is_a_title and _is_another(block, has, whole=whole, alike=alike, words=words):
            parts.append(Part(block.line, []))
            hers, has = block, its
            continue
        looks_like_one = (alike and _stands_out(block)) or (in_step and not whole)
        if len(block.traits) > 1 and (both_have_attributes or looks_like_one):
            parts[-1].doubted.append(title.name)
        has |= its
    return parts


def _is_another(
    block: Block, has: set[str], *, whole: bool, alike: bool, words: Vocabulary
) -> bool:
    """`has` is the Attributes of the character so far."""
    its = _attributes(block.traits, words)
    if has & its:
        return alike
    if whole or len(has) > _SHORT:
        return False
    if block.title.form == LABELLED:  # a sire's name may come with her generation
        return alike and any(e.ratings[0].form != "ordinal" for e in block.traits)
    return alike or bool(has and its)


def _stands_out(block: Block) -> bool:
    """A word on a line between two traits may be a specialty, or the name of a power."""
    on_one_line = any(first.line == second.line for first, second in pairwise(block.traits))
    return bool(block.title.form) or block.title.apart or on_one_line


def _may_describe(trait: Item, block: Block, has: set[str], words: Vocabulary) -> bool:
    """Whether the block's title could be this trait's specialty, or one of its powers."""
    key = words.key(trait.label)
    if key in words.powers or "powers" in trait.section:
        return True
    # A sheet lists its Attributes together, so any after other traits are someone else's.
    starts_again = has and key not in has and words.key(block.traits[0].label) in words.attributes
    return trait.value >= _SPECIALIST and not starts_again


def _attributes(entries: Sequence[Item], words: Vocabulary) -> set[str]:
    return {words.key(entry.label) for entry in entries} & words.attributes


def _blocks(
    entries: Sequence[Item], titles: Mapping[int, Title], top: int, words: Vocabulary
) -> list[Block]:
    """Each title that has traits under it. Those before any title have a nameless one."""
    named = {e.line: Title(e.text, LABELLED, False) for e in entries if gives_a_name(e, words)}
    blocks = [Block(Title("", "", False), top, [])]
    reached = top
    for entry in entries:
        for line in range(reached, entry.line + 1):
            title = named.get(line) or titles.get(line)
            if not title or (line not in named and may_be_a_heading(title.name, words)):
                continue
            # Of several titles together, a plain one only describes the one above it.
            above = blocks[-1]
            if above.traits or not above.title.name or title.form or title.apart:
                blocks.append(Block(title, line, []))
        reached = max(reached, entry.line + 1)
        mentioned = entry.section & MENTIONS or entry.doubtful
        if entry.ratings and words.key(entry.label) and not mentioned:
            blocks[-1].traits.append(entry)
    return [block for block in blocks if block.traits]
