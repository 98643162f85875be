"""Every file, function and page that the docs name exists."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def mentions(pattern):
    return sorted({found for text in PAGES.values() for found in re.findall(pattern, text)})


def source(name):
    places = (ROOT / "spacegames" / name, ROOT / name)
    return next((place for place in places if place.exists()), None)


def names_in(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id.isupper():
            yield node.id


def test_every_function_that_the_docs_name_exists():
    named = mentions(r"`([\w/]+\.py):\s(\w+)`")
    assert len(named) > 50
    assert [(file, name) for file, name in named if name not in names_in(source(file))] == []


def test_every_source_file_and_folder_that_the_docs_name_exists():
    folders = "|".join(path.name for path in (ROOT / "spacegames").iterdir() if path.is_dir())
    folders += "|tests|scripts|assets"
    named = mentions(r"`([\w/]+\.py)[`:]") + mentions(rf"`((?:{folders})/[\w/]*/)`")
    assert len(named) > 40
    assert [name for name in named if not source(name) and not source(f"scripts/{name}")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", PAGES[page])
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", PAGES[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_section_leads_to_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", PAGES[page])
    assert [
        (file, section)
        for file, section in links
        if section not in anchors(page.parent / (file or page.name))
    ] == []


@pytest.mark.parametrize("name", ["playing.md", "voyage.md", "maps.md"])
def test_players_pages_have_no_rule_numbers_or_code_paths(name):
    text = PAGES[ROOT / "docs" / name].replace("scripts/play.py", "")
    assert re.findall(r"\b[TRMV]\d+\b|[\w/]+\.py\b", text) == []


@pytest.mark.parametrize("module", mentions(r"python -m (scripts\.\w+)"))
def test_a_script_loads_as_the_manual_runs_it(module):
    command = [sys.executable, "-E", "-c", f"import {module}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
