import { openAsBlob } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { isWordFile } from "@/lib/core/skill-file/document-files";
import type { listTeams } from "@/lib/features/identity/teams/list-teams";
import type { importSkills } from "@/lib/features/workflows/exchange/import-skills";
import type { ImportItem } from "@/lib/features/workflows/exchange/plan-import";
import type { InputOf } from "@/lib/server/operation";
import { asShown, asTyped, UsageError } from "../session";
import { discoverSkills } from "./discover";
import { localDigest, type LocalSkill, readLocalSkill } from "./local-skill";
import { failedAt, progress, type Report, type Transfer, transferReport } from "./report";
import type { Server } from "./server";

export interface PushOptions {
  team?: string;
  dryRun?: boolean;
  force?: boolean;
}

type Wishes = Omit<InputOf<typeof importSkills>, "file">;

const LATER_REVISION = "The library has a later revision than this copy. Pull it, or use --force.";

export async function push(server: Server, paths: string[], options: PushOptions): Promise<Report> {
  const folders = paths.filter((one) => !isWordFile(one));
  const documents = paths.filter(isWordFile).map(asTyped);
  const files = folders.length === 0 && documents.length > 0 ? [] : await discoverSkills(folders);
  const owner_team_id = options.team ? await teamId(server, options.team) : undefined;
  const items: Transfer[] = [];

  async function pushOne(
    skill: LocalSkill,
    place: Pick<Transfer, "name" | "path">,
  ): Promise<Transfer> {
    // The server reads it first, so that it is the name after any repair that counts.
    const send = (wishes: Wishes): Promise<ImportItem> =>
      upload(server, skill, { on_conflict: "replace", owner_team_id, ...wishes });
    const planned = await send({ dry_run: "true" });
    const named = { ...place, name: planned.slug ?? place.name };
    const winner = items.find(({ name }) => name === named.name);
    if (winner)
      return {
        ...named,
        status: "shadowed",
        notes: [`${winner.path} has the same name, and comes first.`],
      };

    const outdated: Transfer = { ...named, status: "kept", notes: [LATER_REVISION] };
    if (planned.status === "updated" && planned.id && !options.force) {
      const digest = await localDigest(skill);
      if ((await server.digestsOf(planned.id)).includes(digest)) return outdated;
    }
    const changes = planned.status === "created" || planned.status === "updated";
    const base_revision = options.force ? undefined : planned.base_revision;
    const item = changes && !options.dryRun ? await send({ base_revision }) : planned;
    if (item.diagnostics.some(({ code }) => code === "stale_revision")) return outdated;
    const { status, notes } = outcomeOf(item);
    const links = skill.links.map((link) => `${link} is a link, and was left out.`);
    return { ...named, status, notes: [...notes, ...links] };
  }

  /** A skill of its name has settings and files that Word has not, so only --force replaces it. */
  async function pushDocument(
    file: string,
    place: Pick<Transfer, "name" | "path">,
  ): Promise<Transfer> {
    const form = new FormData();
    form.append("file", new Blob([await readFile(file)]), path.basename(file));
    const on_conflict = options.force ? "replace" : undefined;
    const wishes = {
      owner_team_id,
      on_conflict,
      dry_run: options.dryRun ? "true" : "false",
    } as const;
    const [item] = await server.upload<typeof importSkills>("POST /imports", wishes, form);
    if (!item) throw new Error(`The server found no skill in ${place.path}.`);
    return { ...place, name: item.slug ?? place.name, ...outcomeOf(item) };
  }

  for (const file of documents) {
    const place = { name: path.basename(file), path: asShown(file) };
    progress(place.path);
    items.push(await pushDocument(file, place).catch(failedAt(place)));
  }
  for (const [index, file] of files.entries()) {
    const folder = path.dirname(file);
    const place = { name: path.basename(folder), path: asShown(folder) };
    progress(`[${index + 1}/${files.length}] ${place.path}`);
    items.push(await pushOne(await readLocalSkill(file), place).catch(failedAt(place)));
  }
  if (options.dryRun) progress("This was a dry run, so nothing was saved.");
  return transferReport(items);
}

function outcomeOf({
  status,
  repairs,
  diagnostics,
}: ImportItem): Pick<Transfer, "status" | "notes"> {
  const notes = [...repairs, ...diagnostics]
    .filter(({ code }) => code !== "unchanged")
    .map(({ message }) => message);
  return { status: status === "skipped" ? "unchanged" : status, notes };
}

async function teamId(server: Server, slug: string): Promise<string> {
  const teams = await server.all<typeof listTeams>("GET /teams", {});
  const team = teams.find((one) => one.slug === slug);
  if (!team) throw new UsageError(`You are in no team with the slug ${slug}.`);
  return team.id;
}

async function upload(server: Server, skill: LocalSkill, wishes: Wishes): Promise<ImportItem> {
  const folder = path.basename(skill.folder);
  const form = new FormData();
  form.append("file", new Blob([await readFile(skill.skillFile)]), `${folder}/SKILL.md`);
  for (const file of skill.files) {
    form.append(
      "file",
      await openAsBlob(path.join(skill.folder, file.path)),
      `${folder}/${file.path}`,
    );
  }
  const [item] = await server.upload<typeof importSkills>("POST /imports", wishes, form);
  if (!item) throw new Error(`The server found no skill in ${asShown(skill.folder)}.`);
  return item;
}
