import { expect, type Page } from "@playwright/test";
import type { ApiClient } from "@/test/support/api-client";
import { sessionCookie } from "@/test/support/session-cookie";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { button, byId, labelled, link, saveSkill } from "./support/page-helpers";

/** Of the requests about a draft, only the one that ends it names a version and no writer. */
const ENDS_DRAFT = /^(?!.*"writer").*"version"/s;

const rule = (content: string) => [{ path: "reference/rule.md", content }];
const saved = (page: Page) => expect(page.getByText("Draft saved")).toBeVisible();
const comeBackTo = (page: Page) => page.evaluate(() => dispatchEvent(new Event("focus")));

/** Presses a button twice: its request is lost on the way there, and then its reply on the way back. */
async function pressThroughCuts(page: Page, name: string, request: RegExp) {
  for (const arrives of [false, true]) {
    let wasCut = false;
    await page.route("**/*", async (route) => {
      if (!request.test(route.request().postData() ?? "")) return route.continue();
      if (arrives) await route.fetch();
      await route.abort();
      wasCut = true;
    });
    await button(page, name).first().click();
    await expect.poll(() => wasCut).toBe(true);
    await expect(page.getByText("could not be reached").first()).toBeVisible();
    await expect(button(page, name).first()).toBeEnabled();
    await page.unrouteAll();
  }
}

async function openFile(page: Page) {
  await page.getByRole("button", { name: /^rule.md/ }).click();
  await expect(labelled(page, "File contents")).toBeVisible();
}

async function addToFile(page: Page, text: string) {
  await labelled(page, "File contents").press("ControlOrMeta+End");
  await page.keyboard.type(text);
  await button(page, "Done").click();
}

async function expectNoDrafts(page: Page) {
  await page.goto("/skills?scope=drafts");
  await expect(page.getByText("No drafts")).toBeVisible();
}

async function askForReview(owner: ApiClient, reviewer: ApiClient) {
  const skill = await owner.newSkill({ files: [{ path: "examples/one.md", content: "Example" }] });
  await owner.share(skill, reviewer.asGrantee, "viewer");
  return owner.must("POST", `/user-skills/${skill.id}/reviews`, {
    reviewer_ids: [reviewer.id],
    attestation: { role: "Partner", jurisdictions: ["us"] },
  });
}

test("a new skill, and then an edit with a file, are saved once through a cut", async ({
  me,
  browseAs,
}) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  await byId(page, "wizard-display-name").fill("Cut short");
  await byId(page, "wizard-description").fill("Survives a cut.");
  await pressThroughCuts(page, "Save skill", ENDS_DRAFT);
  const id = await saveSkill(page);
  const path = `/user-skills/${id}`;
  expect(await me.must("PATCH", path, { files: rule("One") })).toMatchObject({ revision: 2 });

  await page.goto(`/skills/${id}/edit`);
  await openFile(page);
  await addToFile(page, " two");
  await pressThroughCuts(page, "Save skill", ENDS_DRAFT);
  await byId(page, "wizard-body").fill("Typed after the cut");
  await saveSkill(page);
  expect((await me.get(`/skills/${id}`)).body).toMatchObject({
    revision: 4,
    content_md: expect.stringContaining("Typed after the cut"),
    reference_files: rule("One two"),
  });
  await expectNoDrafts(page);
});

test("a test case outlasts Escape, a cut and a case added elsewhere", async ({ me, browseAs }) => {
  const { id } = await me.newSkill();
  const [page, other] = [await browseAs(me), await browseAs(me)];
  for (const [window, request] of [
    [other, "Theirs"],
    [page, "Mine"],
  ] as const) {
    await window.goto(`/skills/${id}?tab=tests`);
    await button(window, "Add a case").click();
    await labelled(window, "Request").fill(request);
    await window.getByLabel("A good answer").fill("Yes.");
  }
  await page.keyboard.press("Escape");
  await expect(button(page, "Keep editing")).toBeFocused();
  await inspect(page, "unsaved-dialog");
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("A good answer")).toBeFocused();

  await button(other, "Save this case").click();
  await expect(other.getByRole("dialog")).toBeHidden();
  await pressThroughCuts(page, "Save this case", /"expected_output"/);
  await button(page, "Save this case").click();
  await expect(labelled(page, "Test cases").locator("summary")).toHaveText([/Theirs/, /Mine/]);
});

