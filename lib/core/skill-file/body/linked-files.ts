import { fileRole } from "../file-paths";
import { groupBy } from "../group-by";

/** How other tools' skills spell their own folder before a path. */
export const OWN_FOLDER = /\$\{CLAUDE_SKILL_DIR\}\/?|\{baseDir\}\/?/gu;

/** A path with spaces in it has something around it. */
const ENCLOSED = [
  /(?<=\]\()[^()\n]+/g,
  /(?<=`)[^`\n]+(?=`)/g,
  /(?<=["“<*[])[^"“”<>*[\]\n]+(?=["”>*\]])/g,
];

/** The second is for languages that put no space between a path and the next word. */
const BARE = [/[\p{L}\p{M}\p{N}_./\\%&+-]+/gu, /[\w./-]+/g];

/** Naming one of these folders is no request to read all of it. */
const NAMED_ONE_BY_ONE = /^(?:examples|scripts)\//;

/**
 * The files of a skill that a text names, by a link, by their path or by their folder's. `within`
 * is the file that the text is from. Test cases are never among them: they hold the answers.
 */
export function linkedFiles(text: string, paths: readonly string[], within = "SKILL.md"): string[] {
  const candidates = paths.filter((path) => fileRole(path) !== "test");
  if (candidates.length === 0) return [];

  const here = within.slice(0, within.lastIndexOf("/") + 1);
  const mentioned = new Set(
    mentionsIn(text).flatMap((mention) => [resolved(mention), resolved(here + mention)]),
  );
  return candidates.filter((path) => {
    const folders = NAMED_ONE_BY_ONE.test(path) ? [] : foldersOf(path);
    return [path, ...folders].some((name) => mentioned.has(resolved(name)));
  });
}

/** The one path that a model means, which may spell it as a link does. */
export function pathMeant(written: string, paths: readonly string[]): string | undefined {
  if (paths.includes(written)) return written;
  return groupBy(paths, resolved).get(resolved(decoded(written)))?.[0];
}

function mentionsIn(text: string): string[] {
  const plain = text.replace(OWN_FOLDER, "./");
  const all = (patterns: RegExp[]): string[] =>
    patterns.flatMap((one) => [...new Set(plain.match(one))]);
  // A file called "notes" is not named by the word.
  const bare = all(BARE).filter((word) => /\.[^.]|\//.test(word));
  const enclosed = all(ENCLOSED).flatMap((inner) => [inner, inner.split(/#| "/, 1)[0] ?? ""]);
  // A link to a heading leaves nothing, which would stand for the whole of the file's own folder.
  return [...new Set([...bare, ...enclosed])]
    .map((mention) => decoded(mention.trim()).replace(/(?<!\.)\.+$/, ""))
    .filter((mention) => mention !== "");
}

function foldersOf(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
}

/** Without `.` and `..`, and in one case: skills are written on systems that ignore it. */
function resolved(path: string): string {
  const segments: string[] = [];
  for (const segment of path.normalize("NFC").toLowerCase().split(/[/\\]/)) {
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else if (segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

export function decoded(target: string): string {
  if (!target.includes("%")) return target;
  try {
    return decodeURIComponent(target);
  } catch {
    // A % that starts no escape is part of the name.
    return target;
  }
}
