import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { lintSkill, parseSkill } from "@/lib/core/skill-file";
import { prepareDeployment } from "@/lib/features/workflows/deployment/prepare-deployment";
import { database } from "@/lib/server/database";
import { admin } from "./deployment";

const scratch = mkdtempSync(path.join(tmpdir(), "deskbook-community-"));
const root = path.join(scratch, "skills");
afterAll(() => rmSync(scratch, { recursive: true }));

function write(folder: string, name: string, body: string): void {
  mkdirSync(path.join(root, folder), { recursive: true });
  writeFileSync(
    path.join(root, folder, "SKILL.md"),
    `---\nname: ${name}\ndescription: D.\n${body}`,
  );
}

async function restart(): Promise<string[]> {
  vi.stubEnv("DESKBOOK_COMMUNITY_DIRS", root);
  return (await prepareDeployment()).notices;
}

test("the built-ins pass the checklist and say who wrote them", async () => {
  const builtIns = (await admin.get("/skills?scope=builtin")).body;
  expect(builtIns).toHaveLength(11);
  for (const { id } of builtIns) {
    const { source, files, example_files } = (await admin.get(`/skills/${id}`)).body;
    const skill = parseSkill(source);
    expect(lintSkill(skill, files)).toEqual([]);
    expect(skill.fields.author).toMatch(/model-written, not attested by an attorney/);
    for (const { content } of example_files) expect(content.slice(0, 400)).toMatch(/illustrative/i);
  }
});

test("a restart with nothing changed writes nothing", async () => {
  const events = await database().auditEvent.count();
  await prepareDeployment();
  expect(await database().auditEvent.count()).toBe(events);
});

test("a community skill follows its folder through edit, break, absence, removal and return", async () => {
  const current = async () => (await admin.get("/skills/lien-check")).body;
  write("property/liens", "lien-check", "---\nOne");
  expect(await restart()).toEqual([]);
  const { id } = await current();

  write("property/liens", "lien-check", "---\nTwo");
  await restart();
  expect(await current()).toMatchObject({ id, scope: "community", revision: 2, content_md: "Two" });

  write("property/liens", "lien-check", "user-invocable: maybe\n---\nThree");
  expect(await restart()).toEqual([expect.stringMatching(/Skipped .*liens/)]);
  expect(await current()).toMatchObject({ revision: 2 });

  renameSync(root, `${root}-away`);
  expect(await restart()).toEqual([expect.stringMatching(/Could not read/)]);
  expect(await current()).toMatchObject({ revision: 2 });

  mkdirSync(root);
  await restart();
  expect((await current()).status).toBe(404);

  write("liens", "lien-check", "---\nTwo");
  await restart();
  expect(await current()).toMatchObject({ id, revision: 2 });
});

test("a built-in wins a name, and a link is not followed", async () => {
  write("rival", "nda-review", "---\nRival");
  write("linked", "linked", "---\nLinked");
  writeFileSync(path.join(scratch, "private.txt"), "Private");
  symlinkSync(path.join(scratch, "private.txt"), path.join(root, "linked", "notes.txt"));

  expect(await restart()).toEqual([expect.stringMatching(/notes.txt is a link/)]);
  expect((await admin.get("/skills/nda-review")).body.scope).toBe("builtin");
  expect((await admin.get("/skills/linked")).status).toBe(404);
});

test("every built-in skill has three or more cases, all of which can be sent", async () => {
  vi.stubEnv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1");
  vi.stubEnv("DESKBOOK_MODEL", "never-called");
  for (const { id, name } of (await admin.get("/skills?scope=builtin")).body) {
    const { items } = await admin.must("GET", `/user-skills/${id}/test-cases`);
    expect(items.length, name).toBeGreaterThanOrEqual(3);
    const estimate = await admin.must("POST", `/user-skills/${id}/test-runs/estimate`, {});
    expect(estimate.warnings, name).toEqual([]);
  }
});
