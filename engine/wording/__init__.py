"""Sentences as values, and how they are put into a reader's language."""

from engine.wording.stored import StoredText, restored, stored
from engine.wording.text import (
    InContext,
    Joined,
    Plural,
    Text,
    Translate,
    counted,
    encoded,
    listed,
    said,
    sentence_of,
    sentences,
    speaking,
    with_commas,
)

__all__ = [
    "InContext",
    "Joined",
    "Plural",
    "StoredText",
    "Text",
    "Translate",
    "counted",
    "encoded",
    "listed",
    "restored",
    "said",
    "sentence_of",
    "sentences",
    "speaking",
    "stored",
    "with_commas",
]
