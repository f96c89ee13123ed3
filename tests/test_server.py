"""`sandtable edit` as a server: whom it answers, which files it touches, and how it starts and ends."""
import base64
import http.client
import json
import os
import socket
import subprocess

import pytest

from conftest import CASES
from editor import Server, until

TEXT = "# Friday\ntitle: Small\ntable: 3x2\ndraws: 1\n"
RULES = "deck: {hill: 1}\n"
START = json.dumps({"do": "start"})


@pytest.fixture
def club(tmp_path):
    """A folder with a scenario, and beside it a file that is none of the editor's business."""
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "fight.yaml").write_text(TEXT)
    (tmp_path / "private.yaml").write_text("hidden-words: 1\n")
    return tmp_path / "club"


@pytest.fixture
def server(club):
    with Server(club, "fight.yaml", "--no-browser") as started:
        yield started


def test_only_its_own_page_with_the_token_is_answered(server):
    root, port = server.url.path, server.url.port
    assert server.url.hostname == "127.0.0.1" and len(root) == 34
    for headers in ({}, {"Origin": f"http://127.0.0.1:{port}"}, {"Host": f"localhost:{port}"}):
        assert json.loads(server.fetch("POST", root + "ask", START, headers).body)["file"]["text"] == TEXT
    refused = [(path, {}) for path in ("/ask", "//ask", f"/{'0' * 32}/ask", root[:-2] + "/ask", root[:-1] + "0/ask")]
    refused += [(root + "ask", {"Host": host})
                for host in ("club.example", f"club.example:{port}", f"127.0.0.1.example:{port}", "127.0.0.1:1", "")]
    refused += [(root + "ask", {"Origin": origin})
                for origin in ("http://club.example", "null", "http://127.0.0.1:1", f"https://127.0.0.1:{port}")]
    for path, headers in refused:
        response = server.fetch("POST", path, START, headers)
        assert response.status == 403 and b"Small" not in response.body, (path, headers)
    assert server.fetch("GET", "/").status == 403
    assert server.fetch("GET", root + "ask").status == 405


def test_it_listens_on_the_loopback_alone(server):
    with open("/proc/net/tcp") as table:
        rows = [line.split() for line in table]
    assert [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{server.url.port:04X}")] == [
        f"0100007F:{server.url.port:04X}"]


def test_it_serves_the_page_and_no_other_file(server):
    page = server.fetch("GET", server.url.path)
    assert b"Download pack" in page.body and "default-src 'none'" in page.getheader("Content-Security-Policy")
    assert server.fetch("GET", server.url.path + "LinLibertine_R.otf").body[:4] == b"OTTO"
    for name in ("fight.yaml", "../private.yaml", "%2e%2e/private.yaml", "../data/rules.yaml", "../LinLibertine_R.otf"):
        assert server.fetch("GET", server.url.path + name).status == 404, name


def test_a_path_outside_the_folder_is_neither_read_nor_written(server, club):
    private = club.parent / "private.yaml"
    (club / "link.yaml").symlink_to(private)
    for name in ("../private.yaml", str(private), "link.yaml", "sub/../../private.yaml"):
        answers = [server.ask("save", name=name, text=TEXT, stamp="", replace=True),
                   server.ask("watch", name=name, text=TEXT, stamp=""),
                   server.ask("print", text=f"rules: {name}", part="chart")]
        assert all("refused" in answer for answer in answers) and "hidden-words" not in str(answers), name
        for key in ("rules", "theme", "collection", "method"):
            view = server.ask("view", text=f"{key}: {name}")
            assert view["table"] is None and "outside the scenario's folder" in view["diagnostics"][0]["message"]
    for name in (".profile.yaml", "notes.txt", "sub/fight.yaml", ""):
        assert "refused" in server.ask("save", name=name, text=TEXT, stamp="", replace=True), name
    assert private.read_text() == "hidden-words: 1\n"
    assert sorted(path.name for path in club.parent.rglob("*")) == ["club", "fight.yaml", "link.yaml", "private.yaml"]


def test_files_in_the_folder_and_those_that_the_scenario_named_at_the_start_are_read(club):
    for path in (club.parent / "house.yaml", club / "own.yaml"):
        path.write_text(RULES)
    (club / "fight.yaml").write_text("rules: ../house.yaml\n")
    with Server(club.parent, "club/fight.yaml", "--no-browser") as server:
        assert server.ask("view", text="rules: ../house.yaml")["table"]
        before = server.ask("view", text="rules: own.yaml")
        (club / "own.yaml").write_text("deck: {hill: many}\n")
        assert before["table"] and server.ask("watch", text="rules: own.yaml", stamp="")["named"] != before["named"]
        assert server.ask("view", text="rules: own.yaml")["diagnostics"][0]["file"] == "own.yaml"


