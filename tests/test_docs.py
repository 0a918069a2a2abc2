import doctest
import re

import pytest

import pyramid_solitaire
from tests.support import ROOT, SAMPLE

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_examples_run_and_every_public_name_is_documented():
    page = ROOT / "docs/python.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)
    assert [name for name in pyramid_solitaire.__all__ if f"`{name}" not in page.read_text()] == []


def test_the_way_to_debug_a_kernel_works():
    page = str(ROOT / "docs/solver.md")
    assert doctest.testfile(page, module_relative=False, encoding="utf-8") == (0, 5)


def test_the_typed_example_is_a_deal():
    example = (ROOT / "docs/commands.md").read_text().split("```")[1]
    assert pyramid_solitaire.read_deals(example) == [SAMPLE]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https)([^)#]+)#?([^)]*)\)", page.read_text()):
        content = (page.parent / target).read_bytes().decode(errors="ignore")
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in content.lower()
