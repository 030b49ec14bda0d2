import { expect } from "@playwright/test";
import { gate } from "@/test/support/scripted-model";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { attach, button, labelled, link } from "./support/page-helpers";

const PLAYBOOK = `Topic,Preferred,Fallback
Liability cap,Twelve (12) months of fees,"$1,000,000"
Payment terms,45 days from a valid invoice,30 days from invoice
Audit,We may inspect the supplier's records,An independent auditor reports instead
Assignment,None without our written consent,To an affiliate`;

const PARAPHRASE = `---
name: supplier-review
description: Reviews a supplier's contract against the firm's positions.
---

## Workflow

- **Liability cap:** Prefer 6 months of fees. Fall back to $1m.
- **Payment terms:** Prefer 45 days from a valid invoice. Fall back to 30 days.
`;

test("a paraphrase stands beside its file, with flags that follow edits and a reload", async ({
  me,
  browseAs,
  model,
}) => {
  const page = await browseAs(me);
  const comparison = labelled(page, "Comparison with the source");
  await page.goto("/skills/from-playbook/checklist");
  await attach(page, { "Playbook.csv": Buffer.from(PLAYBOOK) });
  model.call("create_skill", { source: PARAPHRASE });
  model.reply("I kept every position.");
  await button(page, "Turn this playbook into a skill").click();
  await expect(comparison).toContainText("4 differences");
  await page.reload();
  await expect(labelled(page, "Only in the draft")).toContainText("has Twelve (12) months here");
  await expect(comparison.locator("mark").first()).toHaveText("Twelve (12) months");
  await inspect(page, "draft-beside-file");

  await button(page, "Edit in wizard").click();
  await page.waitForURL(/skills\/new/);
  await expect(comparison).toContainText("4 differences");
  await inspect(page, "wizard-beside-file");
  await button(page, "Source").click();
  await labelled(page, "Only in the draft").getByRole("button").click();
  const saved = page.waitForResponse((reply) => !!reply.request().postData()?.includes("one year"));
  for (let left = "6 months".length; left > 0; left -= 1) await page.keyboard.press("Delete");
  await page.keyboard.type("one year");
  await expect(comparison).toContainText("2 differences");
  await saved;
  await page.reload();
  await expect(labelled(page, "Only in the file").getByRole("listitem")).toHaveText([
    /^Audit/,
    /^Assignment/,
  ]);
});

test("signed contracts become counted rules in the wizard", async ({ me, browseAs, model }) => {
  const cap = (months: number) => `Each party's liability shall not exceed ${months} months' fees.`;
  const law = "This agreement is governed by the laws of Ontario.";
  const contract = (name: string, months: number) =>
    Buffer.from(`Services agreement with ${name} Fictional Ltd\n\n${cap(months)}\n\n${law}\n`);
  const found = (months: number) =>
    JSON.stringify({
      terms: [
        { topic: "Liability", position: `Capped at ${months} months of fees.`, quote: cap(months) },
        { topic: "Governing law", position: "Ontario law applies.", quote: law },
      ],
    });
  const page = await browseAs(me);
  await page.goto("/skills/from-playbook");
  await link(page, "Draft from signed contracts").click();
  await page.waitForURL(/contracts/);
  await attach(page, {
    "Zorvex.txt": contract("Zorvex", 12),
    "Quillon.txt": contract("Quillon", 12),
    "Brindle.txt": contract("Brindle", 24),
  });
  await expect(page.getByText("3 documents chosen")).toBeVisible();
  await inspect(page, "draft-from-contracts");
  const held = gate();
  model.reply(found(12));
  model.reply({ steps: [held.passed] });
  await button(page, "Draft the rules").click();
  await expect(page.getByText("1 of 3 files.")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(button(page, "Draft from 1 file")).toBeVisible();
  await inspect(page, "drafting-cancelled");

  model.reply(found(12));
  model.reply(found(24));
  await button(page, "Read the rest").click();
  await expect(link(page, "Open the draft")).toBeVisible();
  await page.getByText("Agreed in 2 of 3").click();
  await expect(page.getByText(cap(12))).toHaveCount(2);
  await inspect(page, "drafting-finished");
  await link(page, "Open the draft").click();
  await expect(labelled(page, "Comparison with the source")).toContainText("No difference found");
  await inspect(page, "wizard-beside-contracts");
});
