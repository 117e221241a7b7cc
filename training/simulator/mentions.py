"""How a simulated user refers to a value, a column or a row."""

from random import Random

from inflection import pluralize, singularize
from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from felicity.components.detector.labels import Use
from felicity.components.detector.moments import WEEKDAYS
from felicity.components.messages import Op
from felicity.kb.schema import Kind
from felicity.kb.text import words
from felicity.training.labelled import Meaning
from felicity.training.simulator.catalogue import frames, lexicon, sketches, stems
from felicity.training.simulator.figures import say_figure, spell
from felicity.training.simulator.markup import Filler, Phrase, Piece, Unfit, choose, expand, filling, plain
from felicity.training.simulator.noise import misspell
from felicity.training.simulator.scene import Option, Scene, Topic

_COMPARATORS = {"eq": 3, "lt": 5, "le": 3, "gt": 5, "ge": 3, "between": 2.5, "near": 0.7}
_PLACES = "(first|first|1st|second|second|2nd|third|third|3rd|last|last|fourth|4th|fifth|final|top|bottom|first|second)"


class Mentions:
    """It lasts one turn, and remembers what the turn has said so that it does not repeat a value."""

    def __init__(self, scene: Scene, rng: Random) -> None:
        self.scene, self.rng = scene, rng
        self.said: set[str] = set()
        self.refers_back = False
        self._noun = rng.choice(scene.sketch.nouns if rng.random() < 0.9 else ("one/ones", "option/options")).split("/")
        self._units: dict[Topic, str] = {}

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, templates: list[str]) -> str:
        if not templates:
            raise Unfit
        return self.rng.choice(templates)

    def frame(self, kind: str, **fillers: Filler) -> Phrase:
        """The first frames of a kind are its commonest wordings."""
        own = frames()[kind]
        (template,) = self.rng.choices(own, [1 + len(own) / (4 + 4 * place) for place in range(len(own))])
        return self.say(template, **fillers)

    def say(self, template: str, signalled: Meaning | None = None, /, **fillers: Filler) -> Phrase:
        general: dict[str, Filler] = {"row": self.noun, "rows": self.nouns, "it": self.row, "its": self.possessive}
        return expand(template, self.rng, filling(general | fillers), lambda text: [Piece(text, signalled)])

    def noun(self) -> Phrase:
        return self._head(self._noun[0])

    def nouns(self) -> Phrase:
        return self._head(self._noun[-1])

    def _head(self, noun: str) -> Phrase:
        # A noun that is also a category would be a constraint.
        return plain(noun if self.scene.value_stems.isdisjoint(stems(noun)) else "one" + "s" * noun.endswith("s"))

    def called(self, topic: Topic) -> str:
        return topic.label if topic.header and self.chance(0.35) else self.rng.choice(topic.sketch.called)

    def column(self, topic: Topic, use: Use, op: Op | None = None, plural: bool = False) -> Phrase:
        called = self.called(topic)
        return [Piece(pluralize(called) if plural else called, Meaning(use, topic.header, op=op))]

    def value(self, topic: Topic, op: Op = Op.IS, united: bool = False, plural: bool = False) -> Phrase:
        if topic.kind is Kind.FLAG:
            return self.column(topic, Use.VALUE, op)
        if not topic.kind.worded:
            return self._figure(topic, op, united)
        option = self._option(topic)
        return [Piece(self.wording(topic, option, plural), Meaning(Use.VALUE, topic.header, option.cell, op))]

    def _option(self, topic: Topic) -> Option:
        if topic.held and self.chance(0.17 if topic.kind is Kind.NAME else 0.13):
            options = self._strangers(topic) if self.chance(0.35) else topic.lacked
            options = [option for option in options if option.cell not in self.said] or topic.held
        else:
            options = topic.held or topic.lacked
        option = self.rng.choice([option for option in options if option.cell not in self.said] or options)
        self.said.add(option.cell)
        return option

    def _strangers(self, topic: Topic) -> list[Option]:
        """Values that the table lacks, but that look like ones it holds."""
        model = self.rng.choice(topic.held).cell
        if topic.kind is Kind.NAME:
            other = next(iter(self.rng.choice(sketches()).columns.values()))
            donor = self.rng.choice(other.options).split("=")[0].removeprefix("The ")
            if "#" in donor or "@" in donor or not stems(donor).isdisjoint(stems(*(o.cell for o in topic.held))):
                return []
            *rest, last = model.split()
            if not rest and self.chance(0.6):  # a made-up word of the same family
                donor = donor.split()[0][: self.rng.randint(4, 6)] + last[-3:] * last.isalpha()
            return [Option(f"{donor.split()[0]} {last}" if rest and self.chance(0.6) else donor)]
        near = extract(model.lower(), lexicon(), scorer=OSA.distance, score_cutoff=1 + (len(model) > 6))
        unrelated = [word for word, *_ in near if word[:4] != model.lower()[:4] or abs(len(word) - len(model)) == 2]
        known = {stem[:5] for stem in self.scene.value_stems | stems(model) if len(model) < 8} | self.scene.value_stems
        return [Option(word) for word in unrelated if known.isdisjoint(stems(word)) and self.chance(0.3)]

    def wording(self, topic: Topic, option: Option, plural: bool = False) -> str:
        text = option.cell
        today = self.scene.now.weekday()
        near_days = {WEEKDAYS[today]: "today", WEEKDAYS[(today + 1) % 7]: "tomorrow"}
        if text.lower() in near_days and self.chance(0.7):
            return near_days[text.lower()]
        if option.synonyms and self.chance(0.36):
            text = self.rng.choice(option.synonyms)
        elif self.chance(0.35 if topic.kind is Kind.NAME else 0.15):
            text = self._shorten(topic, text)
        if topic.kind is not Kind.NAME:
            if plural or self.chance(0.04):
                text = pluralize(text)
            elif self.chance(0.25):
                text = singularize(text)
            text = text.lower() if self.chance(0.6) else text
        if self.chance(0.08):
            text = self.rng.choice((" ".join(words(text)), text.replace(" ", "", 1), text.replace("-", " "))) or text
        return misspell(text, self.rng) if self.chance(0.1) else text

    def _shorten(self, topic: Topic, text: str) -> str:
        """A part of a value that no other value has."""
        parts = text.removeprefix("The ").split()
        count = self.rng.randint(1, max(1, len(parts) - 1))
        short = " ".join(parts[:count] if self.chance(0.75) else parts[-count:])
        others = [stems(option.cell) for option in topic.held if option.cell != text]
        telling = stems(short) - stems(*self.scene.sketch.nouns)
        if topic.kind is Kind.NAME:
            telling -= self.scene.value_stems
        whole_words = words(short)[-1:] != ["and"] and stems(short.split()[-1]) and stems(short.split()[0])
        fits = len(short) > 3 and telling and whole_words and not any(stems(short) <= other for other in others)
        return short if fits and topic.kind is not Kind.TEXT else " ".join(parts)

    def _figure(self, topic: Topic, op: Op, united: bool) -> Phrase:
        figure = Piece(say_figure(topic, op is Op.IS, self.rng), Meaning(Use.VALUE, topic.header, op=op))
        if not topic.sketch.amounts or not (united or self.chance(0.55)):
            return [Piece("the " * (figure.text.endswith("0s") and self.chance(0.9))), figure]
        shape = self._units.setdefault(topic, choose(self.rng.choice(topic.sketch.amounts), self.rng))
        before, _, after = shape.partition("{}")
        if not figure.text[-1].isdigit() and after[:1].isalpha():
            after = f" {after}"
        return [Piece(before if figure.text[0].isdigit() or len(before) > 1 else ""), figure, Piece(after)]

    def values(self, topic: Topic, op: Op = Op.IS, united: bool = False) -> dict[str, Filler]:
        """Fillers for `{v}`, and for each of its forms that sets an operator."""

        def filler(own: Op) -> Filler:
            return lambda: self.value(topic, own, united)

        bounds = {f"v:{name}": filler(Op.NOT if name == "ne" else Op(name)) for name in ("lt", "le", "gt", "ge", "ne")}
        return {"v": filler(op), "cmp": lambda: self.comparison(topic, united), **bounds}

    def comparison(self, topic: Topic, united: bool = False) -> Phrase:
        family = "date" if topic.sketch.years else str(topic.kind)
        (name,) = self.rng.choices(list(_COMPARATORS), list(_COMPARATORS.values()))
        if f"{family}_{name}" not in frames():
            name = "eq"
        fillers = self.values(topic, Op.IS if name in ("eq", "between") else Op(name), united)
        if name == "between" and self.chance(0.6):  # the unit is often said once
            fillers["v:ge"] = lambda: [piece for piece in self.value(topic, Op.GE) if piece.meaning]
        return self.frame(f"{family}_{name}", **fillers)

    def name(self, op: Op = Op.IS) -> Phrase:
        name = self.value(self.scene.naming, op)
        is_code = any(map(str.isdigit, name[0].text))
        shape = self.rng.choices(
            ("{v}", "the {v}", "{row} {v}", "the {v} {row}", '"{v}"'), (14, 3, 1 + 5 * is_code, 1, 0.4)
        )
        return self.say("{v}" if name[0].text.lower().startswith("the ") else shape[0], v=lambda: name)

    def position(self) -> Phrase:
        self.refers_back = True
        place, number = Meaning(Use.POSITION), self.rng.choice((1, 1, 2, 2, 3, 3, 4, 5))
        return self.frame(
            "position",
            nth=lambda: [Piece(choose(_PLACES, self.rng), place)],
            k=lambda: [Piece(self.rng.choice((str(number), spell(number))), place)],
        )

    def row(self) -> Phrase:
        codes = [topic for topic in self.scene.present if topic.kind is Kind.DETAIL and len(topic.held[0].cell) < 9]
        if codes and self.chance(0.06):
            topic = self.rng.choice(codes)
            return self.say("({col} |){v}", col=lambda: plain(self.called(topic)), v=lambda: self.value(topic))
        roll = self.rng.random()
        if roll < 0.52:
            return self.name()
        self.refers_back = True
        return self.position() if roll < 0.7 else plain("it") if roll < 0.87 else self.frame("pronoun")

    def possessive(self) -> Phrase:
        if self.chance(0.5):
            self.refers_back = True
            return plain(self.rng.choice(("its", "its", "their", "their", "it's", "his", "her", "the")))
        row = self.name() if self.chance(0.7) else self.position()
        return [*row, Piece("" if row[-1].text.endswith("s") else "'s")]
