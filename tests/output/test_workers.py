import multiprocessing
import os
import sys
import threading

import pytest

from generator import workers
from generator.building import build
from generator.model.problems import InputError
from generator.output import writing
from generator.output.swap import replacing_site
from generator.report import Report
from tests.safety.support import games, snapshot
from tests.support import pgn, write_files

CLUB = {
    "club.toml": 'base_url = "https://club.example/"\n[lists.main]\nfrozen = "month"',
    "results/a.csv": games(30),
    "results/b.pgn": "".join(pgn("Ann Ash", "Di Dale", Date=f"2024.04.0{n}") for n in (1, 2, 3)),
    "news/2024-05-01-cup.md": "[[Ann Ash]] won.",
}
needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")


@pytest.fixture(autouse=True)
def _workers_for_a_small_club(monkeypatch):
    monkeypatch.setattr(writing, "_GAMES_WORTH_A_FORK", 0)
    # Other tests may have left a thread that sleeps.
    monkeypatch.setattr(threading, "active_count", lambda: 1)
    yield
    assert not multiprocessing.active_children()


@pytest.fixture(scope="module")
def alone(build_site):
    return snapshot(build_site(CLUB))


@pytest.fixture
def site(tmp_path, alone):
    return write_files(tmp_path / "public/site", alone)


@pytest.fixture
def refusal(tmp_path, site, alone):
    """The one problem of a build that must fail and leave the old site."""

    def refused(files, **options):
        content = write_files(tmp_path / "content", CLUB | {"results/a.csv": games(9)} | files)
        with pytest.raises(InputError) as caught:
            build([content], site, **options)
        assert snapshot(site) == alone
        assert list(site.parent.iterdir()) == [site]
        (problem,) = caught.value.problems
        return problem

    return refused


@pytest.fixture
def forks(monkeypatch):
    """Has an item for each process that was started."""
    started, start = [], multiprocessing.process.BaseProcess.start
    monkeypatch.setattr(
        multiprocessing.process.BaseProcess, "start", lambda one: started.append(start(one))
    )
    return started


@needs_fork
@pytest.mark.parametrize("processes", [2, 3])
def test_any_number_of_processes_give_the_same_bytes(tmp_path, alone, forks, processes):
    build([write_files(tmp_path / "content", CLUB)], tmp_path / "site", processes=processes)
    assert snapshot(tmp_path / "site") == alone
    assert len(forks) == 2 * (processes - 1)


@needs_fork
def test_placings_that_a_worker_found_are_not_computed_again(tmp_path, monkeypatch, alone):
    def analyse_last(report):
        list(pools[-1].results())
        analyse(report)

    pools, enter, analyse, computed = [], workers.Workers.__enter__, Report.analyse, []
    standings = Report.standings
    monkeypatch.setattr(workers.Workers, "__enter__", lambda one: pools.append(one) or enter(one))
    monkeypatch.setattr(Report, "analyse", analyse_last)
    monkeypatch.setattr(Report, "standings", lambda *one: computed.append(one) or standings(*one))
    found = build([write_files(tmp_path / "content", CLUB)], tmp_path / "site", processes=2)
    assert (snapshot(tmp_path / "site"), computed) == (alone, [])
    assert found.report.found_placings()


def test_where_a_fork_is_unsafe_one_process_builds_it_all(tmp_path, monkeypatch, alone, forks):
    monkeypatch.setattr(threading, "active_count", lambda: 2)
    build([write_files(tmp_path / "content", CLUB)], tmp_path / "site", processes=3)
    assert (snapshot(tmp_path / "site"), forks) == (alone, [])


def test_with_no_more_processes_to_be_had_the_build_does_it_all(tmp_path, monkeypatch, alone):
    def refuse(_):
        raise BlockingIOError

    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", refuse)
    build([write_files(tmp_path / "content", CLUB)], tmp_path / "site", processes=2)
    assert snapshot(tmp_path / "site") == alone


def test_a_workers_error_is_told_with_its_line(refusal):
    problem = refusal({"templates/pages/about.html": "\n{{ no_such_thing }}"}, processes=2)
    assert str(problem.origin).endswith("templates/pages/about.html:2")


def only_in_a_worker(fault):
    parent, write = os.getpid(), writing._write_in_worker
    return lambda *job: write(*job) if os.getpid() == parent else fault()


def run_out_of_memory(*_):
    raise MemoryError


@needs_fork
@pytest.mark.parametrize("death", [lambda *_: os.kill(os.getpid(), 9), run_out_of_memory])
def test_a_workers_death_is_told(refusal, monkeypatch, capfd, death):
    monkeypatch.setattr(writing, "_write_in_worker", only_in_a_worker(death))
    assert "ended before its work was done" in refusal({}, processes=2).message
    assert not capfd.readouterr().err


@needs_fork
def test_a_worker_that_dies_starting_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(workers, "_start_worker", lambda _: os._exit(1))
    with pytest.raises(InputError, match="ended before"), workers.Workers(1, len) as running:
        running.submit(bytes(5_000_000))
        list(running.results())


def test_a_static_file_cannot_take_a_pages_address(refusal):
    assert refusal({"static/players/ANN-ASH.html": ""}, processes=2).kind == "address-clash"


@pytest.mark.parametrize(
    "pair", [("a", "a"), ("a", "A"), ("a/b", "A/c"), ("a", "a/b/c"), ("a/b", "a")]
)
def test_a_clash_between_two_processes_is_caught(tmp_path, pair):
    with pytest.raises(InputError, match="share one"), replacing_site(tmp_path / "a", []) as draft:
        branch = draft.branch()
        branch.write(pair[0], b"")
        draft.write(pair[1], b"")
        draft.merge(branch)


@needs_fork
@pytest.mark.parametrize(("short_by", "warnings"), [(0, ["site-size"]), (1, [])])
def test_the_size_warning_counts_what_workers_wrote(
    tmp_path, monkeypatch, alone, short_by, warnings
):
    size = sum(len(data) for address, data in alone.items() if "manifest" not in address)
    monkeypatch.setattr(writing, "_NEAR_THE_LIMIT", size + short_by)
    findings = build([write_files(tmp_path / "content", CLUB)], tmp_path / "site", processes=2)
    assert [problem.kind for problem in findings.problems] == warnings


def test_the_size_warning_stops_a_strict_build(refusal, monkeypatch):
    monkeypatch.setattr(writing, "_NEAR_THE_LIMIT", 1)
    assert "GitHub Pages takes 1,000 MB" in refusal({}, strict=True).message
