"""The steps of an app build that need no PyInstaller."""

import io
import struct

import pygame
import pytest
from bundling import build, icons, notices
from environment import ROOT, requirements

SVG = (ROOT / "assets" / "sprites" / "icon.svg").read_bytes()


def size_of(png):
    return pygame.image.load(io.BytesIO(png)).size


def test_the_build_extra_adds_pyinstaller():
    names = [name.split(">")[0] for name in requirements("build")]
    assert names == ["pygame-ce", "charset-normalizer", "pyinstaller"]


def test_each_entry_of_the_ico_points_at_a_picture_of_its_size():
    ico = icons.ico(SVG)
    (count,) = struct.unpack_from("<H", ico, 4)
    entries = list(struct.iter_unpack("<2B6x2I", ico[6 : 6 + 16 * count]))
    assert {16, 32, 0} <= {width for width, *_ in entries}
    for width, height, length, start in entries:
        assert size_of(ico[start : start + length]) == (width or 256, height or 256)


def test_the_chunks_of_the_icns_fill_it():
    icns = icons.icns(SVG)
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    at, sizes = 8, {}
    while at < len(icns):
        kind, length = struct.unpack_from(">4sI", icns, at)
        sizes[kind] = size_of(icns[at + 8 : at + length])[0]
        at += length
    assert sizes == icons.ICNS_SIZES


def test_the_notice_names_every_licence_that_is_shipped(tmp_path):
    notices.write_licences(tmp_path / "licences")
    texts = {path.name: path.read_text("utf-8") for path in (tmp_path / "licences").iterdir()}
    notice = texts.pop("NOTICE.txt")
    assert [name for name in texts if name not in notice] == []
    assert "LESSER GENERAL PUBLIC" in texts["LGPL-2.1.txt"]
    assert "Python Software Foundation" in texts["Python.txt"]


@pytest.mark.parametrize("library", ["brotli", "harfbuzz", "libxmp", "wavpack"])
def test_a_library_that_pygame_has_no_text_for_gets_its_copyright(tmp_path, library):
    notices.write_licences(tmp_path)
    texts = (tmp_path / "libraries.txt").read_text("utf-8")
    text = texts.partition(f"======== {library} ========")[2].partition("========")[0]
    assert "Copyright" in text and "AS IS" in text


@pytest.mark.parametrize("work", ["ALSA", "FluidSynth", "libsndfile", "mpg123", "FreeFont"])
def test_the_notice_points_to_the_source_of_each_copyleft_work(tmp_path, work):
    notices.write_licences(tmp_path)
    lines = (tmp_path / "NOTICE.txt").read_text("utf-8").splitlines()
    assert any(work in line and "http" in line for line in lines)


def test_an_app_over_45_mb_fails_the_build(tmp_path):
    with (tmp_path / "library").open("wb") as file:
        file.truncate(45_000_000)
    assert build.checked_megabytes(tmp_path) == 45
    (tmp_path / "more").write_bytes(b"x")
    with pytest.raises(SystemExit, match="the limit is 45 MB"):
        build.checked_megabytes(tmp_path)
