"""Makes a stage from what a config says of it."""

import hashlib
import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias, get_args

from pydantic import ConfigDict, PydanticUserError, TypeAdapter, ValidationError

from felicity.agent.stores import ConversationStore
from felicity.components import protocols
from felicity.kb.errors import UsageError, suggest
from felicity.kb.protocol import KnowledgeBase

StageChoice: TypeAlias = str | Mapping[str, Any]
"""A name or `"module:Class"`, alone or as the `type` among its options."""


@dataclass(frozen=True)
class _Stage:
    protocol: type
    built_in: Mapping[str, str]


_STAGES = {
    "kb": _Stage(
        KnowledgeBase,
        {
            "sqlite": "felicity.kb.sqlite:SqliteKnowledgeBase",
            "elasticsearch": "felicity.kb.elasticsearch:ElasticsearchKnowledgeBase",
        },
    ),
    "store": _Stage(
        ConversationStore,
        {
            "memory": "felicity.agent.stores.memory:MemoryStore",
            "sqlite": "felicity.agent.stores.sqlite:SqliteStore",
            "redis": "felicity.agent.stores.redis:RedisStore",
        },
    ),
    "detector": _Stage(
        protocols.SlotDetector,
        {
            "gat": "felicity.components.detector.gat:GatDetector",
            "lexical": "felicity.components.detector.lexical:LexicalDetector",
        },
    ),
    "builder": _Stage(
        protocols.QueryBuilder,
        {
            "standard": "felicity.components.builder.standard:StandardBuilder",
            "open": "felicity.components.builder.open:OpenBuilder",
        },
    ),
    "mapper": _Stage(
        protocols.SlotMapper,
        {
            "gat": "felicity.components.mapper.gat:GatMapper",
            "llm": "felicity.components.mapper.llm:LlmMapper",
            "template": "felicity.components.mapper.template:TemplateMapper",
        },
    ),
    "filler": _Stage(
        protocols.SlotFiller,
        {
            "gat": "felicity.components.filler.gat:GatFiller",
            "lookup": "felicity.components.filler.lookup:LookupFiller",
        },
    ),
    "style": _Stage(
        protocols.StyleAdapter,
        {"rsa": "felicity.components.style.rsa:RsaStyle", "none": "felicity.components.style.none:NoStyle"},
    ),
}


def _module(name: str, folder: Path | None) -> ModuleType:
    """A module beside the config is loaded under a name of its own, so that it shadows none of the host's."""
    path = folder / f"{name.replace('.', '/')}.py" if folder else None
    if path is None or not path.is_file():
        return importlib.import_module(name)
    unique = f"{path.stem}_{hashlib.sha256(bytes(path.resolve()) + path.read_bytes()).hexdigest()[:8]}"
    spec = importlib.util.spec_from_file_location(unique, path)
    if unique not in sys.modules and spec and spec.loader:
        module = sys.modules[unique] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[unique]
            raise
    return sys.modules[unique]


def _factory(stage: str, name: str, folder: Path | None) -> Callable[..., Any]:
    known = dict(_STAGES[stage].built_in)
    if ":" not in name and name not in known:
        known |= {point.name: point.value for point in entry_points(group=f"felicity.{stage}")}
        if name not in known:
            raise UsageError(f'{stage}: there is no {name!r}. {suggest(name, known)} Your own class is "module:Class".')
    return imported(stage, known.get(name, name), None if name in known else folder)


def imported(place: str, name: str, folder: Path | None) -> Callable[..., Any]:
    """The class or function that `"module:name"` stands for. `place` is the setting that gave it."""
    module_name, _, attribute = name.partition(":")
    try:
        module = _module(module_name, folder)
    except (ImportError, SyntaxError, TypeError, ValueError) as error:
        remedy = "Install what is missing" if isinstance(error, ImportError) else "Mend it"
        raise UsageError(
            f"{place}: cannot import {module_name!r}: {error}. {remedy}. Your module may lie beside the config."
        ) from error
    found: Callable[..., Any] | None = getattr(module, attribute, None)
    if not callable(found):
        offered = [name for name, _ in inspect.getmembers(module, callable)]
        sort = "function" if attribute.islower() else "class"
        raise UsageError(f"{place}: {module_name} has no {sort} {attribute!r}. {suggest(attribute, offered)}")
    return found


