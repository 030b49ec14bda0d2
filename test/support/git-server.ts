import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";

/** A real repository, served on loopback by git's own HTTP backend. */
export async function startGitServer(token?: string) {
  const folder = mkdtempSync(path.join(tmpdir(), "deskbook-repository-"));
  const identity = [
    "-c",
    "user.name=Example",
    "-c",
    "user.email=git@example.test",
    "-c",
    "commit.gpgsign=false",
  ];
  const git = (...args: string[]) =>
    execFileSync("git", [...identity, ...args], { cwd: folder })
      .toString()
      .trim();
  git("init", "--quiet", "--initial-branch=trunk");

  const server = createServer(async (request, response) => {
    const sent = Buffer.from(
      request.headers.authorization?.slice("Basic ".length) ?? "",
      "base64",
    ).toString();
    if (token && !sent.endsWith(`:${token}`)) return response.writeHead(401).end();
    const url = new URL(request.url!, "http://localhost");
    const backend = spawn("git", ["http-backend"], {
      env: {
        ...process.env,
        GIT_PROJECT_ROOT: folder,
        GIT_HTTP_EXPORT_ALL: "1",
        GIT_PROTOCOL: String(request.headers["git-protocol"] ?? ""),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers["content-type"],
        PATH_INFO: url.pathname.replace("/skills.git", "/.git"),
        QUERY_STRING: url.search.slice(1),
      },
    });
    request.pipe(backend.stdin);
    const output = await buffer(backend.stdout);
    const end = output.indexOf("\r\n\r\n");
    const headers = Object.fromEntries(
      output
        .toString("utf8", 0, end)
        .split("\r\n")
        .map((line) => line.split(": ")),
    );
    response.writeHead(parseInt(headers.Status ?? "200"), headers).end(output.subarray(end + 4));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/skills.git`,
    folder,
    /** Writes files, or removes those given null, and returns the commit. */
    commit(files: Record<string, string | null>): string {
      for (const [name, content] of Object.entries(files)) {
        const file = path.join(folder, name);
        mkdirSync(path.dirname(file), { recursive: true });
        if (content === null) rmSync(file, { recursive: true });
        else writeFileSync(file, content);
      }
      git("add", "--all");
      git("commit", "--quiet", "--allow-empty", "--message=Change");
      return git("rev-parse", "HEAD");
    },
    stop() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
