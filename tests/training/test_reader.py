from pathlib import Path

import numpy as np
import torch

from felicity.components.encoder import load_encoder
from felicity.components.gat.adversarial import collate
from felicity.components.gat.export import restore
from felicity.components.gat.model import BASE_WEIGHTS
from felicity.components.mapper.tokens import PADDING, RARE, Vocabulary
from felicity.training import lessons
from felicity.training.fitting import with_vectors
from felicity.training.reader import Reader


def test_a_padded_training_batch_shows_what_serving_shows(monkeypatch):
    readings, study = [], lessons.study
    monkeypatch.setattr(lessons, "study", lambda *given: readings.append(study(*given)) or readings[-1])
    prepared = lessons._prepare(lessons.Order("simulator", 6, 0), Path())
    batch = collate(prepared.examples, restore(BASE_WEIGHTS / "detector", "detector").spec)
    with torch.no_grad():
        batch = Reader().complete(with_vectors(torch.from_numpy(prepared.bank), batch))
    for place, (reading, _) in enumerate(readings):
        served = reading.inputs(Vocabulary([PADDING, RARE]), load_encoder().words(reading.pieces))
        for name in ("features", "memory", "pairs"):
            trained = batch[name][place][tuple(map(slice, served[name].shape))]
            assert np.corrcoef(trained.numpy().ravel(), served[name].ravel())[0, 1] > 0.97  # one side is quantised
