import { blockScalar, doubleQuoted, inlineScalar } from "../yaml/scalars";
import type { TextMap } from "./format";

const INDENT = "  ";

/** The lines of a map, in the small part of YAML that the reference validator reads. */
export function printStrictYaml(map: TextMap): string[] {
  return [...map].flatMap(([key, value]) => {
    const head = `${printLine(key)}:`;
    if (typeof value !== "string") {
      return [head, ...printStrictYaml(value).map((line) => line && INDENT + line)];
    }
    const [first, ...rest] = printText(value);
    return [`${head} ${first}`, ...rest];
  });
}

function printText(text: string): string[] {
  const block = text.includes("---") ? null : blockScalar(text);
  return block ?? [printLine(text)];
}

/** The validator ends the frontmatter at any `---`, even in the middle of a line. */
function printLine(text: string): string {
  if (!text.includes("---")) return inlineScalar(text, false);
  return doubleQuoted(text).replaceAll("---", "--\\u002d");
}
