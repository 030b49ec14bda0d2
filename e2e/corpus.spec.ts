import { expect } from "@playwright/test";
import { lintSkill, parseSkill, setField } from "@/lib/core/skill-file";
import { CORPUS_FOLDER, corpusSkills } from "@/test/corpus";
import { test } from "./support/fixtures";
import { byId, saveSkill } from "./support/page-helpers";

/** Unit tests cover every skill. A browser takes seconds for each, so it is given a sample. */
const SAMPLE_EVERY = Number(process.env.DESKBOOK_CORPUS_SAMPLE ?? 75);

test("the wizard changes nothing in a published skill but what is typed", async ({
  me,
  browseAs,
}) => {
  test.skip(!CORPUS_FOLDER, "a corpus in DESKBOOK_CORPUS");
  test.setTimeout(0);
  const storable = corpusSkills().filter(({ source }) =>
    lintSkill(parseSkill(source)).every(({ severity }) => severity !== "error"),
  );
  const page = await browseAs(me);

  for (const { id: name, source } of storable.filter((_, index) => index % SAMPLE_EVERY === 0)) {
    const { id } = await me.newSkill({ source });
    const stored = async () => (await me.get(`/user-skills/${id}`)).body;
    await page.goto(`/skills/${id}/edit`);
    await saveSkill(page);
    expect(await stored(), name).toMatchObject({ source, revision: 1 });

    await page.getByRole("link", { name: "Edit", exact: true }).click();
    await byId(page, "wizard-description").fill("Changed: twice over.");
    await saveSkill(page);
    expect((await stored()).source, name).toBe(
      setField(source, "description", "Changed: twice over."),
    );
    await me.must("DELETE", `/user-skills/${id}`);
  }
});
