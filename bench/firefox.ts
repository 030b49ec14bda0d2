import { expect, firefox } from "@playwright/test";
import { labelled, saveSkill } from "@/e2e/support/page-helpers";
import { writeAsInWord, WRITTEN_AS_IN_WORD } from "@/e2e/support/write-as-in-word";
import { parseSkill } from "@/lib/core/skill-file";
import { ADMIN } from "@/test/support/api-client";
import { withDeskbook } from "./support/deskbook";

// Writes a skill with a table and a nested list in an ordinary Firefox, over WebDriver BiDi.
// Give the path of Firefox's program as the argument.

await withDeskbook(async ({ url, admin }) => {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: process.argv[2] });
  try {
    const page = await browser.newPage({ baseURL: url, viewport: { width: 1360, height: 860 } });
    await page.goto("/sign-in");
    await page.getByLabel("Email").fill(ADMIN.email);
    await page.getByLabel("Password").fill(ADMIN.password);
    await page.getByRole("button", { name: "Sign in" }).click();
    await page.waitForURL("/skills");

    await page.goto("/skills/new");
    await labelled(page, "Name").fill("Lease positions");
    await labelled(page, "When to use it").fill("Reviews a lease.");
    await writeAsInWord(page);
    const { body } = await admin.get(`/user-skills/${await saveSkill(page)}`);
    expect(parseSkill(body.source).body).toBe(WRITTEN_AS_IN_WORD);
    console.log(`Firefox ${browser.version()} wrote the skill, and showed no mark.`);
  } finally {
    await browser.close();
  }
});
