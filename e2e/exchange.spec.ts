import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { systemOf } from "@/test/support/scripted-model";
import { unzip, zipOf } from "@/test/support/zip";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { button, byId, chooseFiles, labelled, link, NDA } from "./support/page-helpers";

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
  await expect(page.getByText("Already here", { exact: true })).toBeVisible();
  await labelled(page, "Import to").selectOption("Privacy");
  await expect(page.getByText("It needs no repair.")).toBeVisible();
  await importAndCheck("team");
});

test("a prompt library asks for its variables, and is recognised a second time", async ({
  me,
  browseAs,
  model,
}) => {
  const sheet = (...rows: string[]) => ({
    "prompts.csv": Buffer.from(["Name,Prompt,Alias", ...rows].join("\n")),
  });
  const letter =
    "Letter,Write to {{other side}} in a {{style:firm|warm}} way from {{CURRENT_TIMEZONE}}.,/letter";
  const page = await browseAs(me);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setTimezoneOverride", { timezoneId: "Pacific/Auckland" });
  await page.goto("/skills/import");
  await chooseFiles(page, sheet(letter));
  await expect(page.getByText("Made an input of each variable")).toBeVisible();
  await inspect(page, "import-variables");
  await button(page, "Import 1 skill").click();

  await button(page, "Import more").click();
  await chooseFiles(page, sheet(letter));
  await expect(page.getByRole("heading", { name: "This skill is already here" })).toBeVisible();
  await inspect(page, "import-already-here");
  await button(page, "Choose other files").click();
  await chooseFiles(page, sheet(letter, "Letter,Write a short letter.,"));
  await expect(page.getByText("Found 2 skills, 1 already here")).toBeVisible();
  await inspect(page, "import-partly-here");
  await button(page, "Import 1 skill").click();
  await expect(page.getByText("1 added, 1 already here")).toBeVisible();

  await link(page, "See them in the library").click();
  await expect(page.getByText("Short name letter-2")).toBeVisible();
  await expect(labelled(page, "Select Letter (letter)")).toBeEnabled();
  await inspect(page, "library-namesakes");

  await page.goto("/chats");
  await byId(page, "composer-input").fill("/letter");
  await page.getByRole("option").filter({ hasText: "/letter" }).first().click();
  await labelled(page, "Other side").fill("Example Ltd");
  await labelled(page, "Style").selectOption("warm");
  await byId(page, "composer-input").fill("About the rent");
  await inspect(page, "composer-variables");
  model.reply("Dear Example Ltd");
  await byId(page, "send-btn").click();
  await expect(page.getByText("Dear Example Ltd")).toBeVisible();
  expect(systemOf(model.requests[0]!)).toContain(
    "to Example Ltd in a warm way from Pacific/Auckland.",
  );
});

test("Replace leaves a skill that was saved after the preview", async ({ me, browseAs }) => {
  const { id } = await me.newSkill({ slug: "mutual-nda-check" });
  const page = await browseAs(me);
  await page.goto("/skills/import");
  await chooseFiles(page, { "SKILL.md": Buffer.from(NDA) });
  await labelled(page, "What to do with Mutual NDA Check").selectOption("replace");
  await me.must("PATCH", `/user-skills/${id}`, { body: "Typed in another window." });
  await button(page, "Import 1 skill").click();
  await expect(page.getByText("was saved after this import was checked")).toBeVisible();
  expect((await me.get(`/user-skills/${id}`)).body.body).toBe("Typed in another window.");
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
