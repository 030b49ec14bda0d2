import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";

export const NDA = readFileSync("test/fixtures/nda-skill.md", "utf8");

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function link(within: Page | Locator, name: string): Locator {
  return within.getByRole("link", { name, exact: true });
}

export function labelled(within: Page | Locator, label: string): Locator {
  return within.getByLabel(label, { exact: true });
}

export function byId(page: Page, testId: string): Locator {
  return page.getByTestId(`lq-ai-${testId}`);
}

export function sourceEditor(page: Page): Locator {
  return labelled(page, "SKILL.md source");
}

/** Through the real clipboard, into whatever has the focus. */
export async function paste(page: Page, text: string, html?: string): Promise<void> {
  await page.evaluate((flavours) => navigator.clipboard.write([new ClipboardItem(flavours)]), {
    "text/plain": text,
    ...(html && { "text/html": html }),
  });
  await page.keyboard.press("ControlOrMeta+v");
}

/** Saves from the editor, and returns the skill's id. */
export async function saveSkill(page: Page): Promise<string> {
  await byId(page, "wizard-save").click();
  return savedSkillId(page);
}

export async function savedSkillId(page: Page): Promise<string> {
  await expect(page).toHaveURL(/\/skills\/[0-9a-f-]{36}$/);
  return page.url().split("/").at(-1)!;
}

/** With the first Attach button, in a chat or in Try it. */
export function attach(page: Page, files: Record<string, Buffer>): Promise<void> {
  return chooseFiles(page, files, "Attach");
}

export async function chooseFiles(
  page: Page,
  files: Record<string, Buffer>,
  opener = "Choose files",
): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, opener).first().click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "" })),
  );
}
