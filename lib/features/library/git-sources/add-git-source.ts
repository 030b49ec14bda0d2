import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { violates } from "@/lib/server/database";
import { auditAction, defineCommand } from "@/lib/server/operation";
import { seal, sha256 } from "@/lib/server/secrets";
import { gitSourceView, requestSync, sourceEvent, sourceSettings } from "./git-source";

const GIT_SOURCE_ADDED = auditAction("git_source.added", "Added a git source");

const repositoryUrl = z
  .url({ protocol: /^https?$/, abort: true, error: "Give the repository’s https:// address." })
  .max(2000)
  .transform((text) => new URL(text))
  .refine(
    ({ username, password, search }) => !username && !password && !search,
    "Everyone sees this address. Leave out any name or token, and give it as the access token.",
  )
  .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ""));

const folderPath = z
  .string()
  .max(500)
  .transform((text) =>
    text
      .trim()
      .split(/[/\\]/)
      .filter((part) => part && part !== "."),
  )
  .refine((parts) => !parts.includes(".."), "Name a folder inside the repository.")
  .transform((parts) => parts.join("/"));

export const addGitSource = defineCommand({
  summary: "Add a folder of a git repository as a source of skills",
  route: "POST /admin/git-sources",
  status: 201,
  input: sourceSettings.partial().extend({ url: repositoryUrl, folder: folderPath.default("") }),
  output: gitSourceView,
  authorize: adminsOnly,
  async run({ db }, { url, folder, branch = "", access_token, interval_minutes = 60 }) {
    const data = {
      library: `git:${sha256(`${url.replace(/\.git$/, "")}\n${folder}`).slice(0, 16)}`,
      url,
      branch,
      folder,
      sealedToken: access_token ? seal(access_token) : null,
      intervalMinutes: interval_minutes,
    };
    const source = await db.gitSource.create({ data }).catch((error: unknown) => {
      if (!violates(error, "git_sources_library_key")) throw error;
      throw conflict("source_exists", "This folder of this repository is already a source.", "url");
    });
    return requestSync(db, source, sourceEvent(GIT_SOURCE_ADDED, source, { url, branch, folder }));
  },
});
