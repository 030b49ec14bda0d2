import { expect, type Page } from "@playwright/test";
import { type ReceivedRequest, systemOf } from "@/test/support/scripted-model";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import {
  attach,
  button,
  byId,
  chooseFiles,
  labelled,
  link,
  saveSkill,
} from "./support/page-helpers";

const NDA =
  "This Agreement is between Quillfeather Holdings Ltd and the Recipient. The Recipient shall not compete for five years.";
const FINDING = "**[Critical] Non-compete.** Ask for its removal.";

/** Finds the non-compete only when its instructions say to look, and grades truthfully. */
function answer(request: ReceivedRequest) {
  const [system, text] = [systemOf(request), request.body.messages.at(-1)!.content];
  if (system.startsWith("You grade")) {
    const grade = text.includes(FINDING)
      ? { verdict: "pass", evidence: "Ask for its removal.", reason: "It asks for that." }
      : { verdict: "fail", reason: "It proposes nothing." };
    return { steps: [JSON.stringify({ grades: [{ statement: 1, ...grade }] })] };
  }
  const finds = system.includes("Look for a non-compete") && text.includes("not compete");
  return {
    steps: [
      system
        ? `## Bottom line\n\n${finds ? `Escalate.\n\n${FINDING}` : "Sign it."}`
        : "It looks fine.",
    ],
  };
}

async function runTests(page: Page, id: string, repeats: string) {
  await page.goto(`/skills/${id}?tab=tests`);
  await button(page, "Run the tests").click();
  await labelled(page, "Repeats").selectOption(repeats);
  await expect(page.getByText(`Estimate: ${4 * Number(repeats)} requests`)).toBeVisible();
  await button(page, "Start").click();
  await expect(page.getByText("Finished")).toBeVisible();
}

test("a skill beats its baseline, and the review points out a later regression", async ({
  admin,
  me,
  browseAs,
  model,
}) => {
  model.always(answer);
  const { id } = await me.newSkill({
    display_name: "Restraint Check",
    body: "Look for a non-compete.",
    files: [{ path: "examples/one.md", content: "An illustrative answer." }],
  });
  const page = await browseAs(me);

  await page.goto(`/skills/${id}`);
  await button(page, "Try it").click();
  await labelled(page, "Message").fill("Can Quillfeather Holdings Ltd make us sign this?");
  await attach(page, { "nda.txt": Buffer.from(NDA) });
  await button(page, "nda.txt").waitFor();
  await button(page, "Run").click();
  await button(page, "Save as test case").click();
  const form = page.getByRole("dialog", { name: "New test case" });
  await labelled(form, "Name").fill("A five-year restraint");
  await button(form, "Add a check").click();
  await labelled(form, "Kind of check").last().selectOption("judgment");
  await labelled(form, "A model judges that").fill("It asks for the non-compete to be removed.");
  await expect(button(form, "Save it with these details")).toBeVisible();
  await inspect(page, "test-case");
  await button(labelled(form, "Quillfeather Holdings Ltd"), "Replace with").click();
  await button(form, "Save this case").click();
  await expect(form).toBeHidden();

  await runTests(page, id, "4");
  await expect(
    page.getByText("It did 75 points better than without the skill. That is more than chance"),
  ).toBeVisible();
  await expect(labelled(page, "Revision 2, repeat 1")).toContainText("Model-graded");
  await inspect(page, "test-run");
  expect(JSON.stringify(model.requests.slice(1).map(({ body }) => body))).not.toContain(
    "Quillfeather",
  );

  await page.goto(`/skills/${id}/edit`);
  await byId(page, "wizard-body").fill("Be brief.");
  await saveSkill(page);
  await runTests(page, id, "1");
  await expect(page.getByText("too few answers to call that real")).toBeVisible();
  await link(page, "Back to the skill").click();
  await expect(link(page, "50% in revision 3")).toBeVisible();
  await inspect(page, "tests-tab");

  const reviewer = await admin.newPerson("Example Reviewer");
  const review = await me.must("POST", `/user-skills/${id}/reviews`, {
    reviewer_ids: [reviewer.id],
    attestation: { role: "Partner", jurisdictions: ["us"] },
  });
  const theirs = await browseAs(reviewer);
  await theirs.goto(`/reviews/${review.id}`);
  const tests = labelled(theirs, "Tests");
  await expect(tests).toContainText("Regression: 2 checks that passed in revision 2 failed here.");
  await inspect(theirs, "review-tests");
  await link(tests, "A five-year restraint").first().click();
  await button(labelled(theirs, "Revision 3"), "Overrule").click();
  await button(theirs.getByRole("dialog"), "Overrule").click();
  await expect(labelled(theirs, "Revision 3")).toContainText("Example Reviewer overruled");

  await page.goto(`/skills/${id}?tab=tests&revision=2`);
  await button(page, "Calibrate").click();
  await chooseFiles(page, { "routine.txt": Buffer.from("Keep it secret.") }, "Attach");
  await expect(labelled(page, "routine.txt")).toBeChecked();
  await labelled(page, "nda.txt").check();
  await expect(page.getByText("Estimate: 2 requests")).toBeVisible();
  await button(page, "Start").click();
  await expect(page.getByText("1 Critical, 0 Material, 0 Minor")).toBeVisible();
  await inspect(page, "calibration");

  await link(page, "Back to the skill").click();
  await button(page, "Check the triggers").click();
  await labelled(page, "Requests, one to a line").fill("Review this NDA");
  model.call("load_skill", { name: "nda-review" });
  await button(page, "Check").click();
  await expect(labelled(page, "Results")).toContainText("Taken by NDA Review");
});
