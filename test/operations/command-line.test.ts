import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Readable } from "node:stream";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { POST as handleRest } from "@/app/api/v1/[...path]/route";
import { main } from "@/cli/main";
import { buildDocx } from "@/lib/formats/document-text/testing";
import { type ApiClient, PASSWORD } from "../support/api-client";
import { serveOnLoopback } from "../support/loopback";
import "./background";
import { admin } from "./deployment";
import { model } from "./scripted-chat";

let beforeUpload: (() => Promise<unknown>) | undefined;
const server = await serveOnLoopback(async (request) => {
  if (/\/imports\?(?!.*dry_run=true)/.test(request.url)) await beforeUpload?.();
  return handleRest(request);
});
afterAll(server.stop);
let [root, me] = ["", undefined as unknown as ApiClient];

beforeEach(async () => {
  root = mkdtempSync(path.join(tmpdir(), "deskbook-cli-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(`${root}/project/.git`, { recursive: true });
  me = await admin.newPerson();
  const settings = {
    HOME: `${root}/home`,
    XDG_CONFIG_HOME: "",
    INIT_CWD: `${root}/project`,
    DESKBOOK_URL: server.url,
    DESKBOOK_TOKEN: me.token,
  };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
});

async function deskbook(...args: string[]) {
  const [out, errors] = [vi.spyOn(console, "log"), vi.spyOn(console, "error")].map((spy) =>
    spy.mockImplementation(() => {}),
  );
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const code = await main(args, new AbortController().signal);
  const printed = { code, out: out!.mock.calls.join("\n"), errors: errors!.mock.calls.join("\n") };
  [out, errors, stderr].forEach((spy) => spy!.mockRestore());
  return printed;
}

async function statuses(...args: string[]) {
  const { items } = JSON.parse((await deskbook(...args, "--json")).out);
  return items.map(({ name, status }: Record<string, string>) => `${name} ${status}`);
}

function write(files: Record<string, string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(`${root}/${name}`), { recursive: true });
    writeFileSync(`${root}/${name}`, content);
  }
}

const read = (name: string) => readFileSync(`${root}/${name}`, "utf8");
const skillFile = (name: string, body = "Body.") =>
  `---\nname: ${name}\ndescription: About it.\n---\n${body}\n`;

test("lint names the place of an error, and --fix mends it, with no server", async () => {
  vi.stubEnv("DESKBOOK_TOKEN", "");
  write({
    "project/a/SKILL.md": skillFile("Not A Slug"),
    "project/b/SKILL.md": "---\nname: b\ndescription: Use when: asked\n---\nBody.\n",
    "project/c/SKILL.md": Buffer.from(`\ufeff${skillFile("c", "Café.")}`, "utf16le"),
  });
  const found = await deskbook("lint", ".");
  expect(found.code).toBe(1);
  expect(found.out).toMatch(
    /^a\/SKILL\.md:2:7: error: .*\nb\/SKILL\.md:3:\d+: error: .*\nc\/SKILL\.md:1:1: error: /,
  );
  expect((await deskbook("lint", ".", "--fix")).code).toBe(0);
  expect(read("project/a/SKILL.md")).toBe(skillFile("not-a-slug"));
  expect(read("project/c/SKILL.md")).toContain("Café.");

  for (const args of [["lint", "nowhere"], ["lint", "--bogus"], ["bogus"], []])
    expect((await deskbook(...args)).code, args.join()).toBe(2);
  expect(await deskbook("list")).toMatchObject({
    code: 1,
    errors: expect.stringContaining("deskbook login"),
  });
});

test("login keeps a private token and no password, and list shows text as text", async () => {
  vi.stubEnv("DESKBOOK_TOKEN", "");
  vi.stubEnv("DESKBOOK_URL", "https://elsewhere.example.test");
  vi.spyOn(process, "stdin", "get").mockReturnValue(
    Readable.from([`${me.email}\n${PASSWORD}\n`]) as never,
  );
  expect(await deskbook("login", server.url)).toMatchObject({
    code: 0,
    out: expect.stringContaining(me.email),
  });
  const saved = "home/.config/deskbook/login.json";
  expect(statSync(`${root}/${saved}`).mode & 0o777).toBe(0o600);
  expect(read(saved)).not.toContain(PASSWORD);
  expect((await me.must("GET", "/tokens")).items).toMatchObject([{ scope: "write" }]);

  await me.newSkill({ slug: "mine", display_name: "Red\u001b[31m" });
  expect((await deskbook("list", "--scope", "user")).out).toBe("mine  user       Red [31m");
});

test("push makes a skill of a Word document", async () => {
  writeFileSync(`${root}/project/Rent Notes.docx`, await buildDocx(["Check the rent."]));
  expect(await statuses("push", "Rent Notes.docx")).toEqual(["rent-notes created"]);
  expect(await me.must("GET", "/skills/rent-notes")).toMatchObject({
    content_md: "Check the rent.\n",
  });
}, 60_000);

