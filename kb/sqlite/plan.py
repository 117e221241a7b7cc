"""A query written out for the trace. It reads like SQL, but the column vectors answer it."""

from felicity.kb.query import Condition, Query, Range, Relevance, Within


def describe(query: Query) -> str:
    """The scope is only mentioned, since its column may be hidden."""
    wanted = ["count(*)"]
    if query.aggregate:
        wanted.append(f'{query.aggregate.function}("{query.aggregate.column}")')
    if query.distinct is not None:
        wanted.append(f'DISTINCT "{query.distinct}"')
    elif query.limit:
        wanted.append("*")
    tests = ["in_scope"] if query.scope else []
    if query.ids is not None:
        tests.append(f"id IN ({', '.join(map(repr, query.ids))})")
    tests += map(_test, query.where)
    clauses = [f'SELECT {", ".join(wanted)} FROM "{query.table}"']
    if tests:
        clauses.append(f"WHERE {' AND '.join(tests)}")
    if isinstance(query.order, Relevance):
        clauses.append(f'ORDER BY word_count("{query.order.column}")')
    elif query.order:
        clauses.append(f'ORDER BY "{query.order.column}"{" DESC" * query.order.descending}')
    if query.limit:
        clauses.append(f"LIMIT {query.limit} OFFSET {query.offset}")
    return " ".join(clauses)


def _test(condition: Condition) -> str:
    column = f'"{condition.column}"'
    if isinstance(condition, Within):
        options = [_range(column, bounds) for bounds in condition.ranges]
    else:
        options = [f"{column} = {value!r}" for value in condition.values]
        options += [f"{column} MATCH {phrase!r}" for phrase in condition.phrases]
    either = " OR ".join(options) or "FALSE"
    return f"NOT ({either})" if condition.negated else f"({either})" if len(options) > 1 else either


def _range(column: str, bounds: Range) -> str:
    sides = (">", bounds.low, bounds.low_open), ("<", bounds.high, bounds.high_open)
    tests = [
        f"{column} {sign}{'' if strict else '='} {bound:.15g}" for sign, bound, strict in sides if bound is not None
    ]
    return " AND ".join(tests) or f"{column} IS NOT NULL"
