import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { LIMITS } from "@/lib/core/skill-file";

export interface TreeEntry {
  name: string;
  /** "other" is a link, a device or a submodule. */
  kind: "folder" | "file" | "other";
}

/** Where a library's files are. Paths are relative to it, and "" is its root. */
export interface LibraryTree {
  /** A folder, as its operator would know it. */
  describe: (folder: string) => string;
  list: (folder: string) => Promise<TreeEntry[]>;
  /** Null for a file that is larger than a skill may hold. */
  read: (file: string) => Promise<Uint8Array | null>;
}

export function diskTree(root: string): LibraryTree {
  const onDisk = (relative: string): string => path.join(root, relative);
  return {
    describe: onDisk,
    async list(folder) {
      const entries = await readdir(onDisk(folder), { withFileTypes: true });
      return entries.map((entry) => ({
        name: entry.name,
        kind: entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "other",
      }));
    },
    async read(file) {
      return (await stat(onDisk(file))).size > LIMITS.fileBytes ? null : readFile(onDisk(file));
    },
  };
}
