import { posix } from "node:path";
import { LIMITS, parseSkill, slugify } from "@/lib/core/skill-file";
import { checkContent, type CheckedContent } from "@/lib/features/library/skills/content";
import { newFile, type SkillFile } from "@/lib/features/library/skills/files";
import { asText } from "@/lib/formats/plain-text/utf8";
import type { LibraryTree, TreeEntry } from "./library-tree";

type LibraryEntry =
  | { folder: string; content: CheckedContent }
  | { folder: string; problem: string; possibleNames: string[] };

/** Each folder that holds a SKILL.md, read and checked. */
export async function* readLibraryFolder(tree: LibraryTree, at = ""): AsyncGenerator<LibraryEntry> {
  const entries = await visibleEntries(tree, at);
  if (entries.some((entry) => entry.name === "SKILL.md")) {
    const folder = tree.describe(at);
    yield await readSkillFolder(tree, at).then(
      (content) => ({ folder, content }),
      async (error: Error) => ({
        folder,
        problem: error.message,
        possibleNames: await possibleNames(tree, at),
      }),
    );
    return;
  }
  for (const { name, kind } of entries) {
    if (kind === "folder") yield* readLibraryFolder(tree, posix.join(at, name));
  }
}

async function readSkillFolder(tree: LibraryTree, folder: string): Promise<CheckedContent> {
  const files: SkillFile[] = [];
  let size = 0;
  for await (const file of filesUnder(tree, folder, "")) {
    size += file.size;
    // Well past the limits, which the linter explains, nothing more is read into memory.
    if (files.push(file) > 2 * LIMITS.files || size > 2 * LIMITS.totalFileBytes) {
      throw new Error("It has far too many files, or they are far too large.");
    }
  }
  const bytes = files.find((file) => file.path === "SKILL.md")?.bytes;
  const source = bytes && asText(bytes);
  if (source === undefined) throw new Error("SKILL.md is not UTF-8 text. Save it as UTF-8.");
  return checkContent({ source, files: files.filter((file) => file.path !== "SKILL.md") });
}

/** A skill is usually named after its folder, but need not be. */
async function possibleNames(tree: LibraryTree, folder: string): Promise<string[]> {
  const bytes = await tree.read(posix.join(folder, "SKILL.md")).catch(() => null);
  const source = Buffer.from(bytes ?? []).toString();
  // Broken YAML hides the name from the parser, but not from a reader.
  const spelt = /^name:(.*)$/m.exec(source)?.[1] ?? "";
  return [posix.basename(tree.describe(folder)), slugify(parseSkill(source).fields.name || spelt)];
}

async function* filesUnder(
  tree: LibraryTree,
  skill: string,
  at: string,
): AsyncGenerator<SkillFile> {
  for (const { name, kind } of await visibleEntries(tree, posix.join(skill, at))) {
    const inSkill = posix.join(at, name);
    if (kind === "folder") {
      yield* filesUnder(tree, skill, inSkill);
      continue;
    }
    // A link could publish any file on the server to everyone.
    if (kind === "other")
      throw new Error(`${inSkill} is a link or a device, not an ordinary file.`);
    const bytes = await tree.read(posix.join(skill, inSkill));
    if (!bytes) throw new Error(`${inSkill} is larger than ${LIMITS.fileBytes / 2 ** 20} MiB.`);
    yield newFile(inSkill, bytes);
  }
}

async function visibleEntries(tree: LibraryTree, folder: string): Promise<TreeEntry[]> {
  return (await tree.list(folder))
    .filter((entry) => !entry.name.startsWith("."))
    .sort((a, b) => a.name.localeCompare(b.name));
}
