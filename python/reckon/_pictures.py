"""Pictures, and results that have one. A notebook shows both."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, TypeVar

from . import _core
from ._common import FileName, file_name


@dataclass(frozen=True)
class Picture:
    """The bytes of an SVG or PNG file."""

    data: bytes = field(repr=False)
    format: Literal["svg", "png"] = "svg"

    def save(self, path: FileName) -> None:
        """Writes the file, whole or not at all."""
        ending = os.path.splitext(path)[1].lower()
        if ending in (".svg", ".png") and ending[1:] != self.format:
            raise ValueError(
                f"this picture is {self.format.upper()}, so its name should end in .{self.format}"
            )
        _core.write_file(file_name(path), self.data)

    def _repr_svg_(self) -> str | None:
        return self.data.decode() if self.format == "svg" else None

    def _repr_png_(self) -> bytes | None:
        return self.data if self.format == "png" else None


class Drawable:
    """A result that may have a picture. How to draw it is no field, so the fields are just the JSON keys."""

    _draw: Callable[[], Picture] | None = None

    def picture(self) -> Picture:
        """Raises ValueError if there is nothing to draw, or too much."""
        if self._draw is None:
            raise ValueError("this result has nothing to draw")
        return self._draw()

    def _repr_svg_(self) -> str | None:
        # With None a notebook shows the text. A picture must not hide that a search was stopped.
        if getattr(self, "status", "complete") != "complete":
            return None
        try:
            return self.picture()._repr_svg_()
        except ValueError:
            return None


D = TypeVar("D", bound=Drawable)


def drawn_by(result: D, draw: Callable[..., Picture], *arguments: object) -> D:
    """Gives a result the picture draw(*arguments), which is made only when it is asked for."""
    object.__setattr__(result, "_draw", partial(draw, *arguments))
    return result
