"""How a simulated user words constraints, and the noun phrases that hold them."""

import re
from collections.abc import Collection

from felicity.components.detector.labels import Use
from felicity.components.messages import Op
from felicity.kb.schema import Kind
from felicity.kb.text import words
from felicity.training.labelled import Meaning
from felicity.training.simulator.catalogue import stems
from felicity.training.simulator.markup import Phrase, Piece, Unfit, amend, join, meanings, plain
from felicity.training.simulator.mentions import Mentions
from felicity.training.simulator.scene import Topic

_CONSTRAINED = {
    Kind.CATEGORY: 5,
    Kind.NUMBER: 3,
    Kind.FLAG: 3,
    Kind.TIME: 5,
    Kind.DATE: 3,
    Kind.TEXT: 2,
    Kind.DETAIL: 0.3,
}
ORDERED = (Kind.NUMBER, Kind.TIME, Kind.DATE)


class Wants(Mentions):
    def topic(self, kinds: Collection[Kind] = _CONSTRAINED, weighted: bool = False) -> Topic:
        """A column that this turn has not spoken of. Now and then it is one that the table lacks."""
        pool = self.scene.absent if self.chance(0.045) else self.scene.present
        topics = [topic for topic in pool if topic.kind in kinds and str(id(topic)) not in self.said]
        if not topics:
            raise Unfit
        (topic,) = self.rng.choices(topics, [_CONSTRAINED[topic.kind] if weighted else 1 for topic in topics])
        self.said.add(str(id(topic)))
        return topic

    def _alternatives(self, topic: Topic, op: Op = Op.IS, plural: bool = False) -> Phrase:
        def one() -> Phrase:
            return self.value(topic, op, plural=plural)

        if len(topic.held) < 3 or not self.chance(0.13):
            return one()
        if op is Op.NOT or self.chance(0.25):
            return self.say("({x}, |||){x} (or|or|and) {x}", x=one)
        return self.frame("either", x=one, y=one)

    def _own(self, topic: Topic, templates: list[str], op: Op = Op.IS) -> Phrase:
        fillers = self.values(topic, op, united=templates is topic.sketch.before)
        if topic.kind is Kind.CATEGORY:
            fillers["v"] = lambda: self._alternatives(topic, op)
        flag = Meaning(Use.VALUE, topic.header, op=op) if topic.kind is Kind.FLAG else None
        return self.say(self.pick(templates), flag, **fillers)

    def affirmed(self, topic: Topic) -> Phrase:
        """A phrase after the noun that only asks for a value, and so may be negated or given up."""
        return self._own(topic, [text for text in topic.sketch.after if "{v:ne}" not in text])

    def after(self, topic: Topic) -> Phrase:
        def called() -> Phrase:
            return plain(self.called(topic))

        sketch = topic.sketch
        if sketch.opposites and self.chance(0.3):
            return self.say("(that are|which are|that are currently|) {x}", x=lambda: self.opposite(topic))
        if topic.kind is Kind.FLAG:
            op = Op.NOT if self.chance(0.35) else Op.IS
            own = sketch.without if op is Op.NOT else sketch.after
            if own and self.chance(0.6):
                return self._own(topic, own, op)
            return self.frame("without_flag" if op is Op.NOT else "with_flag", flag=lambda: self.value(topic, op))
        if topic.kind is Kind.CATEGORY and self.chance(0.13):
            if sketch.after and self.chance(0.5):
                return self.frame("not_phrase", x=lambda: amend(self.affirmed(topic), op=Op.NOT))
            return self.frame("not_value", x=lambda: self._alternatives(topic, Op.NOT))
        if 0 in topic.numbers and topic.kind is Kind.NUMBER and self.chance(0.15):  # any at all, or none
            op = self.rng.choice((Op.IS, Op.NOT, Op.NOT))
            if op is Op.NOT and "price" in topic.sketch.vocabulary:
                return self.say("(that are|for) [free]", Meaning(Use.VALUE, topic.header, op=Op.IS))
            shape = (
                "(with|that have) (a|any|some|) {c}"
                if op is Op.IS
                else "(with no|without|without any|that have no) {c}"
            )
            return self.say(shape, c=lambda: self.column(topic, Use.VALUE, op))
        if topic in self.scene.route and self.chance(0.55):
            return join([plain(sketch.reply), self._alternatives(topic)])
        if (sketch.years or topic.kind is Kind.DATE) and self._plain_enough(topic) and self.chance(0.12):
            return self.say("(from|from|in|of) {v}", **self.values(topic))
        if sketch.after and self.chance(0.72):
            return self._own(topic, sketch.after)
        if topic.kind.worded:
            return self.frame("with_value", col=called, v=lambda: self._alternatives(topic))
        if self._plain_enough(topic) and self.chance(0.6):
            return self.say(
                "(|||with |for |of ){cmp}" if sketch.amounts else "{cmp}", **self.values(topic, united=True)
            )
        return self.frame("with_cmp", col=called, cmp=lambda: self.comparison(topic))

    def _plain_enough(self, topic: Topic) -> bool:
        """Whether a figure alone, with its unit, would be taken to mean this column."""
        if topic.kind is Kind.NUMBER and not topic.sketch.years:
            return bool(topic.sketch.amounts)
        dated = [t for t in self.scene.present if t.kind is topic.kind and t.sketch.years == topic.sketch.years]
        return dated[:1] == [topic]

    def before(self, topic: Topic) -> Phrase:
        if topic.kind is Kind.CATEGORY and topic.sketch.before and self.chance(0.05):
            return [Piece(self.rng.choice(("non-", "non ", "not "))), *self.value(topic, Op.NOT)]
        if topic.sketch.opposites and self.chance(0.5):
            return self.opposite(topic)
        return self._own(topic, topic.sketch.before)

    def opposite(self, topic: Topic) -> Phrase:
        return self._own(topic, topic.sketch.opposites, Op.NOT)

    def bare(self, topic: Topic) -> Phrase:
        """As typed into a search box."""
        if topic.sketch.opposites and self.chance(0.3):
            return self.opposite(topic)
        if topic.kind is Kind.FLAG:
            op = Op.NOT if self.chance(0.3) else Op.IS
            return self.say("no {v}" if op is Op.NOT else "{v}", **self.values(topic, op))
        shared = any(other is not topic and other.held is topic.held for other in self.scene.present)
        if shared:
            return self.affirmed(topic)
        if topic.kind is Kind.CATEGORY and self.chance(0.85):
            return self._alternatives(topic)
        fillers = self.values(topic, united=self._plain_enough(topic))
        if topic.kind is Kind.TEXT or (not topic.kind.worded and self._plain_enough(topic) and self.chance(0.55)):
            return self.say("{v}" if topic.kind.worded else "({cmp}|{cmp}|{v})", **fillers)
        shape = "({col} {v}|{v} {col}|{col}: {v})" if topic.kind.worded else "{col} ({cmp}|{cmp}|{v})"
        return self.say(shape, col=lambda: plain(self.called(topic)), **fillers)

    def several(self, most: int = 3) -> list[Topic]:
        count = self.rng.choices((1, 2, 3, 4)[:most], (10, 6, 2.5, 0.8)[:most])[0]
        route = self.scene.route if self.scene.route and self.chance(0.5) and not self.said else []
        ends = self.rng.choice((route, route, route, route[::-1], route[:1], route[1:]))
        self.said |= {str(id(topic)) for topic in ends}
        return [*ends, *(self.topic(weighted=True) for _ in range(count - bool(ends)))]

    def mods(self, topics: list[Topic] | None = None) -> Phrase:
        phrases = [self.after(topic) for topic in (self.several(2) if topics is None else topics)]
        return join(phrases, self.rng.choice((" ", " ", " ", " and ", ", ")))

    def bares(self, topics: list[Topic] | None = None) -> Phrase:
        topics = topics or self.several()
        if self.scene.route and topics[:2] == self.scene.route:
            origin, destination = map(self.value, self.scene.route)
            return join([origin, self.say("(to|to|to|to|-|->)"), destination, *map(self.bare, topics[2:])])
        return join(map(self.bare, topics), self.rng.choice((" ", " ", ", ", " and ")))

    def adjective(self) -> Phrase:
        topic = self.topic((Kind.CATEGORY, Kind.FLAG, Kind.TEXT, Kind.NUMBER), weighted=True)
        return self.before(topic)

    def graded(self, topic: Topic, use: Use, degree: int) -> Phrase:
        """ "cheap", "cheaper" or "cheapest", for degree 0, 1 or 2."""
        own = topic.sketch.low if use is Use.LOW else topic.sketch.high
        meaning = Meaning(use, topic.header)
        if own and (degree == 0 or self.chance(0.8)):
            text = self.rng.choice(own).split("/")[degree]
            if degree == 0 and not self.scene.value_stems.isdisjoint(stems(text)):
                raise Unfit
            return [Piece(text, meaning)]
        if topic.kind is Kind.NUMBER and not topic.sketch.years:
            ends = ("(low|lower|lowest)", "(small|smaller|smallest)") if use is Use.LOW else ("(high|higher|highest)",)
            shape = "{end} (in|on|for) {col}" if degree == 1 else "{end} {col}"
            end = self.rng.choice(ends).strip("()").split("|")[degree]
            return self.say(shape, end=lambda: plain(end), col=lambda: self.column(topic, use))
        if not self._plain_enough(topic) or degree == 0:
            raise Unfit
        return [Piece((("later", "latest") if use is Use.HIGH else ("earlier", "earliest"))[degree - 1], meaning)]

    def ranked(self, topic: Topic, use: Use) -> Phrase:
        """ "costs the least"."""
        own = topic.sketch.least if use is Use.LOW else topic.sketch.most
        if own and self.chance(0.55):
            return self.say(self.pick(own), Meaning(use, topic.header))
        if topic.kind is not Kind.NUMBER:
            ends = "earliest" if use is Use.LOW else "(latest|most recent)"
        else:
            ends = (
                "(lowest|lowest|smallest|least|fewest)"
                if use is Use.LOW
                else "(highest|highest|biggest|most|most|largest|greatest)"
            )
        return self.say(f"(has|have|has got) the {ends} {{col}}", col=lambda: self.column(topic, use))

    def _head_value(self, topics: list[Topic], plural: bool) -> Phrase:
        """A value in the noun's place: "laptops" for the products whose category is laptop."""
        for topic in topics:
            if topic.kind is Kind.CATEGORY and topic.header and self.chance(0.5 if topic.sketch.typed else 0.04):
                topics.remove(topic)
                return self._alternatives(topic, plural=plural and self.chance(0.75))
        return []

    def _name_word(self) -> Phrase:
        option = self.rng.choice(self.scene.naming.held)
        parts = [word for word in words(option.cell) if len(word) > 3 and word.isalpha() and stems(word)]
        if len(parts) < 2 or not self.scene.value_stems.isdisjoint(stems(parts[-1])):
            raise Unfit
        return [Piece(parts[-1], Meaning(Use.VALUE, self.scene.naming.header, option.cell, Op.IS))]

    def noun_phrase(self, plural: bool = True, optional: float = 0.0) -> Phrase:
        topics = [] if self.chance(optional) else self.several(4 if plural else 3)
        head = self._head_value(topics, plural)
        if not head and topics and self.chance(0.03):
            word = self._name_word()
            if self.chance(0.5):
                return join([self.nouns() if plural else self.noun(), self.frame("name_holds", v=lambda: word)])
            head, topics = [word[0]._replace(text=word[0].text + "s" * plural)], topics[1:]
        leading = [t for t in topics if t.sketch.before and t not in self.scene.route and self.chance(0.55)][:2]
        trailing = self.mods([topic for topic in topics if topic not in leading])
        return join([*map(self.before, leading), head or (self.nouns() if plural else self.noun()), trailing])

    def indefinite(self) -> Phrase:
        if self.chance(0.25):
            topics = self.several()
            first = self.before(topics.pop(0)) if topics[0].sketch.before else []
            return join([self.say("(something|something|anything|somewhere|one)"), first, self.mods(topics)])
        phrase = self.noun_phrase(plural=False)
        opening = "".join(piece.text for piece in phrase).strip()
        return [Piece("an " if re.match("[aeiou]", opening, re.I) else "a "), *phrase]

    def negated(self) -> Phrase:
        topic = self.topic((Kind.CATEGORY,))
        if topic in self.scene.route:
            return join([plain(f"not {topic.sketch.reply}"), self.value(topic, Op.NOT)])
        phrase = self.frame("not_turn", x=lambda: self._alternatives(topic, Op.NOT))
        if not meanings(phrase):
            raise Unfit
        return phrase
