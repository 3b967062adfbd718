"""A real Dask scheduler and workers, on loopback."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.tiny import build_tiny
from support.toy import ENVIRONMENT, Steps, build_toy, content_id, forget, wait_for

from lifeloom.core.errors import InputError

distributed = pytest.importorskip("distributed", reason="the dask extra is not installed")


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def start(self, *arguments, **environment):
        loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *loopback]
        options = {"cwd": self.folder, "env": ENVIRONMENT | environment, "stderr": subprocess.DEVNULL}
        self.processes.append(subprocess.Popen(command, **options))
        return self.processes[-1]

    def start_workers(self, count, **environment):
        workers = [
            self.start("worker", self.address, "--nthreads", "1", "--no-nanny", **environment) for _ in range(count)
        ]
        with distributed.Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=180)
        return workers


@pytest.fixture
def cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    note = cluster.folder / "scheduler.json"
    try:
        cluster.start("scheduler", "--port", "0", "--scheduler-file", note)
        wait_for(lambda: note.exists() and note.read_text().endswith("}"))
        cluster.address = json.loads(note.read_text())["address"]
        yield cluster
    finally:
        for process in cluster.processes:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_local_content_though_a_worker_is_killed(toy, toy_build, cluster):
    forget(toy, "remarks.parquet")
    workers = cluster.start_workers(2, TOY_HOLD=f"write:{cluster.folder}")

    def kill_one_at_work():
        try:
            wait_for(lambda: [w for w in workers if (cluster.folder / f"held-{w.pid}").exists()])[0].kill()
        finally:
            (cluster.folder / "go").touch()

    with ThreadPoolExecutor() as threads:
        killing = threads.submit(kill_one_at_work)
        release = build_toy(toy, scheduler=cluster.address).release
        killing.result()
    assert release.content_id == content_id(toy_build / "release")


def test_the_real_stages_give_the_local_content_on_a_cluster(tiny, tiny_build, cluster, monkeypatch):
    forget(tiny, "verdicts.parquet", "entries.parquet", "keys.parquet")
    cluster.start_workers(1)
    monkeypatch.setattr("lifeloom.engine.runner.Inline", None)  # so that nothing can run here instead
    release = build_tiny(tiny, steps := Steps(), scheduler=cluster.address).release
    assert release.content_id == content_id(tiny_build / "release")
    assert steps.done == {"Lives": 2, "Dialogues": 2, "Affairs": 2, "Tasks": 2, "Writing the release": 1}


def test_a_worker_with_another_version_is_refused(toy, cluster):
    forget(toy, "notes.parquet")
    installed = cluster.folder / "other/lifeloom-0.0.1.dist-info"
    installed.mkdir(parents=True)
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: lifeloom\nVersion: 0.0.1\n")
    cluster.start_workers(1, PYTHONPATH=f"{installed.parent}:{ENVIRONMENT['PYTHONPATH']}")
    with pytest.raises(InputError, match=r"has Lifeloom 0\.0\.1, but this build has"):
        build_toy(toy, scheduler=cluster.address)