test("any dialog asks before Escape drops typing", async ({ me, browseAs }) => {
  const page = await browseAs(me);
  await page.goto("/account");
  await button(page, "New token").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await button(page, "New token").click();
  await labelled(page, "What is it for?").fill("A script");
  await page.keyboard.press("Escape");
  await button(page, "Discard and close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a suggestion is sent once, and accepted once with both additions", async ({
  me,
  admin,
  browseAs,
}) => {
  const { id } = await admin.newSkill({ files: rule("Term.") });
  await admin.share({ id }, me.asGrantee, "viewer");
  const page = await browseAs(me);
  await page.goto(`/skills/${id}/suggest`);
  await openFile(page);
  await addToFile(page, " Suggested.");
  await pressThroughCuts(page, "Send suggestion", ENDS_DRAFT);
  await byId(page, "wizard-save").click();
  await expect(page).toHaveURL(/\/suggestions\//);
  expect((await admin.get(`/user-skills/${id}/suggestions`)).body.items).toHaveLength(1);

  await admin.must("PATCH", `/user-skills/${id}`, { files: rule("Term. Own.") });
  const owner = await browseAs(admin);
  await owner.goto(page.url());
  await owner.getByRole("radio", { name: /^Keep both/ }).check();
  await inspect(owner, "keep-both");
  await pressThroughCuts(owner, "Accept", /"decision"/);
  await button(owner, "Accept").click();
  await expect(button(owner, "Accept")).toBeHidden();
  expect((await admin.get(`/skills/${id}`)).body).toMatchObject({
    revision: 3,
    reference_files: rule("Term. Own. Suggested."),
  });
});

for (const [name, confirmation] of [
  ["Request changes", "You asked for changes."],
  ["Approve revision 1", "You approved it."],
] as const) {
  test(`${name} keeps its reasons through a cut, and in a second window`, async ({
    me,
    admin,
    browseAs,
  }) => {
    const review = await askForReview(admin, me);
    const [page, other] = [await browseAs(me), await browseAs(me)];
    for (const [window, reasons] of [
      [other, "Too late"],
      [page, "My reasons"],
    ] as const) {
      await window.goto(`/reviews/${review.id}`);
      await window.getByLabel("Your reasons").fill(reasons);
    }
    await pressThroughCuts(page, name, /"decision"/);
    await expect(page.getByLabel("Your reasons")).toHaveValue("My reasons");
    await button(page, name).click();
    await expect(page.getByText(confirmation)).toBeVisible();
    const { comments } = (await admin.get(`/reviews/${review.id}`)).body;
    expect(comments).toMatchObject([{ body: "My reasons" }]);

    await button(other, name).click();
    await expect(other.getByText("already been decided")).toBeVisible();
    await expect(other.getByLabel("Your reasons")).toHaveValue("Too late");
  });
}

test("the profile's draft outlasts a reload, a cut and another window's save", async ({
  admin,
  browseAs,
}) => {
  const setProfile = (content_md: string) =>
    admin.must("PUT", "/organization-profile", { content_md });
  const { revision } = await setProfile("We act for tenants.");
  const [page, other] = [await browseAs(admin), await browseAs(admin)];
  await other.goto("/profile");
  await expect(labelled(other, "Profile")).toBeVisible();
  await page.goto("/profile");
  await labelled(page, "Profile").fill("We act for tenants.\n\nMine.");
  await saved(page);
  await labelled(other, "Profile").fill("We act for tenants.\n\nTheirs.");
  await button(other, "Save profile").click();
  await expect(other.getByText("Saved. It applies")).toBeVisible();

  await page.reload();
  await expect(page.getByText("The profile has been changed since")).toBeVisible();
  await inspect(page, "profile-draft");
  await button(page, "Save profile").click();
  await page.getByRole("radio", { name: /^Keep both/ }).check();
  await button(page, "Merge and save").click();
  await expect(page.getByText("Saved. It applies")).toBeVisible();

  const content_md = `${await labelled(page, "Profile").inputValue()} More.`;
  expect(content_md).toBe("We act for tenants.\n\nMine.\n\nTheirs. More.");
  await labelled(page, "Profile").fill(content_md);
  await pressThroughCuts(page, "Save profile", /^(?!.*"writer").*"content_md"/s);
  await button(page, "Save profile").click();
  await expect(button(page, "Discard draft")).toBeHidden();
  const { body } = await admin.get("/organization-profile");
  expect(body).toMatchObject({ content_md, revision: revision + 3 });
  await page.reload();
  await expect(labelled(page, "Profile")).toHaveValue(content_md);
  await expect(page.getByText("You are continuing")).toBeHidden();
  await setProfile("");
});

test("a file that is open in one window takes the other's edit, and outlasts its save", async ({
  me,
  browseAs,
}) => {
  const { id } = await me.newSkill({ files: rule("One") });
  const [first, second] = [await browseAs(me), await browseAs(me)];
  await first.goto(`/skills/${id}/edit`);
  await labelled(first, "Category").fill("Leases");
  await saved(first);
  await openFile(first);
  await second.goto(first.url());
  await openFile(second);
  await addToFile(second, " two");
  await saved(second);

  await comeBackTo(first);
  await expect(labelled(first, "File contents")).toHaveText("One two");
  await addToFile(first, " three");
  await saved(first);
  await second.reload();
  await saveSkill(second);

  await labelled(first, "Category").fill("Licences");
  await saveSkill(first);
  expect((await me.get(`/skills/${id}`)).body).toMatchObject({
    revision: 3,
    category: "Licences",
    reference_files: rule("One two three"),
  });
  await expectNoDrafts(first);
});

test("an alias is free once it is given up, and two new ones are put side by side", async ({
  me,
  browseAs,
}) => {
  const [rival, skill] = [await me.newSkill({ slash_alias: "/mine" }), await me.newSkill()];
  const page = await browseAs(me);
  await page.goto(`/skills/${skill.id}/edit`);
  await byId(page, "wizard-slash-alias").fill("/mine");
  await expect(byId(page, "wizard-slash-alias-error")).toContainText("already used");
  await me.must("DELETE", `/user-skills/${rival.id}`);
  await comeBackTo(page);
  await expect(byId(page, "wizard-slash-alias-error")).toBeHidden();

  await me.must("PATCH", `/user-skills/${skill.id}`, { slash_alias: "/theirs" });
  await byId(page, "wizard-save").click();
  await expect(page.getByRole("dialog").getByRole("group")).toHaveText(
    /Slash alias.*\/mine.*\/theirs/,
  );
  await page.getByLabel("Keep mine").check();
  await button(page, "Merge and save").click();
  await expect(page).toHaveURL(`/skills/${skill.id}`);
  expect((await me.get(`/user-skills/${skill.id}`)).body.slash_alias).toBe("/mine");
});

test("a draft waits for its archived skill, and keeps its files", async ({ me, browseAs }) => {
  const { id } = await me.newSkill({ files: rule("One") });
  const page = await browseAs(me);
  await page.goto(`/skills/${id}/edit`);
  await labelled(page, "Category").fill("Before");
  await saved(page);
  await me.must("DELETE", `/user-skills/${id}`);
  await page.reload();
  await expect(page.getByText("This skill is archived")).toBeVisible();
  await labelled(page, "Category").fill("While archived");
  await saved(page);
  await inspect(page, "draft-archived");

  await me.must("POST", `/user-skills/${id}/restore`);
  await comeBackTo(page);
  await expect(page.getByText("This skill is archived")).toBeHidden();
  expect(await saveSkill(page)).toBe(id);
  expect((await me.get(`/skills/${id}`)).body).toMatchObject({
    category: "While archived",
    reference_files: rule("One"),
  });
});

test("offline typing outlives its tab, and only its author can read it", async ({
  me,
  admin,
  browseAs,
  deskbook,
}) => {
  const { id } = await me.newSkill({ files: rule("One") });
  const page = await browseAs(me);
  const context = page.context();
  const signInAs = async (person: ApiClient) =>
    context.addCookies([{ ...(await sessionCookie(person)), url: deskbook.url }]);
  await page.goto(`/skills/${id}/edit`);
  await openFile(page);
  await context.setOffline(true);
  await addToFile(page, " PRIVILEGED");
  await byId(page, "wizard-body").fill("PRIVILEGED too");
  await expect(page.getByText("Your work is kept in this browser")).toBeVisible();
  await inspect(page, "offline");
  // Until the last keystroke is in the copy, closing the tab asks first.
  const wouldAsk = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await expect.poll(() => page.evaluate(wouldAsk)).toBe(false);
  await page.close();
  await context.setOffline(false);

  const next = await context.newPage();
  const copies = () =>
    next.evaluate(async () => {
      const stored = await (await caches.open("deskbook-offline")).matchAll();
      return Promise.all(stored.map((copy) => copy.text()));
    });
  await signInAs(admin);
  await next.goto("/skills?scope=drafts", { waitUntil: "networkidle" });
  await expect(next.getByText("No drafts")).toBeVisible();
  expect(await copies()).toEqual([expect.not.stringContaining("PRIVILEGED")]);

  await signInAs(me);
  await next.goto("/skills");
  await expect(next.getByText("What you typed while offline")).toBeVisible();
  expect(await copies()).toEqual([]);
  await button(next, "Open").click();
  await expect(byId(next, "wizard-body")).toHaveText("PRIVILEGED too");
  await saveSkill(next);
  expect((await me.get(`/skills/${id}`)).body.reference_files).toMatchObject(
    rule("One PRIVILEGED"),
  );
});

test("a fork says when it kept its own words, and gains the source's test case", async ({
  me,
  browseAs,
}) => {
  const source = await me.newSkill({ body: "Cap at one year." });
  const fork = await me.must("POST", `/skills/${source.id}/fork`, {});
  for (const [{ id }, word] of [
    [source, "six"],
    [fork, "two"],
  ]) {
    const evals = JSON.stringify({ evals: [{ id: 1, prompt: word, assertions: ["Agrees"] }] });
    const files = [{ path: "evals/evals.json", content: evals }];
    await me.must("PATCH", `/user-skills/${id}`, { body: `Cap at ${word} year.`, files });
  }
  const page = await browseAs(me);
  await page.goto(`/skills/${fork.id}`);
  await link(page, "See the changes").click();
  await page.getByRole("radio", { name: /^Keep mine/ }).check();
  await button(page, "Take these changes").click();
  await expect(
    page.getByText("keeps its own words, and not the source’s, in 1 place"),
  ).toBeVisible();
  await page.goto(`/skills/${fork.id}?tab=tests`);
  await expect(labelled(page, "Test cases").locator("summary")).toHaveText([/six/, /two/]);
});

test("with large text, each of the wizard's steps holds its own words", async ({
  me,
  browseAs,
}) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  const steps = labelled(page, "Steps").getByRole("button");
  await expect(steps.first()).toBeVisible();
  await page.addStyleTag({ content: "nav button { font-size: 200% }" });
  await inspect(page, "large-text");
  const spills = await steps.evaluateAll((all) =>
    all.filter(
      (step) => step.scrollHeight > step.clientHeight || step.scrollWidth > step.clientWidth,
    ),
  );
  expect(spills).toEqual([]);
});
