import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { extractText } from "@/lib/formats/document-text";
import { buildDocx } from "@/lib/formats/document-text/testing";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { button, byId, labelled } from "./support/page-helpers";

const LEASE = [
  "Rent is due in seven days.",
  "The Tenant may not sublet.",
  "The Tenant’s liability is unlimited.",
];

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path());
}

test("a report, a list of issues, a redline and a table each do their job", async ({
  me,
  browseAs,
  model,
}) => {
  const file = await me.attach("Lease.docx", await buildDocx(LEASE));
  const chat = await me.must("POST", "/chats");
  async function ask(output_format: string, reply: string | object) {
    model.reply(typeof reply === "string" ? reply : JSON.stringify(reply));
    const { id } = await me.newSkill({ frontmatter_extra: { output_format } });
    await me.must("POST", `/chats/${chat.id}/messages`, {
      content: "Review",
      file_ids: [file.id],
      attached_skills: [{ id }],
    });
  }
  await ask(
    "report",
    '## Bottom line\n\nNegotiate.\n\n## Findings\n\n**[Critical] No cap.** It says "liability is unlimited".\n\n**[Minor] Rent.** It is "due in ten days".\n\n## If you sign\n\nPay promptly.',
  );
  const issue = {
    description: "It is **one-sided**, and far from what a tenant would usually accept.",
    recommendation: "Ask for a change.",
  };
  await ask("issues_list", {
    summary: "Two issues.",
    issues: [
      {
        ...issue,
        id: "1",
        severity: "Minor",
        title: "Short payment period",
        source_citation: "due in seven days",
      },
      {
        ...issue,
        id: "2",
        severity: "Critical",
        title: "Unlimited liability",
        source_citation: "liability is unlimited",
      },
    ],
  });
  await ask("redline", {
    summary: "Marked up for the Tenant.",
    changes: [
      {
        find: "due in seven days",
        replace: "due in thirty days",
        severity: "Material",
        reason: "A week is too short.",
      },
      {
        find: "The Tenant",
        replace: "Neither party",
        severity: "Minor",
        reason: "It should be mutual.",
      },
    ],
  });

  const page = await browseAs(me);
  await page.goto(`/chats/${chat.id}`);
  await button(labelled(page, "Outline of this answer"), "Findings").click();
  await expect(button(page, "Unverified")).toBeVisible();
  await labelled(page, "Answer").first().getByTitle("Lease.docx").click();
  await expect(labelled(page, "The passage").locator("mark")).toHaveText("liability is unlimited");
  await button(page, "Close").click();

  const firstIssue = labelled(page, "Issues").getByRole("row").nth(1);
  await expect(firstIssue).toContainText("Unlimited liability");
  await button(page, "No.").click();
  await expect(firstIssue).toContainText("Short payment period");
  await expect(firstIssue.locator("strong")).toHaveText("one-sided");
  await page.setViewportSize({ width: 375, height: 860 });
  expect(
    await labelled(page, "Issues").evaluate((list) => list.scrollWidth - list.clientWidth),
  ).toBe(0);
  await page.setViewportSize({ width: 1360, height: 860 });
  await inspect(page, "issues", "[aria-label=Issues]");
  await button(labelled(page, "Answer").nth(1), "Save as skill").click();
  await expect(byId(page, "capture-name")).toHaveValue("Two issues");
  await page.keyboard.press("Escape");
  await expect(labelled(page, "Proposed changes")).toContainText("occur more than once");
  await button(page, "Accept").click();
  await expect(button(page, "Accepted")).toBeVisible();
  expect(
    (await extractText(await download(page, "Download the redline"), "a.docx")).text,
  ).toContain("[inserted by Author]thirty");
  await inspect(page, "answers");

  model.always(({ body }) => {
    const column = /Column: (\w+)/.exec(body.messages.at(-1)!.content)![1];
    const cell =
      column === "Parties"
        ? {
            found: true,
            answer: "A lease. The Tenant is not named.",
            quotes: ["The Tenant may not"],
          }
        : { found: false };
    return { steps: [column === "Term" ? "Eh?" : JSON.stringify(cell)] };
  });
  await page.goto("/tables");
  await button(page, "New table").click();
  await labelled(page, "Lease.docx").check();
  await expect(page.getByText("Estimate: 10 requests")).toBeVisible();
  await inspect(page, "new-table", "[role=dialog]");
  await button(page, "Fill the table").click();
  await expect(page.getByText("1 cell failed.")).toBeVisible();
  await inspect(page, "table");
  model.always('{"found": false}');
  await button(page, "Retry Term for Lease.docx").click();
  await expect(labelled(page, "Grid").getByText("Not found")).toHaveCount(9);
  expect(String(await download(page, "CSV"))).toContain("The Tenant is not named.");
});
