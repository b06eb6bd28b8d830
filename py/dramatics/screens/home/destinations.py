"""The pages that search finds and that are not calculators."""

from dramatics.search import Destination

DESTINATIONS = [
    Destination(
        "Make a character",
        "A vampire, ghoul or mortal, dot by dot or as a quick foe.",
        "create character creation new build chargen generate npc freebies clan",
        "characters/?new=vampire",
        "vampire",
    ),
    Destination(
        "End the evening",
        "Award experience, give Willpower back, and share a recap.",
        "xp exp experience award recap summary session finish discord",
        "evening/",
    ),
    Destination(
        "Backup",
        "Export everything to a file, or restore it.",
        "export restore save settings",
        "settings/",
    ),
    Destination(
        "Notes",
        "Write about a character, or the chronicle.",
        "write diary clues remember",
        "notes/",
    ),
    Destination(
        "Live table",
        "Join everyone’s phones for the evening.",
        "online players invite sync",
        "table/",
    ),
]
