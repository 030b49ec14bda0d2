import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { GET as serveFeed } from "@/app/api/feeds/[token]/[...path]/route";
import { POST as serveMcp } from "@/app/api/mcp/route";
import { buildDocx, buildPdf } from "@/lib/formats/document-text/testing";
import { sha256 } from "@/lib/server/secrets";
import { unzip } from "@/test/support/zip";
import { type ApiClient, unique } from "../support/api-client";
import { serveOnLoopback } from "../support/loopback";
import { actionsOn, admin, anonymous } from "./deployment";

const owner = await admin.newPerson();
const mcp = await serveOnLoopback(serveMcp);
afterAll(mcp.stop);

const files = [
  { path: "reference/always.md", content: "Always sent." },
  { path: "references/état 1.md", content: "On request." },
  { path: "assets/seal.bin", content: "/wA=", encoding: "base64" },
  { path: "evals/evals.json", content: '{"evals": []}' },
];
const inputs = {
  required: [
    { name: "document", type: "document" },
    { name: "side", values: ["buyer", "seller"] },
  ],
};
const newSkill = (more = {}) =>
  owner.newSkill({ body: "Act for the {{side}}.", files, frontmatter_extra: { inputs }, ...more });
const setRules = (rules: object) => admin.must("PATCH", "/admin/settings", rules);

describe.each(["legacy", "auto"] as const)("the official MCP client, negotiating %s", (mode) => {
  async function connect(person: ApiClient) {
    const { token } = await person.newToken({ scope: "read" });
    const client = new Client({ name: "example", version: "1" }, { versionNegotiation: { mode } });
    const requestInit = { headers: { Authorization: `Bearer ${token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(mcp.url), { requestInit }));
    onTestFinished(() => client.close());
    const skills = new SkillsClient(client, { parseFrontmatter: parse });
    const call = async (name: string, args: Record<string, unknown>) => {
      const { content } = await client.callTool({ name, arguments: args });
      return (content[0] as { text: string }).text;
    };
    const listings = async () =>
      JSON.stringify([
        await client.listPrompts(),
        await client.listResources(),
        await skills.list(),
        await call("search_skills", {}),
      ]);
    return { client, skills, call, listings };
  }

  test("lists and loads a shared skill, and sees it vanish when the share is revoked", async () => {
    const [colleague, skill] = [await admin.newPerson(), await newSkill()];
    const share = await owner.share(skill, colleague.asGrantee);
    const { client, skills, call, listings } = await connect(colleague);
    const { slug: name } = skill;

    const prompt = (await client.listPrompts()).prompts.find((one) => one.name === name);
    expect(prompt?.arguments).toMatchObject([
      { name: "document", required: false },
      { name: "side", required: true },
      {},
    ]);
    const { messages } = await client.getPrompt({ name, arguments: { side: "buyer" } });
    expect(messages[0]!.content).toMatchObject({
      text: expect.stringMatching(/Act for the buyer[^]*Always sent/),
    });
    await expect(client.getPrompt({ name })).rejects.toThrow("needs “side”");
    expect(await call("load_skill", { name, inputs: { side: "seller" } })).toContain(
      "Act for the seller",
    );
    expect(
      await call("skill_reference_read", { skill: name, path: "references/état 1.md" }),
    ).toContain("On request.");

    const listed = await skills.list();
    expect(listed.invalid).toEqual([]);
    expect(listed.skills.map(({ uri }) => uri)).toEqual(
      expect.arrayContaining(["skill://nda-review/SKILL.md", `skill://${name}/SKILL.md`]),
    );
    const { skill: entry } = await skills.get(`skill://${name}/SKILL.md`);
    expect(entry.resources).toHaveLength(4);
    for (const { uri } of entry.resources as { uri: string }[])
      expect((await skills.read(entry, uri)).verified, uri).toBe(true);
    expect(await actionsOn(skill.id)).toContain("user_skill.served");

    await owner.must("DELETE", `/user-skills/${skill.id}/shares/${share.id}`);
    expect(await listings()).not.toContain(name);
    await expect(skills.get(entry.uri)).rejects.toThrow();
    await expect(client.readResource({ uri: entry.uri })).rejects.toThrow();
    await expect(client.getPrompt({ name, arguments: { side: "buyer" } })).rejects.toThrow(
      "does not exist",
    );
    expect(await call("load_skill", { name })).toContain("does not exist");
  });

  test("reads as text just what Deskbook's own chat does, a part at a time", async () => {
    const wide = Buffer.from("Terms", "utf16le").toString("base64");
    const { slug } = await newSkill({
      files: [
        { path: "references/wide.txt", content: wide, encoding: "base64" },
        { path: "references/long.md", content: `${"a".repeat(65_535)}é` },
      ],
    });
    const { client, call } = await connect(owner);
    const read = (path: string, offset_bytes = 0) =>
      call("skill_reference_read", { skill: slug, path, offset_bytes });

    expect(await read("references/wide.txt")).toBe("This is not a UTF-8 text file.");
    const { contents } = await client.readResource({ uri: `skill://${slug}/references/wide.txt` });
    expect(contents).toMatchObject([{ blob: wide }]);
    expect(JSON.parse(await read("./references/long.md"))).toMatchObject({
      path: "references/long.md",
      next_offset_bytes: 65_535,
    });
    expect(JSON.parse(await read("references/long.md", 65_535)).text).toBe("é");
  });

  test("reads Word and PDF references as text", async () => {
    const documents = {
      "references/caps.docx": await buildDocx(["Cap at one year."]),
      "references/caps.pdf": buildPdf(["Cap at one year."]),
    };
    const { slug } = await newSkill({
      files: Object.entries(documents).map(([path, bytes]) => ({
        path,
        content: bytes.toString("base64"),
        encoding: "base64",
      })),
    });
    const { call } = await connect(owner);
    for (const path of Object.keys(documents)) {
      expect(await call("skill_reference_read", { skill: slug, path })).toContain(
        "Cap at one year.",
      );
    }
  }, 120_000);

  test("gets a skill with a tier floor only if an admin allows it", async () => {
    const author = await admin.newPerson();
    const { slug } = await author.newSkill({ frontmatter_extra: { minimum_inference_tier: 2 } });
    const { call, listings } = await connect(author);
    expect(await listings()).not.toContain(slug);
    expect(await call("load_skill", { name: slug })).toContain("does not exist");
    await setRules({ floored_skills_leave: true });
    expect(await call("load_skill", { name: slug })).toContain("fictional playbook");
    await setRules({ floored_skills_leave: false });
  });
});

