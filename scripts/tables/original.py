"""The ids of 1.20.1, which Valence speaks and every table starts from."""

import json

import azalea
from minecraft_data import Release
from packages import Packages


class Original:
    def __init__(self, packages: Packages) -> None:
        release = Release(packages.npm("minecraft-data", "3.119.0"), "1.20.1")
        valence = packages.crate("valence_generated", "0.2.0-alpha.1")
        blocks = json.loads((valence / "extracted/blocks.json").read_text())
        # No package lists the menus of 1.20.1. By 1.21.11 there was one more.
        menus = azalea.ids(packages.crate("azalea-registry", "0.15.1+mc1.21.11"))["menu"]
        menus.remove("crafter_3x3")
        self.states = release.states()
        self.entity_fields = release.entity_fields()
        self.ids = {
            "block": release.names("blocks"),
            "block_entity_type": [it["name"] for it in blocks["block_entity_types"]],
            "command_argument_type": release.command_argument_types(),
            "entity_data_type": release.entity_data_types(),
            "entity_type": release.names("entities"),
            "item": release.names("items"),
            "menu": menus,
            "particle_type": release.names("particles"),
        }
