import { writeFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { parse } from "yaml";
import { parseSkill } from "@/lib/core/skill-file";
import { test } from "./support/fixtures";
import {
  button,
  byId,
  labelled,
  NDA,
  paste,
  savedSkillId,
  saveSkill,
  sourceEditor,
} from "./support/page-helpers";

/** Presses Tab until the control has the focus, and then types. `\n` presses Enter. */
async function tabTo(page: Page, control: Locator, keys = "") {
  await expect(control).toBeVisible();
  const element = await control.elementHandle();
  for (let presses = 0; ; presses++) {
    const where = await element!.evaluate((target) =>
      target === document.activeElement
        ? "here"
        : target.compareDocumentPosition(document.activeElement!) & Node.DOCUMENT_POSITION_FOLLOWING
          ? "Shift+Tab"
          : "Tab",
    );
    if (where === "here") break;
    expect(presses, `${control} cannot be reached by keyboard`).toBeLessThan(120);
    await page.keyboard.press(where);
  }
  await page.keyboard.type(keys);
}

test("a complete skill, by keyboard and without Source", async ({ me, admin, browseAs }) => {
  const team = await admin.newTeam({ admins: [me] }, "Property");
  const page = await browseAs(me);
  await page.goto("/skills");
  await tabTo(page, page.getByRole("link", { name: "New skill" }), "\n");

  await tabTo(page, page.getByRole("button", { name: /^Blank/ }), "\n");
  await tabTo(page, labelled(page, "Name"), "Lease Review");
  await tabTo(page, labelled(page, "Slash alias"), "lease");
  await tabTo(
    page,
    labelled(page, "When to use it"),
    "Reviews an office lease for a tenant: rent, breaks and repairs.",
  );
  await tabTo(
    page,
    labelled(page, "Example request 1"),
    "Check this lease\nCan we break early?\nWho repairs the roof?",
  );
  await tabTo(page, labelled(page, "Tags"), "Real Estate\nleases,review\n");
  await tabTo(page, labelled(page, "Jurisdiction"), "us");

  const input = (number: number) => page.getByRole("group", { name: `Input ${number}` });
  await tabTo(page, button(page, "Add input"), "\nProperty type");
  await tabTo(page, labelled(input(1), "Kind"), "One");
  await tabTo(page, labelled(input(1), "Choices"), "office\nretail\n");
  await tabTo(page, labelled(input(1), "Default"), "office");
  await tabTo(page, button(page, "Add input"), "\nrenewal");
  await tabTo(page, labelled(input(2), "Kind"), "Yes");
  await tabTo(page, button(page, "Move input 2 up"), "\n");
  await tabTo(page, button(page, "Add input"), "\ndocument");
  await tabTo(page, labelled(input(3), "Kind"), "A doc");
  await tabTo(page, labelled(input(3), "Required"), " ");
  await expect(labelled(input(1), "Required")).toBeFocused();
  await expect(page.getByRole("figure")).toHaveText(
    /Document.*Renewal.*Yes.*Property type.*office/,
  );

  await tabTo(page, byId(page, "wizard-body"), "Review the lease from the tenant’s side.");
  const guide = labelled(page, "Sections still to write").getByRole("button");
  for (const [heading, text] of [
    ["Workflow", "Read it against reference/playbook.md."],
    ["When this skill applies", "An office or retail lease."],
    ["When this skill does not apply", "A home."],
    ["Inputs", "Weigh the property type."],
    ["Output", "A list of findings."],
    ["Edge cases and refusals", "Stop if pages are missing."],
    ["What this skill does not do", "It values nothing."],
  ]) {
    await tabTo(page, guide.filter({ has: page.getByText(heading!, { exact: true }) }), "\n");
    await expect(byId(page, "wizard-body")).toBeFocused();
    await page.keyboard.type(text!);
  }
  await tabTo(page, page.getByRole("button", { name: /^Style/ }));
  for (const [key, reached] of [
    ["End", button(page, "Find and replace")],
    ["ArrowLeft", button(page, "Insert")],
    ["Enter", page.getByRole("menuitem").first()],
    ["End", page.getByRole("menuitem", { name: "Severity rubric" })],
    ["Enter", byId(page, "wizard-body")],
  ] as const) {
    await page.keyboard.press(key);
    await expect(reached).toBeFocused();
  }

  for (const [folder, name, text] of [
    ["Sent with every use", "playbook", "Never accept full repairing terms."],
    [
      "Worked examples, read only if the instructions name them",
      "office",
      "An illustrative review.",
    ],
  ]) {
    await tabTo(page, button(page.getByRole("group", { name: folder }), "New"), "\n");
    await tabTo(page, labelled(page, "File name"), `${name}\n`);
    await expect(labelled(page, "File contents")).toBeFocused();
    await page.keyboard.type(text!);
    await tabTo(page, button(page, "Done"), "\n");
  }
  await tabTo(page, labelled(page, "Where may the material be sent?"), "A zero");
  await tabTo(page, page.getByText("Less common settings"), "\n");
  await tabTo(page, labelled(page, "A detail of your own"), "office\n");
  await tabTo(page, labelled(page, "office"), "North");
  await tabTo(page, labelled(page, "Save to"), "Property");

  await expect(page.getByText("Ready for review")).toBeVisible();
  await expect(page.getByText("No problems found")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/lq_ai|YAML|frontmatter/i);
  await tabTo(page, button(page, "Save and close"), "\n");

  const id = await savedSkillId(page);
  const saved = (await me.get(`/skills/${id}`)).body;
  expect(saved).toMatchObject({
    slash_alias: "/lease",
    reference_files: [
      { path: "reference/playbook.md", content: "Never accept full repairing terms." },
    ],
    example_files: [{ path: "examples/office.md", content: "An illustrative review." }],
  });
  expect((await me.get(`/user-skills/${id}`)).body.owner_team_id).toBe(team);
  expect(parseSkill(saved.source).fields).toMatchObject({
    name: "lease-review",
    description: "Reviews an office lease for a tenant: rent, breaks and repairs.",
    tags: ["real-estate", "leases", "review"],
    triggerExamples: ["Check this lease", "Can we break early?", "Who repairs the roof?"],
    minimumInferenceTier: 3,
    inputs: [
      { name: "document", type: "document", required: true },
      { name: "renewal", type: "boolean", required: false },
      { name: "property_type", type: "enum", choices: ["office", "retail"], default: "office" },
    ],
  });
  expect(saved.content_yaml).toMatch(/^metadata:\n {2}office: "?North/m);
  expect(saved.content_md).toContain(
    "## Inputs\n\nWeigh the property type.\n\n## Workflow\n\nRead it against",
  );
});

test("undo and redo cross the two views", async ({ me, browseAs }) => {
  const skill = await me.newSkill({ source: NDA });
  const page = await browseAs(me);
  await page.goto(`/skills/${skill.id}/edit`);
  await byId(page, "wizard-display-name").fill("Renamed");
  await byId(page, "wizard-body").getByText("Apply it to a stand-alone").click();
  await page.keyboard.press("End");
  await page.keyboard.type("Always");

  await button(page, "Source").click();
  await sourceEditor(page).getByText("jurisdiction").click();
  await page.keyboard.press("End");
  await page.keyboard.type("a");
  await button(page, "Wizard").click();
  await expect(labelled(page, "Jurisdiction")).toHaveValue("usa");

  await labelled(page, "Category").press("ControlOrMeta+z");
  await expect(labelled(page, "Jurisdiction")).toHaveValue("us");
  await byId(page, "wizard-body").press("ControlOrMeta+z");
  await expect(byId(page, "wizard-body")).not.toContainText("Always");
  await button(page, "Source").click();
  await sourceEditor(page).press("ControlOrMeta+z");
  await expect(sourceEditor(page)).toContainText("title: Mutual NDA Check");
  await button(page, "Redo").click();

  await saveSkill(page);
  expect((await me.get(`/user-skills/${skill.id}`)).body.source).toBe(
    NDA.replace("Mutual NDA Check", "Renamed"),
  );
});

test("while the YAML is broken the wizard says where, and one click mends it", async ({
  me,
  browseAs,
}) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  await byId(page, "wizard-body").click();
  await paste(page, NDA.replace("Reviews a mutual", "Use when: a mutual"));
  await button(page, "Fill the fields").click();
  await expect(page.getByRole("heading", { name: "There is a mistake on line 3" })).toBeVisible();
  await expect(byId(page, "wizard-description")).toHaveCount(0);

  await button(page, "Put the value in quotation marks").click();
  await expect(byId(page, "wizard-description")).toHaveValue(/^Use when: a mutual/);
  await expect(labelled(page, "Example request 3")).toHaveValue(
    "what should I push back on in this NDA",
  );
});

test("saving an empty skill puts each error beside its field", async ({ me, browseAs }) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  await expect(byId(page, "wizard-description")).not.toHaveAttribute("aria-invalid");
  await byId(page, "wizard-display-name").fill("Named");
  await byId(page, "wizard-save").click();
  await expect(byId(page, "wizard-description")).toBeFocused();
  await expect(byId(page, "wizard-description")).toHaveAccessibleDescription(
    /Describe when to use this skill/,
  );

  await byId(page, "wizard-slash-alias").fill("My NDA");
  await button(page, "Use /my-nda").click();
  await expect(byId(page, "wizard-slash-alias")).toHaveValue("/my-nda");
  await labelled(page, "Checklist")
    .getByRole("button", { name: "States its jurisdiction" })
    .click();
  await expect(labelled(page, "Jurisdiction")).toBeFocused();
});

