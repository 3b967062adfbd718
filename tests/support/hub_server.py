"""A stand-in for the Hugging Face Hub on loopback, and a process in which the real client can reach only it."""

import base64
import hashlib
import json
import os
import re
import subprocess
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import yaml
from support.cli import Ran

TOKEN = "hf_standInTokenThatOpensNothing"
_REPO = r"(?P<repo_id>[^/]+/[^/]+)"


class Refusal(Exception):
    def __init__(self, status, message, code=None):
        self.status, self.message, self.code = status, message, code


@dataclass
class Repo:
    private: bool = True
    commits: dict = field(default_factory=dict)  # the files, by commit; the last is main
    tags: dict = field(default_factory=dict)

    @property
    def head(self):
        return list(self.commits)[-1]

    def commit(self, files):
        oid = hashlib.sha1(repr((len(self.commits), sorted(files.items()))).encode()).hexdigest()
        self.commits[oid] = files
        return oid

    def resolve(self, revision):
        oid = self.head if revision == "main" else self.tags.get(revision, revision)
        if oid not in self.commits:
            raise Refusal(404, "Invalid rev id", "RevisionNotFound")
        return oid

    def files(self, revision="main"):
        return self.commits[self.resolve(revision)]


class Hub:
    """`faults[route] = n` lets n requests of that route through and fails all later ones."""

    def __init__(self):
        self.repos, self.blobs, self.requests, self.faults, self.agents = {}, {}, [], {}, set()
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.hub = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def add_repo(self, repo_id, private=True):
        self.repos[repo_id] = Repo(private)
        self.repos[repo_id].commit({".gitattributes": b"*.parquet filter=lfs\n"})
        return self.repos[repo_id]

    def answer(self, method, path, headers, body):
        with self._lock:
            self.agents.add(headers.get("User-Agent", ""))
            for verb, pattern, name in _ROUTES:
                if verb == method and (match := re.fullmatch(pattern, path)):
                    self.requests.append(name)
                    parts = {key: unquote(value) for key, value in match.groupdict().items()}
                    return self._route(name, method, headers.get("Authorization"), body, parts)
            self.requests.append(f"unknown {path}")
            raise Refusal(404, "No such route")

    def _route(self, name, method, authorization, body, parts):
        if name in self.faults:
            self.faults[name] -= 1
            if self.faults[name] < 0:  # a status that the client does not wait and retry on
                raise Refusal(507, f"Storage failed for {authorization}")
        is_owner = authorization == f"Bearer {TOKEN}"
        if method == "POST" and not is_owner:
            raise Refusal(401, "Invalid credentials in Authorization header")
        if repo_id := parts.pop("repo_id", None):
            parts["repo"] = self.repos.get(repo_id)
            if not parts["repo"] or (parts["repo"].private and not is_owner):
                raise Refusal(404, "Repository not found", "RepoNotFound")
        return getattr(self, f"_{name}")(body, **parts)

    def _create(self, body):
        wish = json.loads(body)
        repo_id = f"{wish['organization']}/{wish['name']}"
        if wish["type"] != "dataset":
            raise Refusal(400, "Not a dataset")
        if repo_id in self.repos:
            return 409, {"error": "You already created this dataset repo", "url": f"{self.url}/datasets/{repo_id}"}, {}
        self.add_repo(repo_id, wish.get("visibility") == "private")
        return 200, {"url": f"{self.url}/datasets/{repo_id}"}, {}

    def _validate(self, body):
        metadata = yaml.safe_load(json.loads(body)["content"].split("---\n")[1])
        if metadata["license"] not in ("apache-2.0", "cc-by-4.0", "other"):
            return 400, {"errors": [{"message": '"license" must be one of the known ids'}]}, {}
        return 200, {}, {}

    def _info(self, body, repo, revision="main"):
        return 200, {"id": "owner/name", "sha": repo.resolve(revision), "private": repo.private}, {}

    def _refs(self, body, repo):
        tags = [{"name": tag, "ref": f"refs/tags/{tag}", "targetCommit": oid} for tag, oid in repo.tags.items()]
        branches = [{"name": "main", "ref": "refs/heads/main", "targetCommit": repo.head}]
        return 200, {"branches": branches, "converts": [], "tags": tags}, {}

    def _tree(self, body, repo, revision):
        files = repo.files(revision).items()
        return 200, [{"type": "file", "path": n, "size": len(data), "oid": _oid(n, data)} for n, data in files], {}

    def _preupload(self, body, repo, revision):
        held = repo.files(revision)
        files = [
            {
                "path": name,
                "uploadMode": "lfs" if name.endswith(".parquet") else "regular",
                "shouldIgnore": False,
                "oid": _oid(name, held[name]) if name in held else None,
            }
            for name in (file["path"] for file in json.loads(body)["files"])
        ]
        return 200, {"files": files}, {}

    def _batch(self, body, repo):
        objects = json.loads(body)["objects"]
        for wanted in objects:
            if wanted["oid"] not in self.blobs:
                wanted["actions"] = {"upload": {"href": f"{self.url}/blobs/{wanted['oid']}?signature=signed-secret"}}
        return 200, {"transfer": "basic", "objects": objects}, {}

    def _put(self, body, oid):
        if hashlib.sha256(body).hexdigest() != oid:
            raise Refusal(400, "Bad digest")
        self.blobs[oid] = body
        return 200, {}, {}

    def _commit(self, body, repo):
        files = dict(repo.files())
        for line in map(json.loads, body.splitlines()):
            kind, value = line["key"], line["value"]
            if kind == "header" and value.get("parentCommit", repo.head) != repo.head:
                raise Refusal(412, "A commit has happened since")
            if kind == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            elif kind == "lfsFile":
                files[value["path"]] = self.blobs[value["oid"]]
            elif kind == "deletedFile":
                del files[value["path"]]
        oid = repo.commit(files)
        return 200, {"commitOid": oid, "commitUrl": f"{self.url}/datasets/owner/name/commit/{oid}"}, {}

    def _tag(self, body, repo, revision):
        tag = json.loads(body)["tag"]
        if tag in repo.tags:
            raise Refusal(409, "Tag reference exists already")
        repo.tags[tag] = repo.resolve(revision)
        return 200, {}, {}

    def _download(self, body, repo, revision, name):
        if (data := repo.files(revision).get(name)) is None:
            raise Refusal(404, "Entry not found", "EntryNotFound")
        return 200, data, {"X-Repo-Commit": repo.resolve(revision), "ETag": f'"{_oid(name, data)}"'}


