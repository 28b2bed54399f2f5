"""A whole rule as one line of text, such as `pivot/B3/S23/live=03/actions=ARLRLRURL`.

It has the automaton, the Life rule, and each other setting that is not at its default.
"""

import re
from typing import Any

from engine.automata import AUTOMATA, kind_of
from engine.errors import BadInput, blaming, unknown
from engine.rules import Rules, Setting, settings_of

_LONGEST = 1000  # characters
_SWITCH = {"on": True, "off": False, "true": True, "false": False}


def write_rule_line(rules: Rules) -> str:
    kind = kind_of(rules)
    values, defaults = rules.as_table(), kind.default_rules.as_table()
    changes = (
        f"{setting.word or name}={spelled(values[name], setting)}"
        for name, setting in settings_of(rules).items()
        if setting.kind != "life" and values[name] != defaults[name]
    )
    return "/".join([kind.automaton, str(rules.life), *changes])


def spelled(value: Any, setting: Setting) -> str:
    match setting.kind:
        case "counts":
            return "".join(map(str, value)) or "none"
        case "switch":
            return "on" if value else "off"
        case "choice per count" if setting.letters:
            return "".join(setting.letters[setting.choices.index(choice)] for choice in value)
        case "choice per count":
            return ",".join(value)
    return str(value)


def is_rule_line(text: str) -> bool:
    """Whether a rule is meant as a whole one, not as a Life rule alone. It may still have a fault."""
    word, slash, _ = text.strip().lower().partition("/")
    if not slash:
        return word in AUTOMATA and word != "life"  # which has always been a name for B3/S23
    return word in AUTOMATA or bool(re.fullmatch(r"(?!map)[a-z]{4,}\s*", word))


def read_rule_line(text: str) -> Rules:
    with blaming(f"rule {text.strip()[:80]!r}"):
        if len(text) > _LONGEST:
            raise BadInput(f"it is longer than {_LONGEST} characters")
        automaton, *parts = "".join(text.split()).split("/")
        if automaton.lower() not in AUTOMATA:
            raise unknown("automaton", automaton, AUTOMATA)
        defaults = AUTOMATA[automaton.lower()].default_rules
        settings = {name: setting for name, setting in settings_of(defaults).items() if name != "life"}
        names = {setting.word or name: name for name, setting in settings.items()}
        changes: dict[str, Any] = {}
        for word, _, value in (part.lower().partition("=") for part in parts if "=" in part):
            if (name := names.get(word, word)) not in settings:
                raise unknown("setting", word, names)
            if name in changes:
                raise BadInput(f"{word} is given twice")
            with blaming(word):
                changes[name] = _read(value, settings[name])
        if life := "/".join(part for part in parts if part and "=" not in part):
            changes["life"] = life
        return defaults.changed(**changes)


def _read(text: str, setting: Setting) -> Any:
    if setting.kind == "switch":
        if text not in _SWITCH:
            raise BadInput(f"expected on or off, not {text!r}")
        return _SWITCH[text]
    if setting.kind == "counts":
        if not re.fullmatch(r"[0-8,]*|none", text):
            raise BadInput(f"expected counts from 0 to 8, such as 035, or none, not {text!r}")
        return [int(digit) for digit in text if digit.isdigit()]
    if setting.kind == "number":
        if not re.fullmatch(r"-?[0-9]{1,18}", text):
            raise BadInput(f"expected a whole number, not {text!r}")
        return int(text)
    if "," in text or not setting.letters:
        return text.split(",")
    choices = dict(zip(setting.letters.lower(), setting.choices, strict=True))
    if len(text) != 9 or not set(text) <= set(choices):
        raise BadInput(f"expected nine of the letters {setting.letters}, one for each count, not {text!r}")
    return [choices[letter] for letter in text]
