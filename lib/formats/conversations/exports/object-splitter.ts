/**
 * Cuts JSON text, as it arrives, into its outermost objects, for `JSON.parse` to read one by one.
 * That is many times faster than a streaming parser written in JavaScript.
 */
export class ObjectSplitter {
  private depth = 0;
  private inString = false;
  private escaped = false;
  private unfinished = "";

  get isInsideObject(): boolean {
    return this.depth > 0;
  }

  /** The objects that end in this chunk. */
  *split(chunk: string): Generator<string> {
    let start = 0;
    for (let at = 0; at < chunk.length; at += 1) {
      const character = chunk[at];
      if (this.escaped) this.escaped = false;
      else if (character === '"') this.inString = !this.inString;
      else if (this.inString) this.escaped = character === "\\";
      else if (character === "{") {
        if (this.depth === 0) start = at;
        this.depth += 1;
      } else if (character === "}" && this.depth > 0) {
        this.depth -= 1;
        if (this.depth > 0) continue;
        yield this.unfinished + chunk.slice(start, at + 1);
        this.unfinished = "";
      }
    }
    if (this.depth > 0) this.unfinished += chunk.slice(start);
  }
}
