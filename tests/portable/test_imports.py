"""import-linter names what the portable layers may not import. This names all that they may."""

import ast
import sys
import tomllib

from tests.support import ROOT


def test_portable_code_imports_only_the_standard_library_and_never_sleeps():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"][
        "contracts"
    ]
    patterns = [name.replace(".", "/") for name in contracts[1]["source_modules"]]
    files = [
        path for p in patterns for end in (".py", "/**/*.py") for path in ROOT.glob(f"src/{p}{end}")
    ]
    assert len(files) > 50
    for node in (node for path in files for node in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
            modules = (
                [node.module] if hasattr(node, "module") else [each.name for each in node.names]
            )
            assert {module.partition(".")[0] for module in modules} <= sys.stdlib_module_names
        assert "sleep" not in (getattr(node, "attr", ""), getattr(node, "id", ""))
