"""Reads the part of SQL that one request can express."""

from collections.abc import Iterator, Sequence

import sqlglot
from sqlglot import exp

from felicity.components.messages import Intent, Op, Order
from felicity.training.corpora.marking import UnsureError
from felicity.training.corpora.selection import Condition, Selection

_COMPARISONS = {"eq": Op.IS, "neq": Op.NOT, "gt": Op.GT, "gte": Op.GE, "lt": Op.LT, "lte": Op.LE}
_AGGREGATES = {"avg": Intent.AVERAGE, "sum": Intent.SUM, "min": Intent.EXTREME, "max": Intent.EXTREME}
_CLAUSES = {"expressions", "from", "from_", "where", "order", "limit", "distinct"}


def _header(node: object, headers: Sequence[str]) -> str:
    found = [h for h in headers if isinstance(node, exp.Column) and h.lower() == node.name.lower()]
    if not found:
        raise UnsureError
    return found[0]


def _literal(node: object) -> str:
    if isinstance(node, exp.Literal) or (isinstance(node, exp.Column) and node.this.args.get("quoted")):
        return node.name.strip()  # SQLite reads a double-quoted name as a string
    raise UnsureError


def _conditions(node: object, headers: Sequence[str]) -> Iterator[Condition]:
    match node:
        case exp.Where() | exp.Paren():
            yield from _conditions(node.this, headers)
        case exp.And() | exp.Or():
            both = [*_conditions(node.this, headers), *_conditions(node.expression, headers)]
            if isinstance(node, exp.Or) and {(c.column, c.op) for c in both} != {(both[0].column, Op.IS)}:
                raise UnsureError
            yield from both
        case exp.Between():
            yield Condition(_header(node.this, headers), Op.GE, _literal(node.args["low"]))
            yield Condition(_header(node.this, headers), Op.LE, _literal(node.args["high"]))
        case exp.Binary() if node.key in _COMPARISONS:
            yield Condition(_header(node.this, headers), _COMPARISONS[node.key], _literal(node.expression))
        case None:
            return
        case _:
            raise UnsureError


def _order(select: exp.Select, headers: Sequence[str]) -> Order | None:
    if not select.args.get("order"):
        return None
    first, *rest = select.args["order"].expressions
    if rest:
        raise UnsureError
    return Order(_header(first.this, headers), bool(first.args.get("desc")))


def _limit(select: exp.Select) -> int | None:
    """A masked limit reads as 1. If the question gives another, its unmarked number rules the turn out."""
    if not select.args.get("limit"):
        return None
    if not select.args.get("order"):
        raise UnsureError
    count = select.args["limit"].expression.name
    return int(count) if count.isdigit() else 1


def parse(sql: str, headers: Sequence[str]) -> Selection:
    try:
        select = sqlglot.parse_one(sql.replace("! =", "!=").replace("> =", ">=").replace("< =", "<="), read="sqlite")
    except sqlglot.errors.SqlglotError as error:
        raise UnsureError from error
    if not isinstance(select, exp.Select) or any(v for clause, v in select.args.items() if clause not in _CLAUSES):
        raise UnsureError
    conditions = tuple(_conditions(select.args.get("where"), headers))
    first, *rest = select.expressions
    if isinstance(first, exp.AggFunc):
        if rest or select.args.get("order") or isinstance(first.this, exp.Distinct):
            raise UnsureError
        if isinstance(first, exp.Count):
            return Selection((), conditions, Intent.COUNT)
        header, aggregate = _header(first.this, headers), _AGGREGATES.get(first.key)
        order = Order(header, isinstance(first, exp.Max)) if aggregate is Intent.EXTREME else None
        return Selection((header,), conditions, aggregate, order)
    columns = tuple(_header(node, headers) for node in select.expressions if not isinstance(node, exp.Star))
    aggregate = Intent.VALUES if select.args.get("distinct") and len(columns) == 1 else None
    return Selection(columns, conditions, aggregate, _order(select, headers), _limit(select))
