"""The player's settings. One that a file lacks has its default, so old files stay good."""

from typing import NamedTuple

from spacegames.storage import documents
from spacegames.storage.documents import Fields, Unreadable, field


class Settings(NamedTuple):
    music: int = 5
    effects: int = 7
    mute: bool = False
    fullscreen: bool = False
    speed: int = 2
    reduced_motion: bool = False
    larger_text: bool = False
    high_contrast: bool = False
    letter_tiles: bool = False
    odds: bool = False
    # The window's size in points, when it is neither maximised nor fullscreen.
    width: int = 1280
    height: int = 720
    # Commands by name, each with the scancode that the player chose for it.
    keys: tuple[tuple[str, int], ...] = ()
    maximised: bool = False
    # The voyage's lessons that have been given, by name, with spaces between.
    taught: str = ""


RANGES = {
    "music": range(11),
    "effects": range(11),
    "speed": range(1, 6),
    "width": range(1, 16_385),
    "height": range(1, 16_385),
}


def encode(settings: Settings) -> str:
    return documents.encode("settings", settings._asdict() | {"keys": dict(settings.keys)})


def decode(data: bytes) -> Settings:
    defaults: Fields = Settings()._asdict() | {"keys": {}}
    fields = defaults | documents.decode("settings", data)
    values: Fields = {name: field(fields, name, type(one)) for name, one in defaults.items()}
    for name, allowed in RANGES.items():
        if values[name] not in allowed:
            raise Unreadable(f"has no valid {name!r}")
    values["keys"] = tuple((name, field(values["keys"], name, int)) for name in values["keys"])
    return Settings(**values)
