"""Each system's icon file, drawn from one SVG. Both .ico and .icns are lists of PNGs."""

import io
import struct
from pathlib import Path

import pygame

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(svg: bytes, size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(io.BytesIO(svg), (size, size)), file, "png")
    return file.getvalue()


def ico(svg: bytes) -> bytes:
    directory, images = struct.pack("<3H", 0, 1, len(ICO_SIZES)), b""
    start = len(directory) + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        image = png(svg, size)
        side = size % 256  # The format writes 256 as 0.
        directory += struct.pack(
            "<4B2H2I", side, side, 0, 0, 1, 32, len(image), start + len(images)
        )
        images += image
    return directory + images


def icns(svg: bytes) -> bytes:
    images = b"".join(_chunk(kind, png(svg, size)) for kind, size in ICNS_SIZES.items())
    return _chunk(b"icns", images)


def write_icons(source: Path, folder: Path) -> None:
    svg = source.read_bytes()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "icon.png").write_bytes(png(svg, 256))
    (folder / "icon.ico").write_bytes(ico(svg))
    (folder / "icon.icns").write_bytes(icns(svg))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body