test("a template keeps the purpose, and a fork can be the start", async ({ me, browseAs }) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  await byId(page, "wizard-display-name").fill("Lease grid");
  await page.getByRole("button", { name: /^Table Ask/ }).click();
  await expect(labelled(page, "Column heading")).toHaveCount(3);
  await expect(byId(page, "wizard-display-name")).toHaveValue("Lease grid");

  await button(page, "Fork an existing skill").click();
  await button(page, "Fork Contract Snapshot").click();
  await expect(page.getByText("Forked from Contract Snapshot")).toBeVisible();
});

test("files are uploaded, renamed, edited, deleted and brought back", async ({ me, browseAs }) => {
  const skill = await me.newSkill({
    files: [{ path: "reference/old.md", content: "Old\r\nrule" }],
  });
  const page = await browseAs(me);
  await page.goto(`/skills/${skill.id}/edit`);
  async function upload(folder: string, files: Record<string, Buffer>) {
    // From disk, since Playwright takes seconds to hand a page a large buffer.
    const paths = Object.entries(files).map(([name, bytes]) => {
      writeFileSync(test.info().outputPath(name), bytes);
      return test.info().outputPath(name);
    });
    await page
      .getByRole("group", { name: folder })
      .locator("input[type=file]")
      .setInputFiles(paths);
  }

  const large = Buffer.alloc(10 * 2 ** 20, "\0\xFF");
  await upload("Other files", {
    "a.bin": large,
    "b.bin": large,
    "c.bin": Buffer.concat([large, large]),
  });
  await expect(page.getByText("c.bin was not added. A file can be at most 10 MiB.")).toBeVisible();
  await upload("Sent with every use", {
    "old.md": Buffer.from("\uFEFFClause § 2", "utf16le"),
    "scan.png": large,
  });
  await expect(
    page.getByText("scan.png was not added. A model can be given only text,"),
  ).toBeVisible();

  await button(page, "Rename reference/old.md").click();
  await labelled(page, "File name").fill("../old.md");
  await button(page, "Rename").click();
  await expect(labelled(page, "File name")).toHaveAttribute("aria-invalid", "true");
  await labelled(page, "File name").fill("references/new.md");
  await button(page, "Rename").click();
  await page.getByRole("button", { name: /^new.md/ }).click();
  await labelled(page, "File contents").pressSequentially("An ");
  await button(page, "Done").click();
  await button(page, "Delete assets/a.bin").click();
  await page.getByRole("listitem").filter({ hasText: "Deleted" }).getByText("Undo").click();

  await saveSkill(page);
  expect((await me.get(`/skills/${skill.id}`)).body).toMatchObject({
    files: [{ path: "assets/a.bin", size: large.length }, { path: "assets/b.bin" }, {}, {}],
    reference_files: [{ path: "reference/old-2.md", content: "Clause § 2" }],
    on_demand_contents: [{ path: "references/new.md", content: "An Old\r\nrule" }],
  });
});

