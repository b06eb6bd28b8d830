from collections.abc import Mapping

from dramatics.calculator.advancement import KEYWORDS, RATING, TO, cost_of, her_rating
from dramatics.calculator.answer import Answer
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.calculator.character import Character
from dramatics.inputs.kinds import Choice
from dramatics.inputs.numbers import Ambiguous, squeezed
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal
from dramatics.vampire import advancement
from dramatics.vampire.advancement import FOR_SALE, PATH, TARIFFS, tariff_for, why_not
from dramatics.vampire.clans import clan_called, clans
from dramatics.vampire.own_traits import USUAL_BACKGROUNDS, V20_BACKGROUNDS
from dramatics.vampire.traits import CONSCIENCE, FAME, GENERATION, HERD, KIND, SELF_CONTROL, SHEET

_BACKGROUNDS = (*USUAL_BACKGROUNDS, *V20_BACKGROUNDS, FAME.name, HERD.name, GENERATION.name)
_OTHER_NAMES = {"conviction": CONSCIENCE.name, "instinct": SELF_CONTROL.name}


class TraitForSale(Choice):
    def parse(self, text: str) -> str:
        if squeezed(text) in map(squeezed, _BACKGROUNDS):
            raise Ambiguous("is a Background, which is won in play and not bought with experience")
        return super().parse(_OTHER_NAMES.get(squeezed(text), text))

    @property
    def accepts(self) -> str:
        return "an Attribute, Ability, Discipline or Virtue by name, humanity, willpower or path"


class ClanChoice(Choice):
    def parse(self, text: str) -> str:
        return super().parse(clan_called(text))


_LABELS = {trait.name: trait.label for group in SHEET.values() for trait in group}
TRAIT = TraitForSale(
    "trait",
    "Trait",
    {name: label for name, label in _LABELS.items() if name in FOR_SALE} | {PATH: "A second path"},
).but(resets=[TO.name])
CLAN = ClanChoice(
    "clan", "Clan", {"none": "None or another"} | {key: clan.name for key, clan in clans().items()}
).but(personal=True)


def _from_her_sheet(character: Character, texts: Mapping[str, str]) -> dict[str, int | str]:
    return {CLAN.name: character.clan, **her_rating(TRAIT, character, texts)}


@calculator(
    "Experience",
    "What the next dots cost.",
    inputs=[TRAIT, RATING, TO, CLAN, KIND.but(label="Kind")],
    example={"trait": "potence", "clan": "brujah"},
    keywords=KEYWORDS,
    from_sheet=_from_her_sheet,
    unfit=lambda _: "",
    text=[
        book(
            "Each dot is bought in turn, and most cost so many times the present rating. A "
            "ghoul’s clan is the master’s. Backgrounds and Generation are not bought, a mortal "
            "learns no Discipline, and a Nosferatu’s Appearance stays at 0."
        ),
        book(
            "A trait stops at 5, or at 6 to 9 for the 7th to the 4th generation. Virtues stop at "
            "5, and Humanity and Willpower at 10. Raising a Virtue raises neither of those two."
        ),
        book(advancement.ADVANCEMENT.advice),
        Reading(
            "The first dot of an Attribute, a Virtue, Humanity or Willpower costs what the second "
            "does."
        ),
        "A model compiled these prices from fans’ summaries of V20. Revised’s are taken to be the "
        "same. On a sheet, any price can be typed over.",
    ],
)
def experience(ask: Question) -> Answer:
    trait, clan, kind = ask[TRAIT], ask[CLAN], ask[KIND]
    if why := why_not(trait, clan, kind):
        raise Refusal(why, TRAIT.name)
    label = "a second path at" if trait == PATH else TRAIT.options[trait]
    return cost_of(ask, label, tariff_for(trait, clan, kind), TARIFFS)
