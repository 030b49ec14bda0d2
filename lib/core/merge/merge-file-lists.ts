import { mapVersions, prevailingSide, type Versions } from "./merge";

interface FileListMerge<F> {
  /** In order of path, without the contested ones. */
  files: F[];
  /** Paths that both sides changed in different ways. A version that lacks the file is absent. */
  contested: { path: string; base?: F; mine?: F; theirs?: F }[];
}

/** Merges by path. Files with the same `key` have the same contents. */
export function mergeFileLists<F extends { path: string; key: string }>(
  lists: Versions<F[]>,
): FileListMerge<F> {
  const byPath = mapVersions(lists, (files) => new Map(files.map((file) => [file.path, file])));
  const paths = new Set([...byPath.mine.keys(), ...byPath.theirs.keys()]);

  const result: FileListMerge<F> = { files: [], contested: [] };
  for (const path of [...paths].sort()) {
    const versions = mapVersions(byPath, (files) => files.get(path));
    const side = prevailingSide(mapVersions(versions, (file) => file?.key));
    const file = side && versions[side];
    if (file) result.files.push(file);
    else if (!side) result.contested.push({ path, ...versions });
  }
  return result;
}
