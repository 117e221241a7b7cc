"""The folder that tuning writes. It changes only once every network is complete."""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from felicity.components.gat.model import MANIFEST
from felicity.kb.errors import UsageError

STAGES = ("detector", "mapper", "filler", "stylist")
RECORD = "training.json"

_FORMAT = 1
_WORK_MARK = "lock"


def _is_ours(folder: Path) -> bool:
    return folder.is_dir() and ((folder / RECORD).is_file() or not any(folder.iterdir()))


def _read_record(folder: Path) -> dict[str, object]:
    if not (folder / RECORD).exists():
        return {}
    try:
        record = json.loads((folder / RECORD).read_bytes())
        newer, stages = record["format"] > _FORMAT, dict(record.get("stages", {}))
    except (ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{folder / RECORD} is damaged. Give another --out, or move that folder away.") from error
    if newer:
        raise UsageError(f"{folder} was written by a later version of Felicity. Upgrade, or give another --out.")
    return stages


@dataclass(frozen=True)
class Output:
    folder: Path

    def _beside(self, suffix: str) -> Path:
        return self.folder.with_name(f"{self.folder.name}.{suffix}")

    @property
    def work(self) -> Path:
        """Holds the checkpoints, and outlasts a run that is killed."""
        return self._beside("work")

    @property
    def draft(self) -> Path:
        return self.work / "new"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        previous = self._beside("previous")
        for folder in (self.folder, previous):
            if folder.exists() and not _is_ours(folder):
                raise UsageError(f"{folder} exists, and `felicity train` did not make it. Give another --out.")
        if self.work.exists() and not ((self.work / _WORK_MARK).exists() or _is_ours(self.work)):
            raise UsageError(f"{self.work} exists, and `felicity train` did not make it. Give another --out.")
        try:
            self.work.mkdir(parents=True, exist_ok=True)
            with FileLock(self.work / _WORK_MARK, blocking=False):
                if previous.exists() and self.draft.exists() and not self.folder.exists():
                    previous.rename(self.folder)  # a run was killed between the two renames
                _read_record(self.folder)
                shutil.rmtree(self.draft, ignore_errors=True)
                self.draft.mkdir()
                yield
        except Timeout as error:
            raise UsageError(f"Another run is writing {self.folder}. Wait for it, or give another --out.") from error
        except OSError as error:
            raise UsageError(f"Cannot write {error.filename or self.work}: {error.strerror}. Mend that.") from error
        shutil.rmtree(self.work)

    def commit(self, records: Mapping[str, object]) -> None:
        """Whatever else the folder held stays in it, and the whole of it is kept beside it as `.previous`."""
        stages, previous = _read_record(self.folder) | dict(records), self._beside("previous")
        for kept in self.folder.iterdir() if self.folder.exists() else ():
            if not (self.draft / kept.name).exists():
                (shutil.copytree if kept.is_dir() else shutil.copy2)(kept, self.draft / kept.name)
        (self.draft / RECORD).write_text(json.dumps({"format": _FORMAT, "stages": stages}, indent=1) + "\n", "utf-8")
        if self.folder.exists():
            shutil.rmtree(previous, ignore_errors=True)
            self.folder.rename(previous)
        self.draft.rename(self.folder)

    def stages(self) -> list[str]:
        return [stage for stage in STAGES if (self.folder / stage / MANIFEST).is_file()]