def _converted(place: str, value: Any, annotation: Any, folder: Path | None) -> Any:
    if annotation is inspect.Parameter.empty or isinstance(annotation, str):
        return value
    try:
        # In a tuple, since pydantic refuses a config for a type that has its own.
        adapter = TypeAdapter(tuple[annotation], config=ConfigDict(arbitrary_types_allowed=True))
        (value,) = adapter.validate_python([value])
    except ValidationError as error:
        first = error.errors()[0]
        within = first["loc"][1:] if isinstance(value, Mapping) else ()
        raise UsageError(f"{'.'.join(map(str, (place, *within)))}: {first['msg']}.") from None
    except PydanticUserError:  # a type that only the class itself can check
        return value
    is_path = isinstance(value, Path) or (isinstance(value, str) and Path in get_args(annotation))
    return type(value)(folder / Path(value).expanduser()) if folder and is_path else value


def _arguments(
    stage: str, factory: Callable[..., Any], options: Mapping[str, Any], given: Mapping[str, Any], folder: Path | None
) -> dict[str, Any]:
    """A factory's signature is its config schema. Paths are relative to the config."""
    try:
        parameters = inspect.signature(factory, eval_str=True).parameters
    except NameError:  # annotations that only a type checker can resolve
        parameters = inspect.signature(factory).parameters
    named = {name: p for name, p in parameters.items() if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)}
    supplied = {name: value for name, value in given.items() if name in named}
    named = {name: p for name, p in named.items() if name not in supplied}
    takes_any = any(p.kind is p.VAR_KEYWORD for p in parameters.values())
    for name in options:
        if name not in named and not takes_any:
            raise UsageError(f"{stage}: there is no option {name!r}. {suggest(name, named)}")
    for name, parameter in named.items():
        if name not in options and parameter.default is parameter.empty:
            raise UsageError(f"{stage}: the option {name!r} is missing. Write {stage}: {{type: ..., {name}: ...}}.")
    return {
        name: _converted(f"{stage}.{name}", value, named[name].annotation, folder) if name in named else value
        for name, value in options.items()
    } | supplied


def make_own(place: str, choice: StageChoice, folder: Path | None) -> Any:
    """An object of the user's own class, where no protocol and no built-in names apply."""
    options = {"type": choice} if isinstance(choice, str) else dict(choice)
    if ":" not in (name := str(options.pop("type", ""))):
        raise UsageError(f'{place}: {name!r} names no class. Write {{type: "module:Class"}}.')
    factory = imported(place, name, folder)
    return factory(**_arguments(place, factory, options, {}, folder))


def _check(stage: str, made: object, protocol: type) -> None:
    if isinstance(made, type):
        raise UsageError(f"{stage}: {made.__name__} is a class. Give an object, such as {made.__name__}().")
    for method, _ in inspect.getmembers(protocol, inspect.iscoroutinefunction):
        if not inspect.iscoroutinefunction(getattr(made, method, None)):
            raise UsageError(
                f"{stage}: {type(made).__name__} is not a {protocol.__name__}. Give it `async def {method}`."
            )


def make_stage(stage: str, choice: object, folder: Path | None = None, **given: Any) -> Any:
    """`choice` is a `StageChoice`, or a stage that is already made. `folder` is the config's.

    A factory gets those of `given` that it has parameters for.
    """
    if isinstance(choice, str):
        choice = {"type": choice}
    if isinstance(choice, Mapping):
        options = dict(choice)
        factory = _factory(stage, str(options.pop("type", next(iter(_STAGES[stage].built_in)))), folder)
        choice = factory(**_arguments(stage, factory, options, given, folder))
    if stage == "detector" and hasattr(choice, "tag") and not hasattr(choice, "detect"):
        _check(stage, choice, protocols.SpanTagger)
        return make_stage(stage, "gat", tagger=choice)
    _check(stage, choice, _STAGES[stage].protocol)
    return choice
