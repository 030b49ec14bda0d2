import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { docxFromXml, run } from "@/lib/formats/document-text/testing/build-docx";
import { paragraph, tracked } from "@/lib/formats/document-text/testing/word-xml";
import {
  commented,
  commentParts,
  inPlaceOf,
  withParts,
} from "@/lib/formats/skill-word/testing/round-trip";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { button, saveSkill } from "./support/page-helpers";

async function pick(page: Page, opener: ReturnType<typeof button>, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles({ name, buffer, mimeType: "application/octet-stream" });
}

test("a Word file becomes a skill, which goes to Word and comes back marked up", async ({
  me,
  browseAs,
}) => {
  test.slow();
  const SLOW = { timeout: 60_000 };
  const notes = await docxFromXml(
    paragraph(run("Allow ten days for the rent.") + run(" Or more.", "<w:vanish/>")),
  );
  const page = await browseAs(me);
  await page.goto("/skills/new");
  await pick(page, button(page, "Start from a Word file"), "Lease Notes.docx", notes);
  await expect(page.getByText("Left out: hidden text in 1 paragraph.")).toBeVisible(SLOW);
  await inspect(page, "word-start");
  await button(page, "Describe it").click();
  await expect(page.locator("textarea:focus")).toBeVisible();
  await page.keyboard.type("Use when a lease comes in.");
  await pick(
    page,
    button(page.getByRole("group", { name: "Sent with every use" }), "Upload"),
    "Caps.docx",
    notes,
  );
  await expect(page.getByText("The model will read the text of Caps.docx")).toBeVisible(SLOW);
  const id = await saveSkill(page);
  expect((await me.get(`/user-skills/${id}`)).body).toMatchObject({
    slug: "lease-notes",
    body: "Allow ten days for the rent.\n",
  });

  await page.goto(`/skills/${id}`);
  await button(page, "Review in Word").click();
  const [download] = await Promise.all([
    page.waitForEvent("download", SLOW),
    button(page, "Download as Word").click(),
  ]);
  const sent = readFileSync(await download.path());
  const upload = button(page, "Upload the marked-up file");
  await pick(page, upload, download.suggestedFilename(), sent);
  await expect(page.getByText("“lease-notes.docx” has no changes or comments")).toBeVisible(SLOW);
  await inspect(page, "word-dialog");

  const edit = tracked("del", run("ten")) + commented(0, tracked("ins", run("five")));
  const marked = await withParts(sent, {
    "word/document.xml": inPlaceOf("ten days", edit + run(" days")),
    ...commentParts([["Pat Example", "Ten is too long."]]),
  });
  await pick(page, upload, "marked.docx", marked);
  await expect(page.locator("ins")).toHaveText("five", SLOW);
  await expect(page.getByText("Ten is too long.")).toBeVisible();
  await expect(page.getByText("Pat Example").first()).toBeVisible();
  await inspect(page, "word-suggestion");
});