_ROUTES = (
    ("POST", "/api/repos/create", "create"),
    ("POST", "/api/validate-yaml", "validate"),
    ("GET", f"/api/datasets/{_REPO}", "info"),
    ("GET", f"/api/datasets/{_REPO}/revision/(?P<revision>[^/]+)", "info"),
    ("GET", f"/api/datasets/{_REPO}/refs", "refs"),
    ("GET", f"/api/datasets/{_REPO}/tree/(?P<revision>[^/]+)", "tree"),
    ("POST", f"/api/datasets/{_REPO}/preupload/(?P<revision>[^/]+)", "preupload"),
    ("POST", rf"/datasets/{_REPO}\.git/info/lfs/objects/batch", "batch"),
    ("PUT", "/blobs/(?P<oid>.+)", "put"),
    ("POST", f"/api/datasets/{_REPO}/commit/main", "commit"),
    ("POST", f"/api/datasets/{_REPO}/tag/(?P<revision>[^/]+)", "tag"),
    ("GET", f"/datasets/{_REPO}/resolve/(?P<revision>[^/]+)/(?P<name>.+)", "download"),
)


def _oid(name, data):
    if name.endswith(".parquet"):
        return hashlib.sha256(data).hexdigest()
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        method = "GET" if self.command == "HEAD" else self.command
        try:
            status, reply, headers = self.server.hub.answer(method, urlsplit(self.path).path, self.headers, body)
        except Refusal as refusal:
            status, reply = refusal.status, {"error": refusal.message}
            headers = {"X-Error-Message": refusal.message, "X-Error-Code": refusal.code or ""}
        data = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(data)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    do_GET = do_HEAD = do_POST = do_PUT = _serve

    def log_message(self, *arguments):
        pass


class HubUser:
    """Runs commands in one process of its own, as the client reads its settings once, on import."""

    def __init__(self, hub, home):
        foreign = re.compile(r"HF_|HUGGING|TRANSFORMERS_|.*_PROXY$|DO_NOT_TRACK|DISABLE_TELEMETRY", re.IGNORECASE)
        environment = {name: value for name, value in os.environ.items() if not foreign.match(name)}
        environment |= {
            "HF_ENDPOINT": hub.url,
            "HF_HOME": str(home),
            "HF_HUB_DISABLE_XET": "1",
            "HF_HUB_DISABLE_PROGRESS_BARS": "1",
            "HF_DATASETS_OFFLINE": "1",
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",
            "PYTHONPATH": str(Path(__file__).parent.parent),
        }
        self.home, self.log = home, home / "stderr.log"
        with self.log.open("w") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "support.hub_server"],
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def lifeloom(self, *arguments, token=TOKEN):
        return Ran(**self._ask({"arguments": list(map(str, arguments)), "token": token}))

    def load_every_config(self, folder):
        """The rows that `datasets` finds, by config and split."""
        return self._ask({"load": str(folder)})

    def close(self):
        self._process.communicate()

    def _ask(self, request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply = self._process.stdout.readline()
        assert reply, self.log.read_text()
        return json.loads(reply)


def _obey(request):
    if "load" in request:
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        from datasets import get_dataset_config_names, load_dataset

        folder = request["load"]
        return {config: load_dataset(folder, config).num_rows for config in get_dataset_config_names(folder)}
    from support.cli import lifeloom
    from support.toy import toy_kind_known

    os.environ["HF_TOKEN"] = request["token"]
    with toy_kind_known():
        return vars(lifeloom(*request["arguments"]))


if __name__ == "__main__":
    for request_line in sys.stdin:
        print(json.dumps(_obey(json.loads(request_line))), flush=True)
