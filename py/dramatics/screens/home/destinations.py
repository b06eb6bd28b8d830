"""The pages that search finds and that are not calculators."""

from dramatics.search import Destination

DESTINATIONS = [
    Destination(
        "Backup",
        "Export everything to a file, or restore it.",
        "export restore save settings",
        "settings/",
    ),
    Destination(
        "Live table",
        "Join everyone’s phones for the evening.",
        "online players invite sync",
        "table/",
    ),
]
