"""Where an assignment's allowed packages are installed."""

import importlib.util
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from grader.errors import UsageError


class Packages(Struct, frozen=True):
    origins: dict[str, str] = {}  # import name -> its file, or a namespace package's folder
    paths: list[str] = []  # everything that they need to read


def locate_packages(names: list[str]) -> Packages:
    origins: dict[str, str] = {}
    paths: set[str] = set()
    for name in _with_requirements(names) if names else []:
        spec = importlib.util.find_spec(name) if name.isidentifier() else None
        if spec is None:
            if name in names:
                raise UsageError(f"the assignment allows `{name}`: `pip install {name}` first")
            continue
        places = list(spec.submodule_search_locations or [spec.origin or ""])
        origins[name] = spec.origin or places[0]
        paths.update(places)
        # Wheels keep the shared libraries that they bring in a folder beside the package.
        paths.update(map(str, Path(places[0]).parent.glob("*.libs")))
    return Packages(origins, sorted(paths))


def _with_requirements(names: list[str]) -> Iterable[str]:
    from importlib import metadata

    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    owners = {
        module: {canonicalize_name(name) for name in distributions}
        for module, distributions in metadata.packages_distributions().items()
    }
    installed = set[str]().union(*owners.values())
    waiting = [distribution for name in names for distribution in owners.get(name, ())]
    needed = set()
    while waiting:
        if (distribution := waiting.pop()) in needed or distribution not in installed:
            continue
        needed.add(distribution)
        for requirement in map(Requirement, metadata.requires(distribution) or []):
            if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
                waiting.append(canonicalize_name(requirement.name))
    return {*names, *(module for module, owned_by in owners.items() if owned_by & needed)}
