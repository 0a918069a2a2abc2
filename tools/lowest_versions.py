"""Prints the oldest version of each dependency that `pyproject.toml` allows, for pip to install."""

import tomllib
from pathlib import Path


def lowest_versions() -> dict[str, str]:
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
    return dict(each.split(">=") for each in project["project"]["dependencies"])


if __name__ == "__main__":
    print(*(f"{name}=={version}" for name, version in lowest_versions().items()))
