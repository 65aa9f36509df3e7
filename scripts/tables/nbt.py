"""Writes NBT that is given in minecraft-data's form: a `type` and a `value` for each tag."""

import struct
from typing import Any

TYPES = (
    "end byte short int long float double byteArray string list compound intArray longArray".split()
)
NUMBERS = {"byte": ">b", "short": ">h", "int": ">i", "float": ">f", "double": ">d"}
ARRAYS = {"byteArray": "byte", "intArray": "int", "longArray": "long"}


def root(compound: dict[str, Any]) -> bytes:
    return named("", {"type": "compound", "value": compound})


def named(name: str, tag: dict[str, Any]) -> bytes:
    kind = tag["type"]
    return bytes([TYPES.index(kind)]) + payload("string", name) + payload(kind, tag["value"])


def payload(kind: str, value: Any) -> bytes:
    match kind:
        case "long":
            return struct.pack(">ii", *value)
        case "string":
            return struct.pack(">H", len(value.encode())) + value.encode()
        case "compound":
            return b"".join(named(name, tag) for name, tag in value.items()) + b"\0"
        case "list":
            return bytes([TYPES.index(value["type"])]) + sequence(value["type"], value["value"])
        case _ if kind in ARRAYS:
            return sequence(ARRAYS[kind], value)
        case _:
            return struct.pack(NUMBERS[kind], value)


def sequence(kind: str, values: list[Any]) -> bytes:
    return payload("int", len(values)) + b"".join(payload(kind, value) for value in values)
