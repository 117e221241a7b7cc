"""Read the fields of an index that the user made from its mapping."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from felicity.kb.elasticsearch.clauses import Json
from felicity.kb.schema import Kind

INTEGER_LIMITS = {"byte": 2**7 - 1, "short": 2**15 - 1, "integer": 2**31 - 1, "long": 2**62, "unsigned_long": 2**62}
NUMBER_LIMITS = {**INTEGER_LIMITS, "half_float": 65504, "float": 3e38, "double": 1e308, "scaled_float": 1e15}

_KEYWORDS = ("keyword", "constant_keyword", "wildcard")
_TEXTS = ("text", "match_only_text")


@dataclass(frozen=True)
class Mapped:
    path: str
    type: str
    text: str | None = None  # the field that holds a string's words
    keyword: str | None = None  # the field that holds it whole
    longest: int | None = None  # `ignore_above`: the keyword lacks longer strings
    normalised: bool = False

    @property
    def is_string(self) -> bool:
        return bool(self.text or self.keyword)

    @property
    def kind(self) -> Kind | None:
        """None for a string, whose kind depends on its contents, and for a type that cannot be queried."""
        if self.type in NUMBER_LIMITS or self.type == "coordinate":
            return Kind.NUMBER
        return {"boolean": Kind.FLAG, "date": Kind.DATE, "date_nanos": Kind.DATE}.get(self.type)


def shared_fields(mappings: Iterable[Json]) -> list[Mapped]:
    """The fields of the indexes behind an alias. One that they map differently has the type "conflicting"."""
    each = [{field.path: field for field in _leaves(mapping, "")} for mapping in mappings]
    paths = {path: field for fields in each for path, field in fields.items()}
    return [
        field if all(fields.get(path) == field for fields in each) else Mapped(path, "conflicting")
        for path, field in paths.items()
    ]


def _leaves(parent: Json, prefix: str) -> Iterator[Mapped]:
    for name, spec in parent.get("properties", {}).items():
        path, kind = prefix + name, spec.get("type", "object")
        if kind == "object" and spec.get("enabled", True):
            yield from _leaves(spec, f"{path}.")
        elif kind == "geo_point":
            yield from (Mapped(f"{path}.{axis}", "coordinate") for axis in ("lat", "lon"))
        elif kind in _KEYWORDS + _TEXTS:
            yield _string(path, spec)
        else:
            yield Mapped(path, kind if _is_usable(spec) else "unindexed")


def _is_usable(spec: Json) -> bool:
    return bool(spec.get("index", True) and (spec.get("doc_values", True) or spec["type"] in _TEXTS))


def _string(path: str, spec: Json) -> Mapped:
    forms = {path: spec} | {f"{path}.{name}": form for name, form in spec.get("fields", {}).items()}
    usable = {name: form for name, form in forms.items() if _is_usable(form)}
    text = next((name for name, form in usable.items() if form["type"] in _TEXTS), None)
    keywords = [name for name, form in usable.items() if form["type"] in _KEYWORDS]
    keyword = min(keywords, key=lambda name: "normalizer" in usable[name], default=None)
    whole = usable[keyword] if keyword else {}
    kind = spec["type"] if text or keyword else "unindexed"
    return Mapped(path, kind, text, keyword, whole.get("ignore_above"), "normalizer" in whole)
