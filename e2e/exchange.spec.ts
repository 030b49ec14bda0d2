import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { unzip, zipOf } from "@/test/support/zip";
import { test } from "./support/fixtures";
import { button, chooseFiles, labelled, link, NDA } from "./support/page-helpers";

async function downloadFrom(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return {
    name: download.suggestedFilename(),
    files: await unzip(readFileSync(await download.path())),
  };
}

test("an import is previewed with its repairs, and follows each choice", async ({
  me,
  browseAs,
}) => {
  const existing = await me.newSkill({ slug: "mutual-nda-check" });
  const pack = await zipOf({
    "nda/SKILL.md": NDA,
    "lease/skill.md":
      "---\nname: Lease Review\ndescription: Use when: a lease arrives\n---\nRead it.\n",
    "unwanted/SKILL.md": "---\nname: unwanted\ndescription: D.\n---\nB\n",
  });
  const page = await browseAs(me);
  await page.goto("/skills");
  await link(page, "Import").click();
  await chooseFiles(page, { "pack.zip": pack, "scan.md": Buffer.from("%PDF-1.7\n\0\0") });

  await expect(page.getByRole("heading", { name: "Found 3 skills" })).toBeVisible();
  const rows = labelled(page, "Skills found").getByRole("listitem");
  await expect(rows.first()).toContainText(/scan.md.*Cannot be imported.*PDF/);
  await rows.getByText("Lease Review", { exact: true }).click();
  await expect(rows.locator("ins").filter({ hasText: "lease-review" })).toBeVisible();
  expect((await me.get("/user-skills")).body).toEqual([existing]);

  await labelled(page, "What to do with Mutual NDA Check").selectOption("replace");
  await labelled(page, "What to do with Unwanted").selectOption("skip");
  await button(page, "Import 2 skills").click();
  await expect(page.getByText("1 added, 1 replaced, 1 skipped, 1 not imported")).toBeVisible();
  expect((await me.get(`/user-skills/${existing.id}`)).body).toMatchObject({
    revision: 2,
    source: NDA,
  });

  await link(page, "Open Lease Review").click();
  await expect(page.getByText("Use when: a lease arrives")).toBeVisible();
  await expect(page.getByText("pack.zip: lease")).toBeVisible();
});

test("a folder can be picked or dropped, for me or for a team", async ({ me, admin, browseAs }) => {
  await admin.newTeam({ admins: [me] }, "Privacy");
  const { digest } = (await me.get("/skills/dpa-checklist")).body;
  const page = await browseAs(me);
  async function importAndCheck(scope: string) {
    await button(page, "Import 1 skill").click();
    await expect(page.getByText("1 added")).toBeVisible();
    expect((await me.get("/user-skills")).body[0]).toMatchObject({ scope, digest });
  }

  await page.goto("/skills/import");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose a folder").click(),
  ]);
  await chooser.setFiles("skills/dpa-checklist");
  await importAndCheck("user");

  await button(page, "Import more").click();
  const { x, y } = (await page.getByText("Drop files or a folder here").boundingBox())!;
  const devtools = await page.context().newCDPSession(page);
  const data = {
    items: [],
    files: [`${process.cwd()}/skills/dpa-checklist`],
    dragOperationsMask: 1,
  };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await devtools.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data });
  }
  await expect(page.getByText("Name taken")).toBeVisible();
  await labelled(page, "Import to").selectOption("Privacy");
  await expect(page.getByText("It needs no repair.")).toBeVisible();
  await importAndCheck("team");
});

test("one skill, a selection and all my data can be downloaded", async ({ me, browseAs }) => {
  const skill = await me.newSkill({ source: NDA });
  const page = await browseAs(me);
  await page.goto("/skills");
  await labelled(page, "Select Mutual NDA Check").check();
  await labelled(page, "Select Contract Q&A").check();
  await button(page, "Export").click();
  await expect(labelled(page, "What other tools will not do")).toContainText("Contract Q&A");
  const selection = await downloadFrom(page, button(page, "Download"));
  expect(selection.name).toBe("skills-portable.zip");
  expect(Object.keys(selection.files)).toEqual(
    expect.arrayContaining(["mutual-nda-check/SKILL.md", "contract-qa/SKILL.md"]),
  );

  await page.goto(`/skills/${skill.id}`);
  await button(page, "Export").click();
  await labelled(page, "Original").check();
  expect(await downloadFrom(page, button(page, "Download"))).toEqual({
    name: "mutual-nda-check.zip",
    files: { "mutual-nda-check/SKILL.md": Buffer.from(NDA) },
  });

  await page.goto("/account");
  const mine = await downloadFrom(page, button(page, "Download all my data"));
  expect(JSON.parse(String(mine.files["account.json"])).id).toBe(me.id);
});

test("an upload past the limit is refused by name, over a real connection", async ({ me }) => {
  for (const mebibytes of [101, 130, 101]) {
    const response = await me.upload({ "huge.zip": Buffer.alloc(mebibytes * 2 ** 20) });
    expect(await response.json()).toMatchObject({
      status: 413,
      detail: expect.stringContaining("100 MiB"),
    });
  }
});
