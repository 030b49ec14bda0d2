import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { zipDownload } from "@/lib/features/library/skills/zip-stream";
import type { ZipEntries } from "@/lib/formats/zip";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import { database } from "@/lib/server/database";
import {
  type AuditAction,
  auditAction,
  type Context,
  defineCommand,
  defineQuery,
  fileOf,
  id,
  nothing,
  paged,
  pageInput,
  pageOf,
  timestamp,
  uuid,
} from "@/lib/server/operation";
import { lockWorkspace, type Workspace } from "./notes";

// What its owner can do with saved work. It stays theirs if they lose the skill, or the feature is turned off.

const WORKSPACE_RESET = auditAction("workspace.reset", "Reset saved work");
const WORKSPACE_EXPORTED = auditAction("workspace.exported", "Exported saved work");

const input = z.strictObject({
  skill_id: id,
  workspace_version: z.coerce.number().int().min(1).max(1000),
  matter_id: id.nullable().default(null),
});

async function authorize(
  { db, actor }: Context,
  given: z.output<typeof input>,
): Promise<Workspace> {
  const where = {
    userId: actor.id,
    matterId: given.matter_id,
    skillId: given.skill_id,
    version: given.workspace_version,
  };
  if ((await db.workspaceFile.count({ where })) === 0) throw notFound("saved work");
  return where;
}

function workspaceEvent(
  action: AuditAction,
  { skillId, version, matterId }: Workspace,
): NewAuditEvent {
  return {
    action,
    resourceType: "user_skill",
    resourceId: skillId,
    details: { workspace_version: version, matter_id: matterId },
  };
}

const savedWorkspace = z.object({
  skill_id: uuid,
  skill_title: z.string(),
  workspace_version: z.int(),
  matter_id: uuid.nullable(),
  matter_name: z.string().nullable(),
  files: z.int(),
});

export type SavedWorkspace = z.output<typeof savedWorkspace>;

const savedFile = z.object({
  name: z.string(),
  content: z.string(),
  revision: z.string(),
  minimum_inference_tier: z.int().nullable(),
  updated_at: timestamp,
});

export const listSavedWork = defineQuery({
  summary: "List your workspaces, the latest written first",
  route: "GET /saved-work",
  input: z.object(pageInput),
  output: pageOf(savedWorkspace),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      ({ skip, take }) => db.$queryRaw<SavedWorkspace[]>`
        SELECT f.skill_id, s.title AS skill_title, f.version AS workspace_version, f.matter_id, m.name AS matter_name,
          count(*)::int AS files
        FROM workspace_files f JOIN skills s ON s.id = f.skill_id LEFT JOIN matters m ON m.id = f.matter_id
        WHERE f.user_id = ${actor.id}::uuid GROUP BY 1, 2, 3, 4, 5
        ORDER BY max(f.updated_at) DESC OFFSET ${skip} LIMIT ${take}`,
      (workspace) => workspace,
    ),
});

export const readSavedWork = defineQuery({
  summary: "Read the files in a workspace",
  route: "GET /saved-work/{skill_id}/{workspace_version}",
  input,
  output: pageOf(savedFile),
  authorize,
  async run({ db }, _input, where) {
    const files = await db.workspaceFile.findMany({ where, orderBy: { name: "asc" } });
    const items = files.map(({ name, content, revision, tierFloor, updatedAt }) => ({
      name,
      content,
      revision,
      minimum_inference_tier: tierFloor,
      updated_at: updatedAt.toISOString(),
    }));
    return { items, next_cursor: null };
  },
});

export const resetSavedWork = defineCommand({
  summary: "Delete the files in a workspace",
  route: "DELETE /saved-work/{skill_id}/{workspace_version}",
  input,
  output: nothing,
  authorize,
  async run({ db }, _input, where) {
    await lockWorkspace(db, where);
    await db.workspaceFile.deleteMany({ where });
    return { result: null, events: [workspaceEvent(WORKSPACE_RESET, where)] };
  },
});

export const exportSavedWork = defineCommand({
  summary: "Download a workspace as a zip",
  route: "GET /saved-work/{skill_id}/{workspace_version}/export",
  scope: "read",
  input,
  output: fileOf("application/zip"),
  authorize,
  run: (_ctx, _input, where) => ({
    result: zipDownload("saved-work", savedWorkEntries(where)),
    events: [workspaceEvent(WORKSPACE_EXPORTED, where)],
  }),
});

export async function* savedWorkEntries(
  where: Pick<Workspace, "userId"> & Partial<Workspace>,
): ZipEntries {
  const files = await database().workspaceFile.findMany({ where });
  for (const { matterId, skillId, version, name, content } of files) {
    yield [`saved-work/${matterId ?? "personal"}/${skillId}-v${version}/${name}`, content];
  }
}
