"""Simulates whole user turns, each with a conversation that could have come before it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random

from felicity.components.detector.labels import Use
from felicity.components.facts import Move
from felicity.components.messages import Constraint, Intent, Match, Op, Order, Request, Term
from felicity.components.state import BotTurn, Listing, Question, State
from felicity.kb.schema import Kind
from felicity.training.labelled import Example, Labelled, Meaning
from felicity.training.simulator.catalogue import sketches, stems
from felicity.training.simulator.decoys import with_decoys
from felicity.training.simulator.markup import Phrase, Unfit, amend, join, meanings
from felicity.training.simulator.noise import lay_out, roughen
from felicity.training.simulator.requests import KINDS, RequestKind, Requests, Said
from felicity.training.simulator.scene import Scene, Topic, draw

_TURNS_PER_SCENE = 40
_WEIGHTS = [kind.weight for kind in KINDS]
_SEARCHES = (Intent.FIND, Intent.BEST, Intent.COUNT, Intent.AVERAGE, Intent.SUM, Intent.VALUES, Intent.EXTREME)
_ON_THE_TABLE = (*_SEARCHES, Intent.ASK, Intent.CHECK, Intent.DESCRIBE, Intent.AGAIN, Intent.MORE)
_MOVES = {
    Move.LIST: 9,
    Move.CELLS: 4,
    Move.BEST: 2,
    Move.COUNT: 2,
    Move.NO_MATCH: 2,
    Move.WHICH_ROW: 0.5,
    Move.GREET: 1,
}


def _constraint(topic: Topic, meant: Sequence[Meaning], rng: Random) -> Constraint:
    if topic.kind.worded:
        ops = {meaning.value: meaning.op for meaning in meant}
        given_up = [option for option in topic.held if ops.get(option.cell) is Op.DROP]
        option = rng.choice(
            given_up or [o for o in topic.held if o.cell not in ops or rng.random() < 0.3] or topic.held
        )
        return Constraint(topic.header, Op.IS, (Term(option.cell, Match.CELL),))
    op = Op.IS if topic.kind is Kind.FLAG else rng.choice((Op.IS, Op.LT, Op.GT))
    return Constraint(topic.header, op, (Term("", Match.NUMBER, 1),))


def past(scene: Scene, rng: Random, changed: tuple[Topic, ...] = (), meant: Sequence[Meaning] = ()) -> State:
    """A state after some turns. The detector sees only its outline, so the details need not agree."""
    others = [topic for topic in scene.present if topic not in changed and topic.kind is not Kind.DETAIL]
    topics = [*rng.sample(others, min(len(others), rng.choice((0, 1, 1, 2, 3)))), *(t for t in changed if t.header)]
    if rng.random() < 0.4:
        rng.shuffle(topics)
    (move,) = rng.choices(list(_MOVES), list(_MOVES.values()))
    asked = rng.choice(scene.present).header or ""
    last = Request(
        "", Intent.ASK, columns=(asked,) * (move is Move.CELLS), sort=Order(asked) if move is Move.BEST else None
    )
    return State(
        constraints=tuple(_constraint(topic, meant, rng) for topic in topics),
        listing=Listing(rows=("",) * (move in (Move.LIST, Move.BEST, Move.WHICH_ROW) or rng.random() < 0.4)),
        focus=("",) * (move in (Move.LIST, Move.CELLS, Move.BEST) or rng.random() < 0.2),
        last=last,
        pending=Question(move=move)
        if move is Move.WHICH_ROW or (move is Move.NO_MATCH and rng.random() < 0.8)
        else None,
        previous=BotTurn(move=move if rng.random() < 0.9 else None),
    )


def _dress(user: Requests, said: Said, kind: RequestKind) -> tuple[Phrase, tuple[Intent, ...], bool]:
    """The request with what people put around one, and whether that starts afresh."""
    phrase, intents, restart = said.phrase, [said.intent], False
    if said.intent in _SEARCHES and not (kind.follows or user.changed or user.refers_back) and user.chance(0.09):
        restart = True
        if said.intent is not Intent.FIND and user.chance(0.4):
            phrase = join([phrase, user.frame("overall")])
        else:
            opener = (
                user.frame("restart")
                if user.chance(0.6)
                else user.say("{r}(.|,| and|!| -)", r=lambda: user.frame("reset"))
            )
            phrase = join([opener, phrase])
    if said.intent in _ON_THE_TABLE and user.chance(0.055):
        second = user.rng.choices(KINDS, _WEIGHTS)[0].make(user)
        if second.intent in _ON_THE_TABLE[1:-2] and second.intent is not said.intent:
            phrase = [*phrase, *user.say(" {j} ", j=lambda: user.frame("joiner")), *amend(second.phrase, request=1)]
            intents.append(second.intent)
    if said.intent in (*_ON_THE_TABLE, Intent.OFF_TOPIC, Intent.RESET):
        aside = user.chance(0.09)
        if aside and user.chance(0.6):
            phrase = user.say("{aside}(,|.|, so| so| -) {p}", aside=lambda: user.frame("aside"), p=lambda: phrase)
        elif aside:
            phrase = user.say(
                "{p}(,|.|, because| since| -) {aside}", aside=lambda: user.frame("aside"), p=lambda: phrase
            )
        opener, closer = (user.frame(part) if user.chance(0.13) else [] for part in ("opener", "closer"))
        phrase = join([opener, phrase, closer])
    elif said.intent in (Intent.THANKS, Intent.BYE) and user.chance(0.3):
        phrase = join(
            [user.frame(user.rng.choice(("acknowledge", "thanks", "praise"))), phrase],
            user.rng.choice((", ", " ", ". ")),
        )
    return phrase, tuple(intents), restart


def _turn(scene: Scene, kind: RequestKind, rng: Random) -> Example:
    user = Requests(scene, rng)
    phrase, intents, restart = _dress(user, kind.make(user), kind)
    text, marks = lay_out(roughen(phrase, rng), intents[0] is not Intent.FIND and intents[0] in _ON_THE_TABLE, rng)
    if not text:
        raise Unfit
    continues = rng.random() < (0.96 if kind.follows or user.changed or user.refers_back else 0.85 if restart else 0.5)
    state = past(scene, rng, user.changed, meanings(phrase)) if continues else State()
    turn = Labelled(text, intents, marks, restart)
    return Example(turn, with_decoys(scene, turn, rng), state, scene.now)


def _elsewhere(scene: Scene, other: Scene, rng: Random) -> Example:
    """A request that was meant for a table about something else."""
    user = Requests(other, rng)
    said = rng.choice((user.own_saying, user.own_question, user.own_saying))()
    text, _ = lay_out(roughen(said.phrase, rng), True, rng)
    topics = [topic for topic in scene.topics.values() if topic.header]
    known = scene.value_stems.union(stems(*scene.sketch.nouns), *(topic.sketch.vocabulary for topic in topics))
    vague = user.refers_back or len(meanings(said.phrase)) < 2 or all(m.use is Use.VALUE for m in meanings(said.phrase))
    if vague or not known.isdisjoint(stems(text)):
        raise Unfit
    return staged(Labelled(text, (Intent.OFF_TOPIC,)), scene, rng)


def staged(turn: Labelled, scene: Scene, rng: Random) -> Example:
    """A turn that has nothing to do with any table, said to this one."""
    return Example(turn, with_decoys(scene, turn, rng), past(scene, rng) if rng.random() < 0.5 else State(), scene.now)


def scenes(rng: Random) -> Iterator[Scene]:
    while True:
        # Few tables have an origin and a destination, which take the most practice to tell apart.
        routes = [sketch for sketch in sketches() if {"from", "to"} <= {c.reply for c in sketch.columns.values()}]
        for sketch in rng.sample([*sketches(), *routes], len(sketches()) + len(routes)):
            yield draw(sketch, rng)


def simulate(rng: Random, given: Iterable[Scene] | None = None) -> Iterator[Example]:
    previous = None
    for scene in given or scenes(rng):
        for kind in rng.choices(KINDS, _WEIGHTS, k=_TURNS_PER_SCENE):
            for _ in range(6):
                with suppress(Unfit):
                    yield _turn(scene, kind, rng)
                    break
        with suppress(Unfit):
            yield _elsewhere(scene, previous or scene, rng)
        previous = scene
