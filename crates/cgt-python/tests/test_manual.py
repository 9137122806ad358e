"""Runs the examples: in docstrings, in the manual, in the README and in the notebook."""

import doctest
import re
import subprocess
import sys
from fractions import Fraction

import nbformat
import pytest
from games import ROOT
from nbclient import NotebookClient

import partizan as pz


def run(examples):
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    results = [runner.run(example) for example in examples]
    assert sum(it.attempted for it in results) > 0 and not any(it.failed for it in results)


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def test_docstrings():
    names = {**vars(pz), "Fraction": Fraction}
    found = doctest.DocTestFinder().find
    items = [getattr(pz, name) for name in pz.__all__]
    examples = [it for item in filter(callable, items) for it in found(item, "pz", False, names)]
    run(examples + doctest.DocTestFinder(recurse=False).find(pz))


def test_the_manuals_sessions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(blocks("docs/python.md", "pycon"))
    run([doctest.DocTestParser().get_doctest(text, {"__name__": "manual"}, "manual", None, 0)])


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_scripts_print_what_their_comments_say(page, tmp_path):
    scripts = blocks(page, "python")
    assert scripts
    for script in scripts:
        (tmp_path / "example.py").write_text(script, encoding="utf-8")
        printed = subprocess.check_output([sys.executable, "example.py"], cwd=tmp_path, text=True)
        assert printed.splitlines() == re.findall(r"print\(.*\) +# (.*)", script)


def test_the_notebook(tmp_path):
    notebook = nbformat.read(ROOT / "docs/tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120).execute(cwd=str(tmp_path))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    kinds = {kind for output in outputs for kind in output.get("data", {})}
    assert {"text/latex", "image/svg+xml", "text/html"} <= kinds
