"""The shape of everything that is stored, as JSON Schema. `python -m tests.stored_shapes` prints today's."""

import json
from importlib import import_module
from pkgutil import walk_packages

import msgspec

import takuban.campaign
import takuban.rules
from takuban.campaign import rolling, versions
from takuban.campaign.campaign import Step
from takuban.campaign.folder import Preferences
from takuban.exchange import own_file, template_file
from takuban.rules.npcs import Stamp
from takuban.rules.records import Entry, Record
from takuban.rules.ruleset_files import BUILT_IN, built_in
from takuban.rules.tray import TrayCommand

_LOWEST = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_HIGHEST = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def record_types():
    for package in (takuban.rules, takuban.campaign):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    return {kind.kind: kind for kind in Record.__subclasses__() if kind.__module__.startswith("takuban")}


def stored_types():
    types = {f"record {kind}": one for kind, one in record_types().items()}
    for engine in {built_in(name).engine for name in BUILT_IN}:
        types[f"{engine.id} character"] = engine.character_type
        for procedure in (Stamp, TrayCommand, *engine.procedures):
            types[f"{engine.id} procedure {procedure.__struct_config__.tag}"] = procedure
    return types | {
        "log entry": Entry,
        "undo step": Step,
        "pending action": rolling.Pending,
        "kept version": versions._Version,
        "character file": own_file._File,
        "template file": template_file._File,
        "preferences": Preferences,
    }


def shapes_of(types):
    names = sorted(types)
    roots, parts = msgspec.json.schema_components([types[name] for name in names], ref_template="{name}")
    for part in parts.values():
        part.pop("description", None)
        part.pop("title", None)
    return json.loads(msgspec.json.encode({"roots": dict(zip(names, roots, strict=True)), "parts": parts}))


def breaks(then, now):
    """Each way in which something stored in the shapes of `then` would be refused or changed by `now`."""
    compared = set()

    def compare(old, new, where):
        if "default" in old and old["default"] != new.get("default", ...):
            # Defaults are left out when a value is stored, so a new one would alter it unseen.
            yield f"{where}: its default has changed"
        if "anyOf" in old or "anyOf" in new:
            for one in old.get("anyOf", [{key: old[key] for key in old.keys() - {"default"}}]):
                attempts = [[*compare(one, other, where)] for other in new.get("anyOf", [new])]
                yield from min(attempts, key=len)
        elif "$ref" in old and "$ref" in new:
            if (pair := (old["$ref"], new["$ref"])) not in compared:
                compared.add(pair)
                found = [*compare(then["parts"][pair[0]], now["parts"][pair[1]], where)]
                if found:
                    compared.remove(pair)
                yield from found
        elif (old.get("type"), "$ref" in old) != (new.get("type"), "$ref" in new):
            yield f"{where}: its type has changed"
        else:
            yield from compare_values(old, new, where)
            yield from compare_insides(old, new, where)

    def compare_values(old, new, where):
        narrower = any(new[key] > old.get(key, -float("inf")) for key in _LOWEST if key in new)
        narrower |= any(new[key] < old.get(key, float("inf")) for key in _HIGHEST if key in new)
        narrower |= "enum" in new and not set(old.get("enum", [...])) <= set(new["enum"])
        if narrower or new.get("pattern") not in (None, old.get("pattern")):
            yield f"{where}: it takes fewer values"
        for name in sorted(set(new.get("required", ())) - set(old.get("required", ()))):
            yield f"{where}.{name}: it is required now"

    def compare_insides(old, new, where):
        old_insides, new_insides = (_insides(one) for one in (old, new))
        for name, inside in old_insides.items():
            if name in new_insides:
                yield from compare(inside, new_insides[name], f"{where}.{name}")
            else:
                yield f"{where}.{name}: it is gone"

    for name, root in then["roots"].items():
        yield from (
            compare(root, now["roots"][name], name) if name in now["roots"] else [f"{name}: it is gone"]
        )


def _insides(schema):
    members = {key: schema.get(key) for key in ("items", "additionalProperties", "propertyNames")}
    named = schema.get("properties", {}) | dict(enumerate(schema.get("prefixItems", ())))
    return named | {key: member for key, member in members.items() if isinstance(member, dict)}


if __name__ == "__main__":
    sections = [
        f'"{section}": {{\n'
        + ",\n".join(
            f'"{name}": {json.dumps(shape, separators=(",", ":"))}' for name, shape in shapes.items()
        )
        + "\n}"
        for section, shapes in shapes_of(stored_types()).items()
    ]
    print("{\n" + ",\n".join(sections) + "\n}")
