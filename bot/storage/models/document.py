"""What all stored documents share."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class Document(BaseModel):
    # A validation error would otherwise quote a private draft into the log.
    model_config = ConfigDict(
        hide_input_in_errors=True, validate_by_name=True, serialize_by_alias=True
    )


def stored_as(name: str) -> Any:
    """Annotates a field whose name in the database differs from its name in the code."""
    return Field(alias=name)
