import "server-only";
import fs from "node:fs";
import { rm } from "node:fs/promises";
import git, { type TreeEntry } from "isomorphic-git";
import { Refusal } from "@/lib/core/errors";
import { gitHttpClient } from "./git-http";
import { explainNetworkFault } from "./outbound";
import { makeTemporaryFolder } from "./temporary-folders";

export interface Remote {
  url: string;
  /** Empty for the repository's default. */
  branch: string;
  token: string | null;
}

/** One commit's files, read from git's objects. Nothing is checked out, so no link is followed. */
export interface Snapshot {
  /** Null if there is no such folder. */
  list: (folder: string) => Promise<TreeEntry[] | null>;
  read: (file: string) => Promise<Uint8Array>;
  commit: string;
}

const MAX_DOWNLOAD_MIB = 200;
const TIME_LIMIT_MS = 5 * 60_000;

/** The full name of the branch, and the commit at its tip. */
export async function findTip(
  remote: Remote,
  stop: AbortSignal,
): Promise<{ ref: string; commit: string }> {
  const wanted = remote.branch ? `refs/heads/${remote.branch}` : "HEAD";
  const refs = await git
    .listServerRefs({ ...reach(remote, stop), prefix: wanted, symrefs: true })
    .catch(explain);
  const tip = refs.find(({ ref }) => ref === wanted);
  if (!tip)
    throw failure(
      remote.branch
        ? `It has no branch named ${remote.branch}.`
        : "It has no default branch. Name one.",
    );
  return { ref: tip.target ?? tip.ref, commit: tip.oid };
}

export async function withSnapshot<Result>(
  remote: Remote,
  ref: string,
  stop: AbortSignal,
  use: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  const gitdir = await makeTemporaryFolder("git");
  const local = { fs, gitdir, cache: {} };
  try {
    await git.init({ ...local, bare: true });
    await git.addRemote({ ...local, remote: "origin", url: remote.url });
    const { fetchHead: oid } = await git
      .fetch({
        ...local,
        ...reach(remote, stop),
        remote: "origin",
        ref,
        remoteRef: ref,
        singleBranch: true,
        depth: 1,
      })
      .catch(explain);
    if (!oid) throw failure("It has no commits.");
    return await use({
      commit: oid,
      list: (filepath) =>
        git.readTree({ ...local, oid, filepath }).then(
          ({ tree }) => tree,
          (error: unknown) => (error instanceof git.Errors.NotFoundError ? null : explain(error)),
        ),
      read: async (filepath) => (await git.readBlob({ ...local, oid, filepath })).blob,
    });
  } finally {
    await rm(gitdir, { recursive: true, force: true });
  }
}

function reach(
  { url, token }: Remote,
  stop: AbortSignal,
): Parameters<typeof git.listServerRefs>[0] {
  const signal = AbortSignal.any([stop, AbortSignal.timeout(TIME_LIMIT_MS)]);
  const http = gitHttpClient(url, signal, capped);
  // GitHub and GitLab take a token with any user name. Others need "name:token".
  const [password, username = "x-access-token"] = token?.split(/:(.*)/s, 2).reverse() ?? [];
  return { url, http, onAuth: () => (password ? { username, password } : { cancel: true }) };
}

async function* capped(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_DOWNLOAD_MIB * 2 ** 20)
      throw failure(`It is larger than ${MAX_DOWNLOAD_MIB} MiB.`);
    yield chunk;
  }
}

/** The server's own words are left out, since an address can be made to return anything. */
function explain(error: unknown): never {
  if (error instanceof Refusal) throw error;
  const status = error instanceof git.Errors.HttpError ? error.data.statusCode : null;
  if (error instanceof git.Errors.UserCanceledError)
    throw failure("It is private or does not exist. Give an access token.");
  if (status === 401 || status === 403) throw failure("It refused the access token.");
  if (status) throw failure(`Its server answered ${status}. Check the URL.`);
  if (error instanceof git.Errors.ObjectTypeError)
    throw failure("The folder that was named is a file.");
  if (error instanceof DOMException) throw failure("It took too long.");
  // This is what fetch throws when no response comes.
  if (error instanceof TypeError && error.cause) {
    throw failure(`Its server could not be reached. ${explainNetworkFault(error)}`.trim());
  }
  throw failure("It did not answer as a git repository does.");
}

function failure(why: string): Refusal {
  return new Refusal({
    status: 502,
    code: "git_unavailable",
    detail: `The repository could not be read. ${why}`,
  });
}
