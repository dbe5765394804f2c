import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def targets(page):
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    return {(page.parent / link).resolve() for link in links}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    assert [target for target in targets(page) if not target.exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_heading_finds_it(page):
    links = re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    assert [part for file, part in links if part not in anchors(page.parent / (file or page.name))] == []


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in (ROOT / "docs").glob("*.md")} <= targets(ROOT / "README.md")


def test_every_picture_is_shown_somewhere():
    assert set((ROOT / "docs/images").resolve().iterdir()) <= set().union(*map(targets, PAGES))


def test_the_rules_reference_is_up_to_date():
    script = runpy.run_path(str(ROOT / "docs/rules_reference.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "run docs/rules_reference.py"
