import { expect, type Page } from "@playwright/test";
import { button, byId, labelled } from "./page-helpers";

export const WRITTEN_AS_IN_WORD = `## Positions

Act for the **tenant only** and follow [our policy](https://example.com/policy).

1. Term
   - 1.1 Length
     - (a) Five years
       - (i) With a break
   - 1.2 Renewal
2. Rent

| Clause | Preferred | Walk away |
| --- | --- | --- |
| Rent | Fixed<br>for *two* years | Above market |
| Repair | Inside only | Structure |
| Notice |  |  |

Say what is missing.`;

/** Types words, and presses each key that is named in square brackets. */
export async function keys(page: Page, script: string) {
  for (const [, key, words] of script.matchAll(/\[([\w+]+)\]|(\[|[^[]+)/g)) {
    if (key) await page.keyboard.press(key.replace("Ctrl", "ControlOrMeta"));
    else await page.keyboard.type(words!);
  }
}

export async function choose(page: Page, menu: string | RegExp, item: string) {
  await page.getByRole("toolbar").getByRole("button", { name: menu }).click();
  await page.getByRole("menu").getByText(item, { exact: true }).click();
  await expect(page.getByRole("menu")).toHaveCount(0);
  await expect(page.locator(".cm-content:focus")).toHaveCount(1);
}

/** Writes `WRITTEN_AS_IN_WORD` in an empty instructions box, and fails if a mark is ever on show. */
export async function writeAsInWord(page: Page) {
  const box = byId(page, "wizard-body");
  await box.click();
  await box.evaluate((element) => {
    new MutationObserver(() => {
      if (/[*#|`\\[\]<>]|--/.test(element.textContent))
        document.body.dataset.seen = element.textContent;
    }).observe(element, { subtree: true, childList: true, characterData: true });
  });

  await choose(page, /^Style/, "Heading");
  await keys(page, "Positions[Enter]Act for the [Ctrl+b]tenant only[Ctrl+b] and follow [Ctrl+k]");
  await labelled(page, "Address").fill("example.com/policy");
  await labelled(page, "Text to show").fill("our policy");
  await button(page, "Add link").click();
  await expect(box).toBeFocused();
  await keys(
    page,
    ".[Enter]1. Term[Enter][Tab]Length[Enter][Tab]Five years[Enter][Tab]With a break",
  );
  await keys(page, "[Enter][Shift+Tab][Shift+Tab]Renewal[Enter][Enter]Rent[Enter][Enter]");
  await choose(page, "Table", "Insert table");
  await keys(page, "Clause[Tab]Preferred[Tab]Walk away[Tab]");
  await keys(page, "Rent[Tab]Fixed[Enter]for [Ctrl+i]two[Ctrl+i] years[Tab]Above market[Tab]");
  await keys(
    page,
    "Repair[Tab]Inside only[Tab]Structure[Tab]Notice[ArrowDown]Say what is missing.",
  );
  expect(await page.locator("body").getAttribute("data-seen")).toBeNull();
}
