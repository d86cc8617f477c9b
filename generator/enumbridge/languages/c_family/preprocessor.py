"""Conditions and include guards, as the preprocessor spells them."""

from __future__ import annotations

from enumbridge.model.enums import Condition
from enumbridge.plan.conditions import When

# As in Rust, Android is not Linux. Apple's compilers define these two without any header.
_TARGETS = {
    "android": "defined(__ANDROID__)",
    "ios": "defined(__ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__)",
    "linux": "(defined(__linux__) && !defined(__ANDROID__))",
    "macos": "defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)",
    "windows": "defined(_WIN32)",
}


def directive(when: When) -> str:
    """The line that opens code for the builds in which all of `when` holds."""
    first = when[0]
    if len(when) == 1 and not first.target and not first.at_least:
        return f"#{'ifndef' if first.negated else 'ifdef'} {first.macro}"
    return f"#if {' && '.join(map(_test, when))}"


def _test(condition: Condition) -> str:
    if condition.at_least:
        return f"{condition.macro} {'<' if condition.negated else '>='} {condition.at_least}"
    test = _TARGETS[condition.target] if condition.target else f"defined({condition.macro})"
    return f"!{test}" if condition.negated else test


def include_guard(package: str, path: str) -> str:
    # The prefix keeps it apart from the guard of a user's header with the same name.
    guard = f"enumbridge_{package}_{path}_".upper()
    return "".join(character if character.isalnum() else "_" for character in guard)