test("Source completes, explains, searches, outlines and pastes cleanly", async ({
  me,
  browseAs,
}) => {
  const skill = await me.newSkill({
    source: NDA,
    files: [{ path: "references/states.md", content: "" }],
  });
  const page = await browseAs(me);
  await page.goto(`/skills/${skill.id}/edit`);
  await button(page, "Source").click();
  async function complete(typed: string, option: string) {
    await page.keyboard.type(typed);
    await expect(page.locator(".cm-tooltip-autocomplete-disabled")).toHaveCount(0);
    await page.getByRole("option", { name: option }).click();
  }

  // Until highlighting splits the line, a loose match is the whole line, whose middle is blank.
  const key = sourceEditor(page).getByText("output_format", { exact: true });
  await key.hover();
  await expect(page.locator(".cm-help")).not.toBeEmpty();
  await key.click();
  await page.keyboard.press("End");
  await complete("\nensem", "ensemble_verification");
  await complete("t", "true");

  await page.getByRole("tab", { name: "Outline" }).click();
  await button(labelled(page, "Outline").last(), "What this skill does not do").click();
  await expect(sourceEditor(page)).toBeFocused();
  await page.keyboard.press("ControlOrMeta+End");
  await complete("\nAs {{pers", "perspective");
  await complete(" see references/s", "references/states.md");
  await paste(
    page,
    "Fallbacks\nTwo years",
    "<h2>Fallbacks</h2><ul><li><b>Two</b>&nbsp;years</li></ul>",
  );
  await expect(sourceEditor(page)).toContainText("**Two**");
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("Fallbacks");
  await expect(page.locator(".cm-searchMatch")).toHaveCount(1);

  await saveSkill(page);
  const expected = NDA.replace("report\n", "report\n  ensemble_verification: true\n");
  expect((await me.get(`/user-skills/${skill.id}`)).body.source).toBe(
    `${expected}\nAs {{perspective}} see references/states.md\n\n## Fallbacks\n\n- **Two** years`,
  );
});

