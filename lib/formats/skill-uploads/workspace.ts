import { randomUUID } from "node:crypto";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { makeTemporaryFolder } from "@/lib/server/temporary-folders";
import { Budget } from "./budget";
import type { SourceFile } from "./files/source-file";

/** What one import holds until it is closed: its budget, open archives and temporary files. */
export class Workspace {
  readonly budget = new Budget();
  private readonly archives: { close(): void }[] = [];
  private folder: string | undefined;

  keepOpen(archive: { close(): void }): void {
    this.archives.push(archive);
    this.budget.spend("archives", 1);
  }

  /** A zip is read by seeking, so one that lies in another is first copied to a temporary file. */
  async diskPathOf(file: SourceFile): Promise<string> {
    if (file.diskPath !== undefined) return file.diskPath;
    this.folder ??= await makeTemporaryFolder("unpacked");
    const copy = path.join(this.folder, randomUUID());
    await writeFile(copy, file.chunks());
    return copy;
  }

  async close(): Promise<void> {
    for (const archive of this.archives) archive.close();
    if (this.folder) await rm(this.folder, { recursive: true, force: true });
  }
}
