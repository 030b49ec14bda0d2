import { decoded } from "../body/linked-files";
import { replaceWith, warning } from "../diagnostics";
import { groupBy } from "../group-by";
import { type Line, quoted } from "../text";
import type { Diagnostic, TextRange } from "../types";
import type { LintContext } from "./context";

const CODE_SPAN = /`[^`]*`/g;
const LINK_TARGET =
  /(?<=\]\()[^\s()<>[\]]+(?=[\s)])|(?<=\]\(<)[^<>]+(?=>)|(?<=^\[[^\]^]{1,80}\]: )\S+$/g;
/** A path in one of the conventional folders, mentioned without a link. */
const MENTIONED_PATH =
  /(?<=^|[\s`("“*])(?:\.\/)?(?:references?|examples|evals|scripts|assets)\/[^\s`()"”,;:|，。）]+/g;
/** An address elsewhere, or a pattern such as `references/<state>.md` that stands for many files. */
const NOT_ONE_OF_OUR_FILES = /^(?:[a-z][a-z\d+.-]*:|[/#~]|www\.)|[<>{}[\]*$…]|\.\.\./i;

interface Mention {
  path: string;
  range: TextRange;
}

export function* checkLinks({ files, outline }: LintContext): Generator<Diagnostic> {
  if (!files) return;
  const paths = new Set(["SKILL.md", ...files.map(({ path }) => path.normalize("NFC"))]);
  const namesakes = groupBy(paths, fileName);
  for (const line of outline.prose) {
    for (const { path, range } of mentionsIn(line)) {
      if (paths.has(path)) continue;
      const message = `This skill has no file called ${quoted(path)}. Add the file, or correct the name.`;
      const [only, another] = namesakes.get(fileName(path)) ?? [];
      // A path that leaves the folder means another skill's file, whatever it is called.
      const isClear =
        !path.startsWith("../") &&
        only !== undefined &&
        another === undefined &&
        /^[\p{L}\d/._-]+$/u.test(only);
      const fix = isClear ? replaceWith(`Change to ${only}`, range, only) : undefined;
      yield warning("missing_file", "body", range, message, fix);
    }
  }
}

function* mentionsIn(line: Line): Generator<Mention> {
  if (!line.text.includes("/") && !line.text.includes("]")) return;
  // A link in backticks is an example of markdown, and a path inside a link is only its label.
  const links = [...blankOut(line.text, CODE_SPAN).matchAll(LINK_TARGET)];
  const outsideLinks = blankOut(line.text, /\[[^[\]]*\]\([^()]*\)|^\[[^\]]*\]: \S+$/g);
  for (const match of [...links, ...outsideLinks.matchAll(MENTIONED_PATH)]) {
    const written = /^[^#?]{1,512}\.[a-z][a-z\d]{0,7}(?=[#?]|[.*!]*$)/i.exec(match[0])?.[0];
    if (!written || NOT_ONE_OF_OUR_FILES.test(written)) continue;
    const from = line.from + match.index;
    const path = decoded(written).replace(/^\.\//, "").normalize("NFC");
    yield { path, range: { from, to: from + written.length } };
  }
}

function blankOut(text: string, pattern: RegExp): string {
  return text.replace(pattern, (match) => " ".repeat(match.length));
}

function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).toLowerCase();
}
