"""Reads ids and tags from the generated sources of the azalea crates (MIT)."""

import re
from pathlib import Path

# Our name for each kind of id, and the enum that lists it.
ENUMS = {
    "block": "BlockKind",
    "item": "ItemKind",
    "entity_type": "EntityKind",
    "particle_type": "ParticleKind",
    "menu": "MenuKind",
    "block_entity_type": "BlockEntityKind",
    "data_component_type": "DataComponentKind",
    "attribute": "Attribute",
    "command_argument_type": "CommandArgumentKind",
    "fluid": "Fluid",
    "potion": "Potion",
}
TAG_FILES = {"block": "blocks", "item": "items", "entity_type": "entities", "fluid": "fluids"}


def variants(registry: Path, kind: str) -> dict[str, str]:
    source = (registry / "src/builtin.rs").read_text()
    body = source.split(f"enum {ENUMS[kind]} {{")[1].split("}")[0]
    return dict(re.findall(r'(\w+) => "(.+)"', body))


def ids(registry: Path) -> dict[str, list[str]]:
    return {kind: list(variants(registry, kind).values()) for kind in ENUMS}


def packets(protocol: Path) -> dict[str, list[str]]:
    lists = {}
    for state, folder in [("configuration", "config"), ("play", "game")]:
        source = (protocol / f"src/packets/{folder}/mod.rs").read_text()
        for direction, body in re.findall(r"(\w+bound) => \[(.*?)\]", source, re.DOTALL):
            lists[f"{state}_{direction.lower()}"] = re.findall(r"\w+", body)
    return lists


def tags(registry: Path) -> dict[str, dict[str, list[str]]]:
    found: dict[str, dict[str, list[str]]] = {}
    for kind, file in TAG_FILES.items():
        names = variants(registry, kind)
        source = (registry / f"src/tags/{file}.rs").read_text()
        found[kind] = {}
        for constant, body in re.findall(r"pub static (\w+):.*?vec!\[(.*?)\]", source, re.DOTALL):
            # A constant's name has lost the `/` of the tag's.
            tag = re.sub(r"^(mineable|enchantable)_", r"\1/", constant.lower())
            # The game spelt this one so until 26.3.
            tag = tag.replace("convertible", "convertable")
            found[kind][tag] = [names[variant] for variant in re.findall(r"::(\w+)", body)]
    return found