test("clumsy typing and clicking change only what was meant", async ({ me, browseAs }) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  async function typeInFront(label: string, first: string, inFront: string) {
    await labelled(page, label).pressSequentially(first);
    await page.keyboard.press("Home");
    await page.keyboard.type(inFront);
  }
  await labelled(page, "Name").fill("Clumsy");
  await labelled(page, "When to use it").fill("Tests a clumsy hand.");
  await typeInFront("Slash alias", "nda", "my-");

  await labelled(page, "Tags").pressSequentially("kept,ab");
  for (let held = 0; held < 5; held++) await page.keyboard.down("Backspace");
  await page.keyboard.up("Backspace");

  await button(page, "Add input").click();
  await typeInFront("Input name", "party", "Other ");
  await labelled(page, "Kind").selectOption("enum");
  await labelled(page, "Choices").pressSequentially("Example Widgets, Inc.\n");
  for (const kind of ["boolean", "enum"]) await labelled(page, "Kind").selectOption(kind);
  await page.getByRole("button", { name: /^Blank/ }).click();

  await labelled(page, "Name of the format").pressSequentially("table of authorities");
  await page.getByRole("heading", { name: "Output" }).click();
  await page.keyboard.press("ControlOrMeta+s");

  const { source, slash_alias } = (await me.get(`/user-skills/${await savedSkillId(page)}`)).body;
  expect({ slash_alias, ...parseSkill(source).fields }).toMatchObject({
    slash_alias: "/my-nda",
    tags: ["kept"],
    inputs: [{ name: "other_party", choices: ["Example Widgets, Inc."] }],
    outputFormat: "table of authorities",
  });
});

