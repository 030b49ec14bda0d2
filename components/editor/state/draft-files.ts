import { validate as isUuid } from "uuid";
import type { Batch } from "@/components/autosave/autosaver";
import { randomId } from "@/components/ui/random-id";
import { Store } from "@/components/ui/store";
import type { DraftFile } from "@/lib/features/library/drafts/draft";
import type { DraftSave } from "@/lib/features/library/drafts/save-draft";
import type { EncodedContent } from "@/lib/features/library/skills/files";

/** With the text of the SKILL.md, this stays within the size limit of a server action. */
const BATCH_LENGTH = 7_000_000;

type FileBatch = Batch<Pick<DraftSave, "files" | "contents">>;

/** The files beside SKILL.md. Contents are fetched when opened, and sent when changed. */
export class DraftFiles {
  readonly list: Store<DraftFile[]>;
  private readonly known = new Map<string, EncodedContent>();
  private readonly unsent = new Map<string, EncodedContent>();
  private readonly neverSent = new Set<string>();

  constructor(
    files: DraftFile[],
    private readonly fetchContent: (key: string) => Promise<EncodedContent>,
  ) {
    this.list = new Store(files);
  }

  async read({ key }: DraftFile): Promise<EncodedContent> {
    return this.known.get(key) ?? this.fetchContent(key);
  }

  /** Adds the file, or replaces the one at that path. */
  write(path: string, content: EncodedContent): void {
    const files = this.list.get();
    const existing = files.find((file) => file.path === path);
    const file = this.hold(path, content, existing?.key);
    this.list.set(
      existing ? files.map((other) => (other === existing ? file : other)) : [...files, file],
    );
  }

  /** Takes in content without listing it. Only a key made here is reused: others name fixed bytes. */
  hold(path: string, content: EncodedContent, previousKey = ""): DraftFile {
    const key = this.known.has(previousKey) ? previousKey : randomId();
    if (key !== previousKey) this.neverSent.add(key);
    this.known.set(key, content);
    this.unsent.set(key, content);
    return { path, key, size: byteLength(content) };
  }

  rename(from: string, to: string): void {
    this.list.set(
      this.list.get().map((file) => (file.path === from ? { ...file, path: to } : file)),
    );
  }

  /** Returns the function that puts the file back. */
  remove(file: DraftFile): () => void {
    this.list.set(this.list.get().filter((other) => other !== file));
    return () => this.list.set([...this.list.get(), file]);
  }

  /** Leaves only the files whose contents the draft itself holds. */
  dropInherited(): void {
    this.list.set(this.list.get().filter(({ key }) => isUuid(key)));
  }

  /** As much unsent content as one request can carry, and the files that the server will then have. */
  nextBatch(limit = BATCH_LENGTH): FileBatch {
    const batch = new Map<string, EncodedContent>();
    let length = 0;
    for (const [key, content] of this.unsent) {
      length += content.content.length;
      if (batch.size > 0 && length > limit) break;
      batch.set(key, content);
    }
    const files = this.list.get().filter(({ key }) => batch.has(key) || !this.neverSent.has(key));
    return {
      content: { files, contents: [...batch].map(([key, content]) => ({ key, ...content })) },
      isPartial: batch.size < this.unsent.size,
      acknowledge: () =>
        batch.forEach((content, key) => {
          this.neverSent.delete(key);
          if (this.unsent.get(key) === content) this.unsent.delete(key);
        }),
    };
  }
}

function byteLength({ content, encoding }: EncodedContent): number {
  if (encoding === "utf-8") return new TextEncoder().encode(content).length;
  return Math.floor((content.replace(/=+$/, "").length * 3) / 4);
}
