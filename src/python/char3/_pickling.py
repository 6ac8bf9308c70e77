"""Pickles hold a curve's name or parameters and a value's encoding, which are checked again as they are loaded.

Stored pickles name the two restore functions, so those keep their names and arguments.
"""

import copyreg
from functools import lru_cache
from typing import Any

import char3

_DOMAINS = {
    char3.Scalar: "Scalar",
    char3.G1: "G1",
    char3.G2: "G2",
    char3.GT: "GT",
    char3.Compressed: "Compressed",
}

# In the pickles of version 1, these names are those of research curves.
_RENAMED = {"bls12-381": "research-bls12-381", "bls12-381-tower": "research-bls12-381-tower"}


@lru_cache(maxsize=64)
def restore_curve(name: str, text: str | None) -> char3.Curve:
    """A built-in curve if there is no text. It is cached, since checking a curve can take seconds."""
    return char3.curve(_RENAMED.get(name, name)) if text is None else char3.parse(text, name)


def restore_value(name: str, text: str | None, domain: str, data: bytes) -> object:
    """The value of `C.<domain>` that has this encoding."""
    if domain not in _DOMAINS.values():
        raise ValueError(f"a curve has no values called {domain!r}")
    return getattr(restore_curve(name, text), domain).decode(data)


@lru_cache(maxsize=64)
def _source(curve: char3.Curve, name: str) -> tuple[str, str | None]:
    """The arguments of restore_curve(). They are the same objects each time, so that a pickle holds them once."""
    is_built_in = name in char3.curves() and char3.curve(name) == curve
    return name, None if is_built_in else curve.to_text()


def _reduce_value(value: Any) -> Any:  # noqa: ANN401
    return restore_value, (*_source(value.curve, value.curve.name), _DOMAINS[type(value)], value.encode())


def _reduce_function(function: Any) -> Any:  # noqa: ANN401
    return function.__qualname__


def _reduce_bound_method(method: Any) -> Any:  # noqa: ANN401
    return getattr, (method.__self__, method.__name__)


def register() -> None:
    """Teaches pickle the classes and the functions of the package."""
    # These three types are the package's own: other nanobind modules have theirs.
    for function in char3.pair, char3.G1.encode:
        copyreg.pickle(type(function), _reduce_function)
    copyreg.pickle(type(char3.G1.encode.__get__(object())), _reduce_bound_method)
    copyreg.pickle(char3.Security, lambda security: (getattr, (security.curve, "security")))
    copyreg.pickle(char3.Curve, lambda curve: (restore_curve, _source(curve, curve.name)))
    copyreg.pickle(char3.Prepared, lambda prepared: (char3.Prepared, (prepared.point,)))
    copyreg.pickle(char3.FixedBase, lambda table: (char3.FixedBase, (table.base,)))
    copyreg.pickle(char3.LogTable, lambda table: (char3.LogTable, (table.base, table.bound)))
    for value_type in _DOMAINS:
        copyreg.pickle(value_type, _reduce_value)
    groups = char3.ScalarField, char3.G1Group, char3.G2Group, char3.GTGroup, char3.CompressedGroup
    for group_type, domain in zip(groups, _DOMAINS.values(), strict=True):
        _register_domain(group_type, domain)


def _register_domain(group_type: type[Any], domain: str) -> None:
    copyreg.pickle(group_type, lambda group: (getattr, (group.curve, domain)))