test("push finds nested skills, lets the project win, and sends nothing hidden or linked", async () => {
  write({
    "project/.claude/skills/legal/nda/SKILL.md": skillFile("nda", "The project's."),
    "project/.claude/skills/legal/nda/references/a.md": "A",
    "project/.claude/skills/legal/nda/.env": "SECRET=1",
    "project/.claude/skills/legal/nda/inner/SKILL.md": skillFile("inner"),
    "project/.atuin/skills/broken/SKILL.md": "",
    "home/.agents/skills/copy/SKILL.md": skillFile("nda", "The user's."),
    "home/.agents/skills/own/SKILL.md": skillFile("own"),
  });
  symlinkSync(".env", `${root}/project/.claude/skills/legal/nda/link.md`);
  symlinkSync(`${root}/home/.agents`, `${root}/home/.claude`);

  const expected = ["nda created", "inner created", "broken failed", "nda shadowed", "own created"];
  expect(await statuses("push", "--dry-run")).toEqual(expected);
  expect(await statuses("push")).toEqual(expected);
  const nda = await me.must("GET", "/skills/nda");
  expect(nda).toMatchObject({
    content_md: "The project's.\n",
    files: [{ path: "references/a.md" }],
  });
  expect(await statuses("push", ".claude")).toEqual(["nda unchanged", "inner unchanged"]);

  await me.must("PATCH", `/user-skills/${nda.id}`, { body: "Edited in the browser." });
  expect(await statuses("push", ".claude")).toEqual(["nda kept", "inner unchanged"]);
  expect(await statuses("push", ".claude", "--force")).toEqual(["nda updated", "inner unchanged"]);
});

test("push keeps a save that lands between its check and its upload", async () => {
  const { id } = await me.newSkill({ slug: "nda" });
  write({ "project/.claude/skills/nda/SKILL.md": skillFile("nda", "From the folder.") });
  beforeUpload = () => me.must("PATCH", `/user-skills/${id}`, { body: "From the browser." });
  onTestFinished(() => (beforeUpload = undefined));

  expect(await statuses("push", ".claude")).toEqual(["nda kept"]);
  expect((await me.must("GET", `/user-skills/${id}`)).body).toBe("From the browser.");
});

test("pull follows the library, but never over a local edit unless it is told to", async () => {
  const skill = await me.newSkill({
    source: skillFile("nda"),
    files: [{ path: "references/old.md", content: "Old" }],
  });
  const folder = "project/.agents/skills/nda";
  expect(await statuses("pull")).toEqual(["nda created"]);
  expect(await statuses("pull")).toEqual(["nda unchanged"]);

  write({ [`${folder}/.notes`]: "Mine" });
  await me.must("PATCH", `/user-skills/${skill.id}`, {
    files: [{ path: "references/new.md", content: "New" }],
  });
  expect(await statuses("pull", "nda", "missing")).toEqual(["nda updated", "missing failed"]);
  expect(existsSync(`${root}/${folder}/references/old.md`)).toBe(false);

  write({ [`${folder}/references/new.md`]: "My edit" });
  expect((await deskbook("pull")).code).toBe(1);
  expect(read(`${folder}/references/new.md`)).toBe("My edit");
  expect(await statuses("pull", "--force")).toEqual(["nda updated"]);
  expect([read(`${folder}/references/new.md`), read(`${folder}/.notes`)]).toEqual(["New", "Mine"]);
});

test("pull does not take the tier that an export adds for a local edit", async () => {
  const messages = [
    { role: "user", content: "Check it." },
    { role: "assistant", content: "Very well." },
  ];
  const chat = `/chats/${(await me.must("POST", "/chats/import", { messages })).id}`;
  const source_message_id = (await me.must("GET", chat)).messages[1].id;
  await me.newSkill({ source: skillFile("nda"), source_message_id });
  await me.must("PATCH", chat, { minimum_inference_tier: 1 });

  expect(await statuses("pull")).toEqual(["nda created"]);
  expect(read("project/.agents/skills/nda/SKILL.md")).toContain("minimum_inference_tier: 1");
  expect(await statuses("pull")).toEqual(["nda unchanged"]);
});

test("test runs a skill's cases, and its exit code says whether they passed", async () => {
  const skill = await me.newSkill({ slug: "nda" });
  await me.must("POST", `/user-skills/${skill.id}/test-cases`, {
    prompt: "Go",
    assertions: ['The answer contains the text "Yes"'],
  });
  model.always("Yes");
  expect(await deskbook("test", "nda", "--baseline", "none")).toMatchObject({
    code: 0,
    out: expect.stringContaining("Revision 2: 100%"),
  });
  model.always("No");
  expect(await deskbook("test", "nda")).toMatchObject({
    code: 1,
    out: expect.stringContaining("fail: Go: "),
  });
});
