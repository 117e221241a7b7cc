"""Values that the server has to work out in a script, because no field holds them as they are needed."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from felicity.kb.distance import EARTH_RADIUS_KM
from felicity.kb.elasticsearch.clauses import Json
from felicity.kb.query import Point, Within

_READ_SOURCE = (
    "List read(def source, String path) { def found = source[path];"
    " if (found == null) { found = source;"
    " for (part in path.splitOnToken('.')) { found = found instanceof Map ? found[part] : null; } }"
    " List items = new ArrayList();"
    " for (item in (found instanceof List ? found : [found])) { if (item != null) { items.add(item); } }"
    " return items; } "
)
_LAST_CHARACTER = "\U0010ffff"


@dataclass(frozen=True)
class Formula:
    """Painless statements that set `value`. Names and constants are parameters, so nothing is ever spliced in."""

    code: str
    params: Json

    @classmethod
    def items(cls, field: str, *, from_source: bool) -> "Formula":
        """The list of a field's values."""
        return cls(
            f"value = {'read(params._source, params.field)' if from_source else 'doc[params.field]'};", {"field": field}
        )

    def then(self, code: str, **params: object) -> "Formula":
        return Formula(f"{self.code} {code}", self.params | params)

    def number(self, scale: float) -> "Formula":
        parsed = "Double.parseDouble(value.get(0).toString())"
        return self.then(
            f"if (value.size() == 0) {{ value = null; }} else {{ value = {parsed} / params.per; }}", per=1 / scale
        )

    def keys(self, blanks: Sequence[str]) -> "Formula":
        """The items in lower case and in order, less those that mean "empty"."""
        return self.then(
            "List keys = new ArrayList(); for (item in value) { String key = item.toString().trim().toLowerCase();"
            " if (!params.blanks.contains(key)) { keys.add(key); } } Collections.sort(keys); value = keys;",
            blanks=list(blanks),
        )

    def script(self, result: str = "value") -> Json:
        library = _READ_SOURCE if "read(" in self.code else ""
        return {"source": f"{library}def value; {self.code} return {result};", "params": self.params}

    def test(self, condition: str, among: Json) -> Json:
        """A filter. Only a scoring script may read `_source`, so that is what it is."""
        return {"script_score": {"query": among, "script": self.script(f"{condition} ? 1 : 0"), "min_score": 1}}

    def within(self, condition: Within) -> Json:
        tested = self.then(
            "boolean inside = false; if (value != null) { for (r in params.ranges) { inside = inside ||"
            " ((r[0] == null || (r[2] ? value > r[0] : value >= r[0])) &&"
            " (r[1] == null || (r[3] ? value < r[1] : value <= r[1]))); } }",
            ranges=[[r.low, r.high, r.low_open, r.high_open] for r in condition.ranges],
            negated=condition.negated,
        )
        return tested.test("value != null && inside != params.negated", {"match_all": {}})

    def sort(self, descending: bool, worded: bool = False) -> Json:
        """With null last."""
        ends = (_LAST_CHARACTER, "") if worded else (sys.float_info.max, -sys.float_info.max)
        script = self.then("if (value == null) { value = params.last; }", last=ends[descending]).script()
        kind = "string" if worded else "number"
        return {"_script": {"type": kind, "script": script, "order": "desc" if descending else "asc"}}

    def source(self) -> Json:
        """As the input of an aggregation."""
        return {"script": self.script()}


def distance(origin: Point | None, latitude: Formula, longitude: Formula) -> Formula:
    """The same haversine as `felicity.kb.distance.kilometres`."""
    if origin is None:
        return Formula("", {})
    renamed = {f"other_{name}": value for name, value in longitude.params.items()}
    both = latitude.then(
        "def north = value; " + re.sub(r"params\.(?!_source)", "params.other_", longitude.code), **renamed
    )
    return both.then(
        "if (north == null || value == null || Math.abs(north) > 90 || Math.abs(value) > 180) { value = null; } else {"
        " double a = Math.toRadians(north), b = Math.toRadians(params.north);"
        " double across = Math.sin((Math.toRadians(value) - Math.toRadians(params.east)) / 2);"
        " double h = Math.pow(Math.sin((a - b) / 2), 2) + Math.cos(a) * Math.cos(b) * across * across;"
        " value = 2 * params.radius * Math.asin(Math.sqrt(Math.min(h, 1))); }",
        north=float(origin.latitude),
        east=float(origin.longitude),
        radius=EARTH_RADIUS_KM,
    )
