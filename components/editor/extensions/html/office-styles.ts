import type { Root } from "hast";
import { visit } from "unist-util-visit";
import { isTag, textOf } from "./elements";

const COMMENTS = /<!--|-->|\/\*[^*]*\*\//g;
/** What a mail hides on a phone or in print was in sight when it was copied. */
const MEDIA_RULES = /@media[^{}]*\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}/g;

/**
 * Copies each element's named style into its `style`. Word and Excel keep bold, hidden text and a
 * clause's depth in a style sheet, whose selectors are only ever `h2`, `.xl65` or `p.Level2`.
 */
export function inlineOfficeStyles(page: Root): void {
  const styles = stylesIn(page);
  visit(page, "element", ({ tagName, properties }) => {
    const classes = Array.isArray(properties.className) ? properties.className : [];
    const selectors = [tagName, ...classes.flatMap((name) => [`.${name}`, `${tagName}.${name}`])];
    const named = selectors.flatMap((selector) => styles.get(selector) ?? []);
    if (named.length > 0) properties.style = [...named, properties.style ?? ""].join(";");
  });
}

function stylesIn(page: Root): Map<string, string> {
  const styles = new Map<string, string>();
  visit(page, "element", (sheet) => {
    if (!isTag(sheet, "style")) return;
    const css = textOf(sheet).replace(COMMENTS, "").replace(MEDIA_RULES, "");
    for (const rule of css.split("}")) {
      const [selectors = "", declarations = ""] = rule.split("{");
      for (const selector of selectors.split(",")) styles.set(selector.trim(), declarations);
    }
  });
  return styles;
}
