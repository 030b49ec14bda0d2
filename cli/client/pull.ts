import { existsSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { checkFilePath } from "@/lib/core/skill-file";
import type { getSkillContents } from "@/lib/features/library/browsing/get-skill-contents";
import type { searchSkills } from "@/lib/features/library/browsing/search-skills";
import type { exportSkills } from "@/lib/features/workflows/exchange/export-skills";
import { filesInZip, unpack } from "@/lib/formats/zip";
import type { ResultOf } from "@/lib/server/operation";
import { asShown, asTyped } from "../session";
import { projectFolder } from "./discover";
import { digestOfFiles, localDigest, type LocalSkill, readLocalSkill } from "./local-skill";
import { failedAt, progress, type Report, type Transfer, transferReport } from "./report";
import type { Server } from "./server";

export interface PullOptions {
  dir?: string;
  force?: boolean;
}

type Remote = ResultOf<typeof getSkillContents>;

export async function pull(server: Server, names: string[], options: PullOptions): Promise<Report> {
  const root = options.dir ? asTyped(options.dir) : path.join(projectFolder(), ".agents/skills");
  const wanted = names.length > 0 ? names : await ownNames(server);
  const items: Transfer[] = [];
  for (const [index, name] of wanted.entries()) {
    progress(`[${index + 1}/${wanted.length}] ${name}`);
    items.push(
      await pullOne(server, name, root, options).catch(failedAt({ name, path: asShown(root) })),
    );
  }
  if (items.length === 0) progress("You and your teams own no skills. Name the ones to pull.");
  return transferReport(items);
}

async function ownNames(server: Server): Promise<string[]> {
  const lists = await Promise.all(
    (["user", "team"] as const).map((scope) =>
      server.all<typeof searchSkills>("GET /skills", { scope }),
    ),
  );
  return [...new Set(lists.flat().map(({ name }) => name))];
}

/** A folder that matches any revision has no edits of its own, so no record of past pulls is needed. */
async function pullOne(
  server: Server,
  ref: string,
  root: string,
  { force }: PullOptions,
): Promise<Transfer> {
  const remote = await server.call<typeof getSkillContents>("GET /skills/{ref}", { ref });
  const folder = inside(root, remote.name);
  const skillFile = path.join(folder, "SKILL.md");
  const done = (status: Transfer["status"], ...notes: string[]): Transfer => ({
    name: remote.name,
    path: asShown(folder),
    status,
    notes,
  });

  const isNew = !existsSync(folder) || (await readdir(folder)).length === 0;
  const local = isNew ? null : await readLocalSkill(skillFile);
  const hasSkill = local && existsSync(skillFile);
  const digest = hasSkill ? await localDigest(local, pathsAtStake(local, remote)) : "";
  if (digest === remote.digest) return done("unchanged");

  const files = await download(server, remote.id);
  // An export may state a stricter tier than its revision does.
  if (digest === digestOfFiles(files)) return done("unchanged");
  if (local && !force && !(await server.digestsOf(remote.id)).includes(digest)) {
    return done(
      "kept",
      "This folder has edits that the library lacks. Push them, or use --force to lose them.",
    );
  }

  const incoming = [...files.keys()];
  // Writing through a link would change a file somewhere else.
  const links =
    local?.links.filter((link) => incoming.some((file) => `${file}/`.startsWith(`${link}/`))) ?? [];
  if (links.length > 0 && !force)
    return done("kept", `${links.join(", ")} is a link. Use --force to replace it.`);

  const gone = local?.files.map((file) => file.path).filter((file) => !files.has(file)) ?? [];
  for (const file of [...links, ...gone]) await rm(path.join(folder, file));
  for (const [file, bytes] of files) {
    await mkdir(path.dirname(path.join(folder, file)), { recursive: true });
    await writeFile(path.join(folder, file), bytes);
  }
  return done(isNew ? "created" : "updated");
}

/** The skill's own files, and any hidden ones that the pull would write over. */
function pathsAtStake({ folder, files }: LocalSkill, remote: Remote): string[] {
  const overwritten = remote.files.filter((file) => existsSync(inside(folder, file.path)));
  return [...new Set([...files, ...overwritten].map((file) => file.path))];
}

async function download(server: Server, id: string): Promise<Map<string, Buffer>> {
  const exported = await server.download<typeof exportSkills>("POST /exports", { refs: [id] });
  const files = new Map<string, Buffer>();
  for (const entry of await filesInZip(exported)) {
    const file = entry.filename.slice(entry.filename.indexOf("/") + 1);
    const bytes = Buffer.from(await new Response(unpack(entry)).arrayBuffer());
    files.set(file === "SKILL.md" ? file : checked(file), bytes);
  }
  return files;
}

function inside(folder: string, fromServer: string): string {
  return path.join(folder, checked(fromServer));
}

function checked(fromServer: string): string {
  const problem = checkFilePath(fromServer);
  if (problem) throw new Error(`The server sent a path that cannot be written here. ${problem}`);
  return fromServer;
}
