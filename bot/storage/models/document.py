"""What all stored documents share."""

from pydantic import BaseModel, ConfigDict


class Document(BaseModel):
    # A validation error would otherwise quote a private draft into the log.
    model_config = ConfigDict(hide_input_in_errors=True)
