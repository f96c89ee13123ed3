"""The man page and the bash completion say what the program says of itself."""
import re
import subprocess

import pytest

from conftest import EXAMPLES, NONSENSE, PROGRAM, commands_of, hinted

MAN_PAGE = PROGRAM.parent / "tools" / "sandtable.1"
COMPLETION = PROGRAM.parent / "tools" / "sandtable"


def flags_in(help_text):
    return set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", help_text, re.M))


def test_the_man_page_has_every_command_and_flag_and_no_other(sandtable):
    page = MAN_PAGE.read_text().replace("\\-", "-")
    commands = commands_of(sandtable)
    flags = {command: flags_in(sandtable(command, "--help").stdout) for command in commands}
    assert re.findall(r'^\.TP\n\.BI "(\w+)"', page, re.M) == commands
    assert set(re.findall(r"^\.TP\n.*?(--[a-z-]+)", page, re.M)) == set().union(*flags.values())
    takers = re.findall(r'^\.BI "(--[a-z-]+).*\n\((.*?)\)', page, re.M)
    assert takers
    for flag, listed in takers:
        assert listed.split(", ") == [command for command in commands if flag in flags[command]], flag


def test_the_man_page_formats_without_a_warning():
    done = subprocess.run(["groff", "-man", "-ww", "-Tutf8", MAN_PAGE], capture_output=True, text=True, check=True)
    assert done.stderr == "" and "print wargame terrain" in done.stdout


def completions(*words):
    """What Tab offers for the last word."""
    script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _sandtable "$1" "${@: -1}" "${@: -2:1}"; '
              'echo "${COMPREPLY[@]}"')
    return set(subprocess.run(["bash", "-c", script, COMPLETION, PROGRAM, *words],
                              capture_output=True, text=True, check=True).stdout.split())


def test_completion_offers_the_commands_and_each_ones_flags(sandtable):
    commands = commands_of(sandtable)
    assert completions("") == set(commands) and "build" in commands
    for command in commands:
        assert completions(command, "--") == flags_in(sandtable(command, "--help").stdout)


@pytest.mark.parametrize("command, flag, status", [
    ("build", "--terrain", 1), ("build", "--paper", 2), ("build", "--theme", 2), ("build", "--only", 2),
    ("cards", "--set", 2), ("cards", "--size", 2), ("cards", "--backs", 2), ("sight", "--creature", 2)])
def test_completion_offers_a_flags_values(sandtable, command, flag, status):
    done = sandtable(command, EXAMPLES / "mountain-pass.yaml", flag, NONSENSE, status=status)
    assert completions(command, flag, "") == hinted(done)


def test_completion_offers_the_methods(sandtable):
    assert completions("build", "--method", "") == {method["name"] for method in sandtable.json("methods")}


def test_completion_continues_a_list_and_leaves_files_to_bash():
    assert completions("build", "--terrain", "forest,hi") == {"forest,hills"}
    assert completions("build", "bat") == set()
