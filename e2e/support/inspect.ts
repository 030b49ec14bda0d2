import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { button } from "./page-helpers";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Describing every element that passes takes axe longer than the checks do. */
const ONLY_FAULTS = { resultTypes: ["violations" as const] };

const LOOKS = [
  { colorScheme: "light", width: 1360, audited: true },
  { colorScheme: "dark", width: 1360, audited: false },
  { colorScheme: "light", width: 375, audited: false },
  { colorScheme: "dark", width: 375, audited: true },
] as const;

/**
 * Checks a screen, or one part of it, with axe in each look. With DESKBOOK_SCREENSHOTS set to a
 * folder, it is also saved.
 */
export async function inspect(page: Page, name: string, part?: string) {
  // Next.js streams a title apart from its page, so it can arrive a moment later.
  await expect(page).toHaveTitle(/Deskbook/);
  const folder = process.env.DESKBOOK_SCREENSHOTS;
  for (const { colorScheme, width, audited } of LOOKS) {
    if (!audited && !folder) continue;
    const look = `${name}-${colorScheme}-${width}`;
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 860 });
    if (part) await page.locator(part).evaluate((element) => element.scrollIntoView());
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    if (folder) await page.screenshot({ path: path.join(folder, `${look}.png`) });
    if (!audited) continue;

    // Sending axe's source again to a page that has it would take as long as the checks do.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
    // Legacy mode skips a second page that only matters to sites with frames.
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().include(part ?? "html");
    const { violations } = await axe.options(ONLY_FAULTS).withTags(WCAG_22_AA).analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]),
        look,
      )
      .toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), look)
      .toBeLessThanOrEqual(width);
  }
  await page.setViewportSize({ width: 1360, height: 860 });
}

export async function visit(page: Page, name: string, url: string) {
  await page.goto(url);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await inspect(page, name);
}

export async function inspectDialog(page: Page, name: string, opener: string) {
  await button(page, opener).first().click();
  await expect(page.getByRole("dialog")).not.toContainText("Loading");
  await inspect(page, name);
  await button(page, "Close").click();
}
