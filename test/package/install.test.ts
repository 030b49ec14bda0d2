import { readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { printCorner, textAt } from "@/lib/formats/document-text/scans/testing/print-page";
import { buildPdf } from "@/lib/formats/document-text/testing";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { launch } from "@/test/support/launch";
import { sessionCookie } from "@/test/support/session-cookie";
import { TEST_SECRET } from "@/test/support/template-database";
import { emptyFolder, install, run } from "./run";

const checkout = process.cwd();

async function tarball(): Promise<string> {
  const folder = await emptyFolder();
  return path.join(
    folder,
    await run(checkout, ["npm", "pack", "--silent", "--pack-destination", folder]),
  );
}

test.each([
  ["a tarball", tarball],
  ["a git URL", async () => `git+file://${checkout}`],
])("installed from %s, it starts and creates a skill", async (_way, locate) => {
  const [folder, dataDir] = [await emptyFolder(), await emptyFolder()];
  await install(folder, await locate());
  const deskbook = path.join(folder, "node_modules/.bin/deskbook");
  expect(await readdir(path.join(folder, "node_modules"))).not.toContain("tsx");

  const settings = {
    DESKBOOK_DATA_DIR: dataDir,
    DESKBOOK_ADMIN_EMAIL: ADMIN.email,
    DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
    DESKBOOK_SECRET: TEST_SECRET,
  };
  const app = launch([deskbook, "start"], settings, folder);
  onTestFinished(app.stop, 60_000);
  const url = await app.ready();
  const admin = await new ApiClient(url).signIn(ADMIN);
  const skill = await admin.newSkill({ display_name: "Packaged Skill" });

  const { name, value } = await sessionCookie(admin);
  const page = (address: string) =>
    fetch(url + address, { headers: { Cookie: `${name}=${value}` } }).then((reply) => reply.text());
  const html = await page(`/skills/${skill.id}`);
  expect(html).toContain("Packaged Skill");
  expect((await fetch(url + /"(\/_next\/static\/[^"]+\.js)"/.exec(html)![1])).status).toBe(200);
  expect(await page("/api-reference?tab=guide")).toContain("RFC 9457");
  expect(await page("/guide/first-skill")).toContain("/pictures/wizard.webp");
  for (const file of ["/pictures/wizard.webp", "/favicon.ico"]) {
    expect((await fetch(url + file)).headers.get("content-type")).toMatch(/^image\//);
  }
  expect((await admin.get("/skills/nda-review")).body.scope).toBe("builtin");
  const { id } = await admin.attach("a.pdf", buildPdf(["A clause of a fictional lease."]));
  expect((await admin.must("GET", `/files/${id}`)).text).toContain("A clause");
  const picture = await printCorner(textAt(20, 120, ["The rent is due on the first day."]));
  const scan = await admin.attach("a.png", await picture.png().toBuffer());
  const textOfScan = async () => (await admin.must("GET", `/files/${scan.id}`)).text;
  await expect.poll(textOfScan, { timeout: 120_000, interval: 500 }).toContain("rent is due");
  expect((await admin.raw("GET", `/files/${scan.id}/pages/1`)).status).toBe(200);

  await writeFile(path.join(folder, "SKILL.md"), skill.source);
  expect(await run(folder, [deskbook, "lint", "SKILL.md"])).toContain("1 skill: 0 errors");
});