function fromFeed(url: string, file: string) {
  const params = { token: url.split("/").at(-1)!, path: [".well-known", "agent-skills", file] };
  return serveFeed(new Request(url), { params: Promise.resolve(params) });
}

const namesIn = async (url: string) =>
  (await (await fromFeed(url, "index.json")).json()).skills.map(
    ({ name }: { name: string }) => name,
  );

test("a feed's archives match their digests, and have SKILL.md at their root", async () => {
  const skill = await newSkill({ description: "Long. ".repeat(300) });
  const { url } = await owner.must("POST", "/feeds", { name: "One", skill_id: skill.id });
  const index = await (await fromFeed(url, "index.json")).json();
  expect(index).toMatchObject({
    $schema: expect.stringContaining("/0.2.0/"),
    skills: [{ name: skill.slug, type: "archive" }],
  });
  expect(index.skills[0].description).toHaveLength(1024);

  const bytes = Buffer.from(await (await fromFeed(url, index.skills[0].url)).arrayBuffer());
  expect(index.skills[0].digest).toBe(`sha256:${sha256(bytes)}`);
  expect(Object.keys(await unzip(bytes))).toEqual([
    "SKILL.md",
    "assets/seal.bin",
    "reference/always.md",
    "references/état 1.md",
  ]);
  expect((await fromFeed(url, "nda-review.zip")).status).toBe(404);
});

test("a feed holds back floored and unapproved text, opens no other door, and can be ended", async () => {
  const person = await admin.newPerson();
  const team = await admin.newTeam({ admins: [owner], members: [person] });
  const [slug, floored] = [unique("team"), unique("floored")];
  const skill = await newSkill({ slug, owner_team_id: team });
  await newSkill({
    slug: floored,
    owner_team_id: team,
    frontmatter_extra: { minimum_inference_tier: 1 },
  });
  await owner.must("PATCH", `/admin/teams/${team}`, { requires_review: true });
  await owner.must("PATCH", `/user-skills/${skill.id}`, { body: "Unapproved." });

  const { id, url } = await person.must("POST", "/feeds", { name: "All" });
  expect(await namesIn(url)).toContain(slug);
  expect(await namesIn(url)).not.toContain(floored);
  expect((await fromFeed(url, `${floored}.zip`)).status).toBe(404);
  expect(await (await fromFeed(url, `${slug}.zip`)).text()).toContain("Act for the");

  const token = url.split("/").at(-1);
  const headers = { Authorization: `Bearer ${token}` };
  expect((await anonymous.raw("GET", "/skills", undefined, headers)).status).toBe(401);
  expect((await fetch(mcp.url, { method: "POST", headers })).status).toBe(401);

  await setRules({ feeds_enabled: false });
  expect((await fromFeed(url, "index.json")).status).toBe(403);
  await setRules({ feeds_enabled: true });
  await person.must("DELETE", `/feeds/${id}`);
  expect((await fromFeed(url, "index.json")).status).toBe(404);
  expect(JSON.stringify(await admin.must("GET", "/admin/audit-log?limit=200"))).not.toContain(
    token,
  );

  const second = await person.must("POST", "/feeds", { name: "Another" });
  await admin.must("POST", `/admin/users/${person.id}/deactivate`, {});
  await admin.must("POST", `/admin/users/${person.id}/reactivate`, {});
  expect((await fromFeed(second.url, "index.json")).status).toBe(404);
});
