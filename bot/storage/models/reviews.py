"""A stored review."""

from typing import Literal, Self

from bot.storage.models.document import Document
from engine.formats.notation import parse_action
from engine.review.model import Draw, Label, Review, Verdict


class StoredVerdict(Document):
    turn: int
    seat: int
    chance: float
    best: list[str]
    loss: float
    amber_loss: float
    label: Label | None
    stake: float


class StoredReview(Document):
    method: Literal[3]
    """Raised when judging changes. A review by another method is worked out again."""
    verdicts: list[StoredVerdict]
    draws: list[Draw]

    @classmethod
    def of(cls, review: Review) -> Self:
        rows = (v._asdict() | {"best": list(map(str, v.best))} for v in review.verdicts)
        return cls.model_validate({"method": 3, "verdicts": list(rows), "draws": review.draws})

    def review(self) -> Review:
        verdicts = (
            Verdict(**dict(v))._replace(best=tuple(map(parse_action, v.best)))
            for v in self.verdicts
        )
        return Review(tuple(verdicts), tuple(self.draws))
