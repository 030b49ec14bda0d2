import { setField } from "@/lib/core/skill-file/edit/set-field";
import { parseSkill } from "@/lib/core/skill-file/parse-skill";
import { formatCount } from "@/lib/core/skill-file/text";
import { CASE_FILES, freePath } from "@/lib/core/test-cases/case-draft";
import { EVALS_PATH } from "@/lib/core/test-cases/evals-file";
import { combine, contested, mapVersions, type Merge, type Versions } from "./merge";
import { mergeCases } from "./merge-cases";
import { mergeFileLists } from "./merge-file-lists";
import { mergeSource, proseOf } from "./merge-source";
import { mergeText, type Passages } from "./merge-text";

/** In bytes. Merely reading through longer files would hold up the server. */
const LONGEST_MERGED_FILE = 1_000_000;

/** Files with the same `key` have the same contents. */
interface KeyedFile {
  path: string;
  key: string;
  size: number;
}

export interface Folder<File> {
  source: string;
  files: File[];
}

/** Where the contents are kept: in a draft in the browser, or in the database. */
export interface FileStore<File> {
  /** Null for a file that is not text. */
  readText: (file: File) => Promise<string | null>;
  holdText: (path: string, text: string) => File;
  /** May work out `passagesOf` elsewhere, or leave it to be done here. */
  findPassages?: (texts: Versions<string>) => Promise<Passages | undefined>;
}

/** Merges two edits of a whole skill: SKILL.md by field and by word, and its files by path. */
export async function mergeFolder<File extends KeyedFile>(
  folders: Versions<Folder<File>>,
  store: FileStore<File>,
): Promise<Merge<Folder<File>>> {
  const files = mapVersions(folders, (folder) => folder.files);
  files.mine = await withOwnCaseDocuments(files, store);
  const lists = mergeFileLists(files);
  const certain = new Set([...lists.files, ...lists.contested].map(({ path }) => path));
  const removed = [...files.mine, ...files.theirs].filter(({ path }) => !certain.has(path));
  const merges: Merge<File[]>[] = [];
  for (const { path, ...versions } of lists.contested) {
    const asCases = path === EVALS_PATH && (await mergeCaseFile(versions, removed, store));
    merges.push(asCases || (await mergeFile(path, versions, store)));
  }
  const sources = mapVersions(folders, (folder) => folder.source);
  const text = mergeSource(sources, await store.findPassages?.(proseOf(sources)));
  const merged = combine(merges, (settled) => [...lists.files, ...settled.flat()]);
  return combine([text, merged], ([source, files]: [string, File[]]) => ({ source, files }));
}

/** A fork and its source each keep their own name and title, so neither is a change to pass on. */
export function withNamesOf(other: string, source: string): string {
  const { name, title } = parseSkill(other).fields;
  return setField(setField(source, "name", name), "title", title);
}

/** Two new cases may each bring a different document of the same name. Mine then moves aside. */
async function withOwnCaseDocuments<File extends KeyedFile>(
  { base, mine, theirs }: Versions<File[]>,
  store: FileStore<File>,
): Promise<File[]> {
  const clashes = mergeFileLists({ base, mine, theirs }).contested.filter(
    (clash) => clash.path.startsWith(CASE_FILES) && clash.path.endsWith(".txt") && !clash.base,
  );
  const myCases = mine.find(({ path }) => path === EVALS_PATH);
  let text = myCases && clashes.length > 0 ? await store.readText(myCases) : null;
  if (text === null) return mine;

  const taken = new Set([...mine, ...theirs].map(({ path }) => path.toLowerCase()));
  const moves = new Map<string, string>();
  for (const { path } of clashes.filter(({ path }) => text?.includes(JSON.stringify(path)))) {
    const free = freePath(path.slice(CASE_FILES.length), taken);
    moves.set(path, free);
    text = text.replaceAll(JSON.stringify(path), JSON.stringify(free));
  }
  const cases = store.holdText(EVALS_PATH, text);
  return mine.map((file) =>
    file === myCases ? cases : { ...file, path: moves.get(file.path) ?? file.path },
  );
}

/** A case that one side removed, and that is kept after all, gets its documents back. */
async function mergeCaseFile<File extends KeyedFile>(
  versions: Partial<Versions<File>>,
  removed: File[],
  store: FileStore<File>,
): Promise<Merge<File[]> | null> {
  const texts = await textsOf(versions, store);
  const isRead = (side: keyof typeof texts): boolean => !versions[side] || texts[side] !== null;
  const cases = isRead("base") && isRead("mine") && isRead("theirs") ? mergeCases(texts) : null;
  if (!cases) return null;
  return combine([cases], ([{ text, paths }]) => [
    store.holdText(EVALS_PATH, text),
    ...removed.filter(({ path }) => paths.includes(path)),
  ]);
}

/** Null for a version that is absent, too long or not text. */
async function textsOf<File extends KeyedFile>(
  { base, mine, theirs }: Partial<Versions<File>>,
  store: FileStore<File>,
): Promise<Versions<string | null>> {
  const textOf = async (file?: File): Promise<string | null> =>
    file && file.size <= LONGEST_MERGED_FILE ? store.readText(file) : null;
  return { base: await textOf(base), mine: await textOf(mine), theirs: await textOf(theirs) };
}

/** Text on both sides merges like the instructions. Otherwise one whole side must be chosen. */
async function mergeFile<File extends KeyedFile>(
  path: string,
  versions: Partial<Versions<File>>,
  store: FileStore<File>,
): Promise<Merge<File[]>> {
  const { base, mine, theirs } = await textsOf(versions, store);
  if (mine !== null && theirs !== null) {
    const texts = { base: base ?? "", mine, theirs };
    const text = mergeText(texts, () => path, await store.findPassages?.(texts));
    return combine([text], ([merged]: [string]) => [store.holdText(path, merged)]);
  }

  const describe = (file?: File): string =>
    file ? `Keep the changed file (${formatCount(file.size)} bytes)` : "Delete the file";
  const listed = (file?: File): File[] => (file ? [file] : []);
  return contested(
    { label: path, base: "", mine: describe(versions.mine), theirs: describe(versions.theirs) },
    { mine: listed(versions.mine), theirs: listed(versions.theirs) },
  );
}
