import { setField } from "../edit/set-field";
import { parseSkill } from "../parse-skill";
import { formatCount } from "../text";
import { combine, contested, type Merge, type Versions } from "./merge";
import { mergeFileLists } from "./merge-file-lists";
import { mergeSource } from "./merge-source";
import { mergeText } from "./merge-text";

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
}

/** Merges two edits of a whole skill: SKILL.md by field and by word, and its files by path. */
export async function mergeFolder<File extends KeyedFile>(
  { base, mine, theirs }: Versions<Folder<File>>,
  store: FileStore<File>,
): Promise<Merge<Folder<File>>> {
  const lists = mergeFileLists(base.files, mine.files, theirs.files);
  const merges: Merge<File[]>[] = [];
  for (const { path, ...versions } of lists.contested) {
    merges.push(await mergeFile(path, versions, store));
  }
  const text = mergeSource(base.source, mine.source, theirs.source);
  const files = combine(merges, (settled) => [...lists.files, ...settled.flat()]);
  return combine([text, files], ([source, files]: [string, File[]]) => ({ source, files }));
}

/** A fork and its source each keep their own name and title, so neither is a change to pass on. */
export function withNamesOf(other: string, source: string): string {
  const { name, title } = parseSkill(other).fields;
  return setField(setField(source, "name", name), "title", title);
}

/** Text on both sides merges like the instructions. Otherwise one whole side must be chosen. */
async function mergeFile<File extends KeyedFile>(
  path: string,
  versions: Partial<Versions<File>>,
  store: FileStore<File>,
): Promise<Merge<File[]>> {
  const textOf = async (file?: File): Promise<string | null> =>
    file ? store.readText(file) : null;
  const [mine, theirs] = [await textOf(versions.mine), await textOf(versions.theirs)];
  if (mine !== null && theirs !== null) {
    const text = mergeText((await textOf(versions.base)) ?? "", mine, theirs, path);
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