test("saved work, scripts and the settings for other tools are set in plain words", async ({
  me,
  browseAs,
}) => {
  const skill = await me.newSkill({ source: NDA });
  const page = await browseAs(me);
  await page.goto(`/skills/${skill.id}/edit`);
  await page.getByText("Saved work, scripts and more").click();
  await expect(page.getByText("need your operator to turn them on")).toBeVisible();

  await labelled(page, "Edition of its saved work").pressSequentially("1x2");
  await button(page, "Add script").click();
  await page.keyboard.type("Count");
  await expect(labelled(page, "Script name, without .py")).toHaveAccessibleDescription(
    /lower-case/,
  );
  await labelled(page, "Script name, without .py").fill("count");
  await labelled(page, "What the script does").fill("Counts clauses.");
  await labelled(page, "First written by").selectOption("A person");
  await labelled(page, "First written on").pressSequentially("2026-01-05");
  await labelled(page, "Last changed on").fill("2026-02-06");
  await button(page, "Add listed file").click();
  await page.keyboard.type("scripts/count.py");
  await labelled(page, "What it holds").selectOption("A program");

  await saveSkill(page);
  expect(parse((await me.get(`/skills/${skill.id}`)).body.content_yaml)).toMatchObject({
    lq_ai: {
      capabilities: {
        workspace_version: 12,
        scripts: [{ name: "count", description: "Counts clauses." }],
      },
    },
    source: "manual",
    created_at: "2026-01-05",
    updated_at: "2026-02-06",
    resources: [{ path: "scripts/count.py", type: "executable" }],
  });
});

test("the instructions box grows and shrinks, and typing keeps the cursor in view", async ({
  me,
  browseAs,
}) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  const scroller = page.locator(".cm-scroller");
  const height = async () => (await scroller.boundingBox())!.height;
  const lastLine = page.locator(".cm-line").last();
  await byId(page, "wizard-body").click();
  const emptyHeight = await height();

  await page.keyboard.type(`${"Line\n".repeat(40)}The end`);
  await expect(lastLine).toBeInViewport();
  expect(await height()).toBeGreaterThan(emptyHeight);
  await scroller.evaluate((element) => element.scrollTo(0, 0));
  await expect(lastLine).not.toBeInViewport();
  await page.keyboard.type(".");
  await expect(lastLine).toBeInViewport();

  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("Short");
  await expect.poll(height).toBe(emptyHeight);

  // Steps that were not painted during the typing are there again once the page moves.
  await expect(page.locator("#step-review")).not.toHaveCSS("clip-path", "none");
  await page.locator("#step-review").evaluate((element) => element.scrollIntoView());
  await expect(page.locator("section[style*=clip-path]")).toHaveCount(0);
});

test("a title in another script gets a short name that can be read", async ({ me, browseAs }) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  await byId(page, "wizard-display-name").fill("Проверка");
  await expect(labelled(page, "Short name")).toHaveValue("proverka");
  await byId(page, "wizard-display-name").fill("Проверка договора");
  await expect(labelled(page, "Short name")).toHaveValue("proverka-dogovora");
});
