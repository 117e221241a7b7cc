"""Each kind of request that a simulated user makes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from felicity.components.detector.labels import Use
from felicity.components.messages import Intent, Op
from felicity.kb.schema import Kind
from felicity.training.labelled import Meaning
from felicity.training.simulator.figures import spell
from felicity.training.simulator.markup import Filler, Phrase, Piece, Unfit, amend, expand, join, meanings, plain
from felicity.training.simulator.scene import Topic
from felicity.training.simulator.wants import ORDERED, Wants

_SAID_USES = {"ask": Use.ASK, "low": Use.LOW, "high": Use.HIGH}
_SAID_OPS = {"yes": Op.IS, "no": Op.NOT, "drop": Op.DROP, "ne": Op.NOT, "": Op.IS}


@dataclass(frozen=True)
class Said:
    phrase: Phrase
    intent: Intent


class Requests(Wants):
    """`changed` collects the columns that must already be constrained for the turn to make sense."""

    changed: tuple[Topic, ...] = ()

    def framed(self, kind: str, intent: Intent, **own: Filler) -> Said:
        """A general frame, whose slots are filled as they are in most kinds unless `own` says otherwise."""
        optional = 0.0 if intent is Intent.FIND else 0.2
        order = cache(lambda: (self.topic(ORDERED), self.rng.choice((Use.LOW, Use.HIGH))))
        count = self.rng.choice((2, 3, 3, 4, 5, 5, 10))
        fillers: dict[str, Filler] = {
            "np": partial(self.noun_phrase, optional=optional),
            "a_np": self.indefinite,
            "one_np": partial(self.noun_phrase, plural=False, optional=0.5),
            "mods": self.mods,
            "adj": self.adjective,
            "bare": self.bares,
            "name": self.name,
            "col": lambda: self._asked(),
            "cols": lambda: self._asked(plural=True),
            "col_list": self._asked_list,
            "plain": lambda: self.graded(*order(), 0),
            "er": lambda: self.graded(*order(), 1),
            "est": lambda: self.graded(*order(), 2),
            "verb": lambda: self.ranked(*order()),
            "n": lambda: [Piece(self.rng.choice((str(count), spell(count))), Meaning(Use.LIMIT))],
            "a": lambda: self._rival(0.25),
            "b": lambda: self._rival(0),
            "pair": lambda: self.say("{a} or {a}", a=lambda: self._rival(0)),
        }
        return Said(self.frame(kind, **fillers | own), intent)

    def _rival(self, pronoun: float) -> Phrase:
        if self.chance(pronoun):
            self.refers_back = True
            return self.frame("pronoun")
        return self.position() if self.chance(0.12) else self.name()

    def _asked(self, plural: bool = False) -> Phrase:
        topic = self.scene.naming if self.chance(0.03) else self.topic()
        return self.column(topic, Use.ASK, plural=plural)

    def _asked_list(self) -> Phrase:
        return self.say(
            self.rng.choices(("{c}", "{c} and (the |){c}", "{c}, {c}(,|) and {c}"), (16, 4, 1))[0], c=self._asked
        )

    def about(self, kind: str, intent: Intent, kinds: tuple[Kind, ...], use: Use = Use.ASK) -> Said:
        """A frame about one column of some kinds."""
        topic = self.topic(kinds)
        column = partial(self.column, topic, use)
        return self.framed(kind, intent, col=column, cols=partial(column, plural=True))

    def own_question(self, row: Filler | None = None) -> Said:
        def question(it: Filler) -> Phrase:
            topic = self.topic()
            return self.say(self.pick(topic.sketch.ask), Meaning(Use.ASK, topic.header), it=it)

        questions = [question(row or self.row)]
        if self.chance(0.12):
            questions.append(question(lambda: plain("it")))
        return Said(join(questions, self.rng.choice((" and ", ", and ", "? and ", "? "))), Intent.ASK)

    def question_on_search(self) -> Said:
        return self.own_question(lambda: join([self.say("(the|the|a)"), self.noun_phrase(plural=False)]))

    def question_on_best(self) -> Said:
        best = self.graded(self.topic(ORDERED), self.rng.choice((Use.LOW, Use.HIGH)), 2)
        row = join([plain("the"), best, self.noun_phrase(plural=False, optional=0.6)])
        return Said(self.own_question(lambda: row).phrase, Intent.BEST)

    def own_check(self) -> Said:
        topic = self.topic(weighted=True)
        if topic.sketch.opposites and self.chance(0.35):
            return Said(self.say("is {it} {x}", x=lambda: self.opposite(topic)), Intent.CHECK)
        flag = Meaning(Use.VALUE, topic.header, op=Op.IS) if topic.kind is Kind.FLAG else None
        if topic.sketch.check and self.chance(0.7):
            return Said(self.say(self.pick(topic.sketch.check), flag, **self.values(topic)), Intent.CHECK)
        kind = "check_flag" if flag else "check_value" if topic.kind.worded else "check_cmp"
        return Said(self.frame(kind, col=lambda: plain(self.called(topic)), **self.values(topic)), Intent.CHECK)

    def own_values(self) -> Said:
        topic = self.topic((Kind.CATEGORY,))
        question = self.say(self.pick(topic.sketch.list), Meaning(Use.ASK, topic.header))
        return Said(join([question, self.mods() if self.chance(0.15) else []]), Intent.VALUES)

    def own_figure(self) -> Said:
        """ "how much do they cost on average"."""
        topic = self.topic((Kind.NUMBER,))
        rows = self.noun_phrase(optional=0.2) if self.chance(0.7) else plain("they")
        question = self.say(self.pick(topic.sketch.ask), Meaning(Use.ASK, topic.header), it=lambda: rows)
        if self.chance(0.6):
            return Said(
                self.say("({q}(,|) on average|on average(,|) {q}|{q} typically)", q=lambda: question), Intent.AVERAGE
            )
        return Said(
            self.say("{q} (in total|altogether|all together|combined|added up)", q=lambda: question), Intent.SUM
        )

    def own_saying(self) -> Said:
        def topic(name: str) -> Topic:
            return self.scene.topics.get(name, self.scene.naming)

        def fill(slot: str) -> Phrase:
            name, _, op = slot.partition(":")
            if slot == "nth":
                return self.position()
            if name not in self.scene.topics and name != "name":
                return self.say(f"{{{slot}}}")
            return self.comparison(topic(name)) if op == "cmp" else self.value(topic(name), _SAID_OPS.get(op) or Op(op))

        def signal(marked: str) -> Phrase:
            text, _, meaning = marked.rpartition("=")
            role, name = meaning.split()
            return [Piece(text, Meaning(_SAID_USES.get(role, Use.VALUE), topic(name).header, op=_SAID_OPS.get(role)))]

        kind, _, template = self.pick(self.scene.sketch.says).partition(": ")
        phrase = expand(template, self.rng, fill, signal)
        self.refers_back |= kind.startswith("then ")
        edited = (Op.DROP, Op.ALSO, *(Op if kind.endswith(("replace", "again")) else ()))
        headers = {meaning.column for meaning in meanings(phrase) if meaning.op in edited}
        if None in headers:
            raise Unfit
        self.changed = tuple(own for own in self.scene.present if own.header in headers)
        return Said(phrase, Intent(kind.removeprefix("then ").replace("replace", "find")))

    def leaning(self) -> Said:
        """ "cheap places in the north", where cheap is no category."""
        adjective = self.graded(self.topic(ORDERED), self.rng.choice((Use.LOW, Use.HIGH)), self.rng.choice((0, 0, 1)))
        rows = join([adjective, self.noun_phrase(optional=0.4)])
        return self.framed("find", Intent.FIND, np=lambda: rows, a_np=lambda: join([plain("something"), adjective]))

    def beating(self) -> Said:
        topic, use = self.topic(ORDERED), self.rng.choice((Use.LOW, Use.HIGH))
        rival = partial(self.name, Op.LT if use is Use.LOW else Op.GT)
        return self.framed("beats", Intent.FIND, er=lambda: self.graded(topic, use, 1), name=rival)

    def outdoing(self) -> Said:
        """ "is it cheaper than X"."""
        topic, use = self.topic(ORDERED), self.rng.choice((Use.LOW, Use.HIGH))
        rival = self.position if self.chance(0.1) else partial(self.name, Op.LT if use is Use.LOW else Op.GT)
        return self.framed("compare_check", Intent.CHECK, er=lambda: self.graded(topic, use, 1), b=rival)

    def runner_up(self) -> Said:
        place = [Piece(self.rng.choice(("second", "2nd", "third", "3rd")), Meaning(Use.POSITION))]
        topic, use = self.topic(ORDERED), self.rng.choice((Use.LOW, Use.HIGH))
        return self.framed("best", Intent.BEST, est=lambda: join([place, self.graded(topic, use, 2)]))

    def near_row(self) -> Said:
        return self.framed("near_row", Intent.FIND, name=partial(self.name, Op.NEAR))

    def other_than(self) -> Said:
        return Said(self.frame("not_turn", x=partial(self.name, Op.NOT)), Intent.FIND)

    def changing(self, kind: str, intent: Intent, op: Op = Op.IS) -> Said:
        """A frame that changes or lifts a constraint in force."""
        topic = self.topic((Kind.CATEGORY,) if op is Op.ALSO else (*ORDERED, Kind.CATEGORY, Kind.FLAG), weighted=True)
        if (topic.kind is Kind.FLAG and kind == "replace") or (not topic.header and kind == "drop"):
            raise Unfit
        self.changed = (topic,)
        extra = self.several(1) if op is Op.IS and self.chance(0.1) else []

        def new() -> Phrase:
            if op is Op.ALSO:
                return self.value(topic, op)
            if not topic.kind.worded and topic.kind is not Kind.FLAG and self.chance(0.5):
                return self.say("({cmp}|{cmp}|{v})", **self.values(topic))  # the constraint in force tells the column
            return self.bares([topic, *extra])

        return self.framed(
            kind,
            intent,
            bare=new,
            mods=lambda: self.mods([topic, *extra]),
            col=lambda: self.column(topic, Use.VALUE, Op.DROP),
            old=lambda: self.value(topic, Op.DROP, united=True),
            old_mods=lambda: amend(self.affirmed(topic), op=Op.DROP),
        )

    def in_two_breaths(self) -> Said:
        """One search in two sentences, or a change and a further wish."""
        first = (
            self.changing("drop", Intent.FIND)
            if self.chance(0.25)
            else self.framed(self.rng.choice(("find", "find_all")), Intent.FIND)
        )
        second = self.negated() if self.chance(0.25) else self.framed("refine", Intent.FIND).phrase
        return Said(join([first.phrase, second], self.rng.choice((". ", ", ", ", ", " - "))), Intent.FIND)

    def answer_with_request(self) -> Said:
        """ "no, make it Greek"."""
        request = self.changing("replace", Intent.FIND) if self.chance(0.5) else self.framed("refine", Intent.FIND)
        if not meanings(request.phrase):
            raise Unfit
        return Said(join([self.say("(no|no|nope|nah|yes|yeah|no thanks)(,|.|)"), request.phrase]), Intent.FIND)


def _framed(kind: str, intent: Intent) -> Callable[[Requests], Said]:
    return lambda requests: requests.framed(kind, intent)


def _about(kind: str, intent: Intent, kinds: tuple[Kind, ...], use: Use = Use.ASK) -> Callable[[Requests], Said]:
    return lambda requests: requests.about(kind, intent, kinds, use)


@dataclass(frozen=True)
class RequestKind:
    weight: float
    make: Callable[[Requests], Said]
    follows: bool = False  # it makes sense only after a search


KINDS = (
    RequestKind(17, _framed("find", Intent.FIND)),
    RequestKind(
        5, lambda r: Said(r.rng.choice((r.bares, r.mods, r.noun_phrase, r.noun_phrase, r.indefinite))(), Intent.FIND)
    ),
    RequestKind(1, _framed("find_all", Intent.FIND)),
    RequestKind(6, _framed("refine", Intent.FIND), follows=True),
    RequestKind(2, lambda r: Said(r.negated(), Intent.FIND)),
    RequestKind(2.5, Requests.in_two_breaths),
    RequestKind(1, Requests.leaning),
    RequestKind(0.8, Requests.beating),
    RequestKind(0.2, Requests.near_row),
    RequestKind(0.2, Requests.other_than, follows=True),
    RequestKind(0.6, Requests.answer_with_request, follows=True),
    RequestKind(3.5, lambda r: r.changing("replace", Intent.FIND), follows=True),
    RequestKind(0.8, lambda r: r.changing("widen", Intent.FIND, Op.ALSO), follows=True),
    RequestKind(4, lambda r: r.changing("drop", Intent.FIND), follows=True),
    RequestKind(1.6, lambda r: r.changing("again", Intent.AGAIN), follows=True),
    RequestKind(0.5, _framed("again", Intent.AGAIN), follows=True),
    RequestKind(1.2, _framed("again_row", Intent.AGAIN), follows=True),
    RequestKind(0.7, _framed("show", Intent.FIND), follows=True),
    RequestKind(2.5, _framed("more", Intent.MORE), follows=True),
    RequestKind(0.7, _framed("reset", Intent.RESET)),
    RequestKind(0.4, _about("sort_up", Intent.FIND, ORDERED, Use.LOW), follows=True),
    RequestKind(0.4, _about("sort_down", Intent.FIND, ORDERED, Use.HIGH), follows=True),
    RequestKind(1.3, _framed("sorted", Intent.FIND)),
    RequestKind(5, _framed("best", Intent.BEST)),
    RequestKind(2, _framed("best_of_them", Intent.BEST), follows=True),
    RequestKind(0.7, _framed("best_ask", Intent.BEST)),
    RequestKind(0.7, Requests.question_on_best),
    RequestKind(0.5, _about("lowest", Intent.EXTREME, ORDERED, Use.LOW)),
    RequestKind(0.5, _about("highest", Intent.EXTREME, ORDERED, Use.HIGH)),
    RequestKind(2.5, _framed("compare", Intent.BEST)),
    RequestKind(0.8, Requests.outdoing),
    RequestKind(0.25, Requests.runner_up),
    RequestKind(6, _framed("ask", Intent.ASK)),
    RequestKind(9, Requests.own_question),
    RequestKind(1.2, Requests.question_on_search),
    RequestKind(2, _framed("ask_bare", Intent.ASK), follows=True),
    RequestKind(0.8, _framed("ask_search", Intent.ASK)),
    RequestKind(0.5, _framed("ask_pair", Intent.ASK)),
    RequestKind(2, _framed("describe", Intent.DESCRIBE)),
    RequestKind(1.5, _framed("check", Intent.CHECK)),
    RequestKind(5.5, Requests.own_check),
    RequestKind(3.5, _framed("count", Intent.COUNT)),
    RequestKind(0.7, _framed("count_them", Intent.COUNT), follows=True),
    RequestKind(1.3, _about("average", Intent.AVERAGE, (Kind.NUMBER,))),
    RequestKind(0.5, _about("average_them", Intent.AVERAGE, (Kind.NUMBER,)), follows=True),
    RequestKind(0.9, _about("sum", Intent.SUM, (Kind.NUMBER,))),
    RequestKind(0.4, _about("sum_them", Intent.SUM, (Kind.NUMBER,)), follows=True),
    RequestKind(0.8, Requests.own_figure),
    RequestKind(2, _about("values", Intent.VALUES, (Kind.CATEGORY,))),
    RequestKind(0.8, Requests.own_values),
    RequestKind(38, Requests.own_saying),
    RequestKind(0.7, _framed("greet", Intent.GREET)),
    RequestKind(0.9, _framed("thanks", Intent.THANKS)),
    RequestKind(0.7, _framed("bye", Intent.BYE)),
    RequestKind(0.6, _framed("help", Intent.HELP)),
    RequestKind(0.6, _framed("acknowledge", Intent.ACKNOWLEDGE)),
    RequestKind(0.5, _framed("affirm", Intent.AFFIRM), follows=True),
    RequestKind(0.4, _framed("deny", Intent.DENY), follows=True),
    RequestKind(3, _framed("off_topic", Intent.OFF_TOPIC)),
)
