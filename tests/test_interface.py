"""What release 2 shows keeps working. The three lists in data/ may grow, but no line of them may go."""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest
import typer

import cardgames as cg
from cardgames.cli import commands

TESTS = Path(__file__).parent


def read(name):
    return (TESTS / "data" / name).read_text(encoding="utf-8").splitlines()


PINNED = read("interface.txt")


def signature(function):
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(parameters))


def members(label, thing):
    inherited = dir(next((kind for kind in (str, float) if isinstance(thing, kind)), object))
    for name in dir(thing):
        if not name.startswith("_") and name not in inherited:
            member = getattr(thing, name)
            yield f"{label}.{name}{signature(member) if inspect.ismethod(member) else ''}"


def interface():
    for name in cg.__all__:
        thing = getattr(cg, name)
        is_called = inspect.isfunction(thing) or name in ("OldMaid", "JacksTwosEights", "Match")
        yield name + (signature(thing.__init__ if inspect.isclass(thing) else thing) if is_called else "")
    for game in (cg.OldMaid(2, ranks=3), cg.JacksTwosEights(2)):
        record = cg.play(game, seed=3)
        state, view = record.states[0], record.states[0].view(0)
        decision = game.bot("random").decide(view, seed=0)
        result, review = cg.simulate(game, 100, seed=0), cg.review(record, 0)
        yield from (f"{game.name} bot {name}" for name in game.bots)
        for label, thing in {"game": game, "state": state, "view": view, "result": result}.items():
            yield from members(f"{game.name} {label}", thing)
    shared = {"card": view.top, "move": decision.move, "match": cg.Match(game), "record": record}
    shared |= {"decision": decision, "option": decision.options[0], "estimate": result.wins[0]}
    shared |= {"bot": game.bot("random"), "beliefs": cg.beliefs(view), "review": review}
    for label, thing in (shared | {"choice": review.choices[0]}).items():
        yield from members(label, thing)
    for name, command in typer.main.get_command(commands()).commands.items():
        for parameter in command.params:
            yield from (f"cardgames {name} {flag}" for flag in parameter.opts + parameter.secondary_opts)


def used_by_lessons():
    """A learner's edited copy of a lesson is never updated, so what it takes from the package must stay."""
    used = set()
    for notebook in TESTS.parent.glob("lessons/*.ipynb"):
        cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        used |= {f"cardgames.notebook:Lesson.{name}" for name in re.findall(r"\blesson\.(\w+)\(", code)}
        for module, names in re.findall(r"from (cardgames\S*) import (.+)", code):
            for name in names.split(", "):
                if module.startswith("cardgames.course"):
                    used |= {f"{module}.{name}:{one}" for one in re.findall(rf"\b{name}\.(\w+)", code)}
                else:
                    used.add(f"{module}:{name}")
    return used


def name_and_signature(line):
    name, bracket, parameters = line.partition("(")
    return name, inspect.signature(eval(f"lambda {parameters[:-1]}: None")) if bracket else None


def takes_every_call(new, old):
    """Each old argument keeps its name, its place and its default. A new one must be optional."""
    if new is None or old is None:
        return new is old

    def by_place(signature):
        return [one.name for one in signature.parameters.values() if one.kind < one.KEYWORD_ONLY]

    added = [one for name, one in new.parameters.items() if name not in old.parameters]
    return (
        by_place(new)[: len(by_place(old))] == by_place(old)
        and all(
            name in new.parameters and one.default in (one.empty, new.parameters[name].default)
            for name, one in old.parameters.items()
        )
        and all(
            one.default is not one.empty or one.kind in (one.VAR_KEYWORD, one.VAR_POSITIONAL) for one in added
        )
    )


@pytest.mark.parametrize(
    ("new", "works"),
    [
        ("a, b=1, c=2", True),
        ("a, b=1, *, c=2", True),
        ("a, b=2", False),
        ("a, *, b=1", False),
        ("b=1, a=0", False),
        ("a, b=1, *, c", False),
        ("a", False),
    ],
)
def test_only_a_new_optional_argument_is_no_break(new, works):
    assert takes_every_call(name_and_signature(f"f({new})")[1], name_and_signature("f(a, b=1)")[1]) == works


def test_the_public_names_and_signatures_are_those_that_were_promised():
    offered = dict(map(name_and_signature, interface()))
    promised = dict(map(name_and_signature, PINNED))
    assert [name for name in promised if name not in offered] == []
    assert [name for name, old in promised.items() if not takes_every_call(offered[name], old)] == []
    assert [name for name in cg.__all__ if name not in {line.partition("(")[0] for line in PINNED}] == []


def test_importing_the_package_and_playing_needs_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import cardgames as cg;"
        "cg.dumps(cg.play(cg.JacksTwosEights())); cg.OldMaid().deal().play('draw 1');"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["cardgames"]


def test_all_that_the_lessons_use_is_pinned_and_still_there():
    pinned = read("lesson-imports.txt")
    assert sorted(used_by_lessons() - set(pinned)) == []
    assert all(resolve_name(name) is not None for name in pinned)


@pytest.mark.parametrize("name", read("manual-imports.txt"))
def test_what_the_manual_names_is_there(name):
    assert resolve_name(name) is not None
