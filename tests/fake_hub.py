"""As much of the Hub's protocol as pushing and loading need, on loopback."""

import base64
import hashlib
import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "hf_test"
OWNER = "ada"  # the only name that the token may write under


class FakeHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories = {}  # id -> path -> bytes
        self.private = set()
        self.commits = []
        self.large_files = {}

    def revision(self, repository):
        return hashlib.sha1(repr(sorted(self.repositories[repository].items())).encode()).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        """Silent."""

    def reply(self, content, status=200, **headers):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), "Content-Type": "application/json", **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def do_GET(self):
        hub, path = self.server, unquote(urlsplit(self.path).path)
        match = re.fullmatch(r"(?:/api/models)?/([^/]+/[^/]+)(?:/(resolve|tree|revision)/[^/]+/?(.*))?", path)
        if not match or match[1] not in hub.repositories:
            return self.reply({"error": "Repository not found"}, 404, X_Error_Code="RepoNotFound")
        repository, action, name = match.groups()
        files, revision = hub.repositories[repository], hub.revision(repository)
        if action in (None, "revision"):
            siblings = [{"rfilename": name} for name in files]
            return self.reply({"id": repository, "sha": revision, "tags": [], "siblings": siblings})
        if action == "tree" and not name:
            return self.reply([{"type": "file", "path": n, "size": len(c), "oid": "0"} for n, c in files.items()])
        if name not in files:
            return self.reply({"error": "Entry not found"}, 404, X_Error_Code="EntryNotFound", X_Repo_Commit=revision)
        return self.reply(files[name], ETag=f'"{hashlib.sha1(files[name]).hexdigest()}"', X_Repo_Commit=revision)

    do_HEAD = do_GET

    def do_PUT(self):
        self.server.large_files[self.path.rpartition("/")[2]] = self.rfile.read(int(self.headers["Content-Length"]))
        self.reply({})

    def do_POST(self):
        hub, path = self.server, urlsplit(self.path).path
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if path == "/api/validate-yaml":
            return self.reply({})
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            return self.reply({"error": "Invalid username or password."}, 401)
        if path == "/api/repos/create":
            return self.create(json.loads(body))
        if path.endswith("/objects/batch"):
            objects = json.loads(body)["objects"]
            uploads = [o | {"actions": {"upload": {"href": f"{hub.url}/large/{o['oid']}"}}} for o in objects]
            return self.reply({"objects": uploads})
        repository, action = re.fullmatch(r"/api/models/([^/]+/[^/]+)/(preupload|commit)/main", path).groups()
        if action == "commit":
            return self.commit(repository, map(json.loads, body.splitlines()))
        modes = {
            f["path"]: "lfs" if f["path"].endswith(".safetensors") else "regular" for f in json.loads(body)["files"]
        }
        return self.reply({"files": [{"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in modes.items()]})

    def create(self, request):
        repository = f"{request.get('organization') or OWNER}/{request['name']}"
        if not repository.startswith(f"{OWNER}/"):
            return self.reply({"error": "You don't have the rights to create a model under this namespace"}, 403)
        self.server.repositories.setdefault(repository, {})
        if request.get("private") or request.get("visibility") == "private":
            self.server.private.add(repository)
        return self.reply({"url": f"{self.server.url}/{repository}"})

    def commit(self, repository, lines):
        hub, files = self.server, self.server.repositories[repository]
        for line in lines:
            value = line["value"]
            if line["key"] == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            elif line["key"] == "lfsFile":
                files[value["path"]] = hub.large_files[value["oid"]]
            elif line["key"] == "deletedFile":
                del files[value["path"]]
        hub.commits.append(repository)
        revision = hub.revision(repository)
        return self.reply({"commitUrl": f"{hub.url}/{repository}/commit/{revision}", "commitOid": revision})