@pytest.mark.parametrize("header", [("Content-Length", str((48 << 20) + 1)), ("Transfer-Encoding", "chunked")])
def test_an_oversized_body_is_refused_before_it_is_sent(server, header):
    connection = http.client.HTTPConnection(server.url.hostname, server.url.port, timeout=60)
    connection.putrequest("POST", server.url.path + "ask")
    connection.putheader(*header)
    connection.endheaders()
    assert connection.getresponse().status == 413
    assert server.ask("start")["file"]["text"] == TEXT


def test_a_request_that_makes_no_sense_is_refused(server):
    for body in ("", "[", "[]", '{"do": 7}', '{"do": "change"}', b"\xff\0", '{"do": "example", "name": "../rules"}'):
        assert json.loads(server.fetch("POST", server.url.path + "ask", body).body)["refused"][0]["message"], body
    long = "#" * (1 << 20) + "\n"
    assert "1 MiB" in server.ask("view", text=long)["diagnostics"][0]["message"]
    assert "refused" in server.ask("save", name="long.yaml", text=long, stamp="")


def test_a_file_that_changed_on_disk_is_replaced_only_when_asked_and_is_then_kept(server, club):
    path, stamp = club / "fight.yaml", server.ask("start")["file"]["stamp"]
    stamp = server.ask("save", name="fight.yaml", text="title: Mine\n", stamp=stamp)["stamp"]
    assert path.read_text() == "title: Mine\n" and len(list(club.iterdir())) == 1
    path.write_text("title: Theirs\n")
    assert server.ask("watch", name="fight.yaml", text=TEXT, stamp=stamp)["file"]["text"] == "title: Theirs\n"
    for known in (stamp, ""):
        assert server.ask("save", name="fight.yaml", text="title: Again\n", stamp=known) == {"clash": True}
    assert path.read_text() == "title: Theirs\n"
    server.ask("save", name="fight.yaml", text="title: Again\n", stamp=stamp, replace=True)
    assert (path.read_text(), (club / "fight.yaml.bak").read_text()) == ("title: Again\n", "title: Theirs\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_opens_however_it_was_saved(server, encoding):
    text = "title: Crécy\r\ndraws: 0\r\n"
    opened = server.ask("open", name="a.yaml", data=base64.b64encode(text.encode(encoding)).decode())["text"]
    assert server.ask("view", text=opened)["table"]["title"] == "Crécy"
    changed = server.ask("change", text=opened, gesture={"is": "set", "key": "seed", "value": "5"})["text"]
    assert changed.count("\n") == changed.count("\r\n") == 3


def test_it_opens_the_browser_at_a_new_token_each_time(club):
    opener = club / "xdg-open"
    opener.write_text('#!/bin/sh\necho "$1" >>"$0.log"\n')
    opener.chmod(0o755)
    path, log = {"PATH": f"{club}:{os.environ['PATH']}"}, club / "xdg-open.log"
    with Server(club, "--no-browser", env=path) as first, Server(club, "new.yaml", env=path) as second:
        assert until(lambda: log.exists() and log.read_text()) == second.address + "\n"
        assert first.url.path != second.url.path and first.url.port != second.url.port
        assert "file" not in first.ask("start") and second.ask("start")["file"]["stamp"] == ""
    assert not (club / "new.yaml").exists()


def test_it_says_why_it_cannot_start(sandtable):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot listen on port {port}" in sandtable("edit", "--no-browser", "--port", port, status=1).stderr
    assert "no folder" in sandtable("edit", "nowhere/fight.yaml", "--no-browser", status=1).stderr
    assert "up to 65535" in sandtable("edit", "--port", "70000", status=2).stderr


def test_a_zip_keeps_its_names_under_unzip(server, tmp_path):
    answer = server.ask("print", text=TEXT, part="cards", format="svg", stem="Königgrätz", options={"set": "base"})
    (tmp_path / "cards.zip").write_bytes(base64.b64decode(answer["data"]))
    subprocess.run(["unzip", "-q", "cards.zip", "-d", "cards"], cwd=tmp_path, check=True,
                   env={**os.environ, "LC_ALL": "C.UTF-8"})
    pages = sorted((tmp_path / "cards").iterdir())
    assert [page.name for page in pages] == [f"Königgrätz-cards-0{n}.svg" for n in range(1, 6)]
    assert all(page.stat().st_mode & 0o600 == 0o600 for page in pages)


def test_an_owned_piece_at_the_edge_shows_its_own_size(server):
    piece, = server.ask("view", text=(CASES / "owned-edge.yaml").read_text())["table"]["pieces"]
    assert piece["extent"] == pytest.approx([-7 * 25.4, -4.5 * 25.4, 7 * 25.4, 4.5 * 25.4], abs=0.1)


@pytest.mark.parametrize("part, stored", [("pack", "{build: {only: layout, no-effects: yes}}"),
                                          ("setup", "{setup: {recon: yes}}")])
def test_a_choice_that_is_left_in_the_form_stops_no_print(server, part, stored):
    assert "data" in server.ask("print", text=f"method: none\nprint: {stored}", part=part,
                                options={"calibrate": "99mm", "back-offset": "1mm"})
