"""Sets the stylist up for tuning."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random

from felicity.components.filler.lookup import draft
from felicity.components.gat.export import restore
from felicity.components.gat.model import read_manifest
from felicity.components.gat.spec import Arrays
from felicity.components.style.stylist import STAGE, Vocabulary
from felicity.components.style.wordings import VARIANTS, WORDINGS, Wordings, role_template
from felicity.training import stylist
from felicity.training.stylist_text import StylistText
from felicity.training.tuning.manners import CLOSER, OPENER, Address, habitual, manners_of, taught
from felicity.training.tuning.pupil import Pupil, extended, grown
from felicity.training.tuning.rehearsal import Course

_STEPS, _EXAMPLES, _CHECKED = 300, 6000, 500


def _as_said(addresses: Sequence[Address], wordings: Wordings, vocabulary: Vocabulary) -> Iterator[Arrays]:
    """Each reply's path through the lattice, in the turn that offers most of it."""
    for address in addresses:
        template, act = role_template(address.draft) or "", address.draft.act
        said = {manner.place: manner.wording for manner in manners_of(address, wordings)}
        paths = []
        for variant in range(VARIANTS):
            choices = wordings.choices(template, act, variant)
            places = (
                choice.options[0].strip() or (CLOSER if place else OPENER) for place, choice in enumerate(choices)
            )
            picks = [
                next((own for own in choice.options if choice.kind != "address" and own.strip() == said.get(key)), None)
                for choice, key in zip(choices, places, strict=True)
            ]
            paths.append((choices, picks))
        choices, picks = max(paths, key=lambda path: sum(map(bool, path[1])))
        yield from stylist.encode(vocabulary, vocabulary.source(template, act), address.audience, choices, picks)


def stylist_pupil(course: Course, checks: Mapping[str, Sequence[Address]], start: Path, rng: Random) -> Pupil:
    base, addresses = StylistText.read(), course.addresses
    neutral = (draft(speech.worded.template, speech.brief, speech.worded.places) for speech in course.speeches)
    text = taught(base, habitual(addresses, base.wordings()), [*(own.draft for own in addresses), *neutral])
    wordings, known = text.wordings(), read_manifest(start, STAGE).vocabularies
    vocabulary = Vocabulary(extended(known["words"], stylist.words_of(text, wordings)), known["audiences"])
    spec = stylist.spec_of(vocabulary)
    generator = stylist.InLattice(spec)
    generator.load_state_dict(grown(restore(start, STAGE), spec).state_dict())

    def sampled(audiences: Sequence[str], count: int) -> list[Arrays]:
        return list(islice(stylist.examples(text, wordings, vocabulary, audiences, rng), count if audiences else 0))

    own = sorted({address.audience for address in addresses})
    others = [audience for audience in vocabulary.audiences if audience not in own]
    scored = {name: list(_as_said(given, wordings, vocabulary)) for name, given in checks.items()}
    return Pupil(
        STAGE,
        generator,
        {"words": vocabulary.words, "audiences": vocabulary.audiences},
        sampled([*own, *own, *others], _EXAMPLES),
        scored | {"replies to other audiences": sampled(others, _CHECKED)},
        steps=_STEPS,
        learning_rate=2e-3,
        conditions=(),
        augment=dict,
        by_token=True,
        files={WORDINGS: wordings.model_dump_json(indent=1)},
    )
