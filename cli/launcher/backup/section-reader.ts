import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip, type Gunzip } from "node:zlib";
import { SECTION_END } from "./manifest";

/** Reads a backup's sections in order, holding one chunk at a time. */
export class SectionReader {
  private readonly stream: Gunzip;
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(
    file: string,
    private readonly signal: AbortSignal,
  ) {
    // A failure destroys the last stream too, and so reaches whoever is reading it.
    this.stream = pipeline(createReadStream(file), createGunzip({ chunkSize: 2 ** 16 }), () => {});
    this.chunks = this.stream[Symbol.asyncIterator]();
  }

  async *section(): AsyncGenerator<Buffer> {
    while (await this.fill()) {
      const chunk = this.unread;
      const end = chunk.indexOf(SECTION_END);
      this.unread = chunk.subarray(end < 0 ? chunk.length : end + 1);
      if (end !== 0) yield end < 0 ? chunk : chunk.subarray(0, end);
      if (end >= 0) return;
    }
    throw new Error("It ends too early.");
  }

  async skipSection(): Promise<void> {
    const section = this.section();
    while (!(await section.next()).done);
  }

  /** Gzip checks its checksum only here. */
  async expectEnd(): Promise<void> {
    if (await this.fill()) throw new Error("It goes on after its last table.");
  }

  close(): void {
    this.stream.destroy();
  }

  private async fill(): Promise<boolean> {
    this.signal.throwIfAborted();
    if (this.unread.length === 0) this.unread = (await this.chunks.next()).value ?? this.unread;
    return this.unread.length > 0;
  }
}
