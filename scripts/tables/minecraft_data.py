"""Reads block states, entity data and registry data from PrismarineJS minecraft-data (MIT)."""

import itertools
import json
from pathlib import Path
from typing import Any

# The values of a block's properties, by their names.
State = dict[str, str]


class Release:
    def __init__(self, package: Path, name: str) -> None:
        self.root = package / "minecraft-data/data"
        self.paths = json.loads((self.root / "dataPaths.json").read_text())["pc"][name]

    def read(self, file: str) -> Any:
        return json.loads((self.root / self.paths[file] / f"{file}.json").read_text())

    def names(self, file: str) -> list[str]:
        return [it["name"] for it in sorted(self.read(file), key=lambda it: it["id"])]

    def states(self) -> dict[str, list[State]]:
        """Each block's states, in the order of their ids."""
        found = {}
        for block in self.read("blocks"):
            names = [it["name"] for it in block["states"]]
            values = [it.get("values", ["true", "false"]) for it in block["states"]]
            found[block["name"]] = [dict(zip(names, it)) for it in itertools.product(*values)]
        return found

    def default_states(self) -> dict[str, int]:
        """Counted from each block's first state."""
        return {it["name"]: it["defaultState"] - it["minStateId"] for it in self.read("blocks")}

    def entity_fields(self) -> dict[str, list[str]]:
        return {it["name"]: it["metadataKeys"] for it in self.read("entities")}

    def entity_data_types(self) -> list[str]:
        types = self.read("protocol")["types"]
        return mapping(types.get("entityMetadataEntry") or types["entityMetadata"])

    def command_argument_types(self) -> list[str]:
        names = mapping(self.read("protocol")["types"]["command_node"])
        return [name.split(":")[1] for name in names]

    def registry_data(self) -> dict[str, Any]:
        """Each registry's entries by name, as tagged NBT."""
        found = {}
        for name, registry in self.read("loginPacket")["dimensionCodec"].items():
            entries = {bare(it["key"]): it["value"] for it in registry["entries"]}
            found[bare(name)] = {"type": "compound", "value": entries}
        return found


def mapping(definition: Any) -> list[str]:
    """The names in the first table of numbers that a protocol definition has."""
    table = json.dumps(definition).split('"mappings": ')[1].split("}")[0] + "}"
    return list(json.loads(table).values())


def bare(name: str) -> str:
    return name.removeprefix("minecraft:")
