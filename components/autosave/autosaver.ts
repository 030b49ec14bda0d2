import { randomId } from "@/components/ui/random-id";
import { Store } from "@/components/ui/store";
import type { Problem } from "@/lib/core/problem";
import type { Action } from "@/lib/server/operation/action";

const PAUSE_MS = 800;
/** Someone who never pauses is still saved this often. */
const LONGEST_WAIT_MS = 10_000;
const RETRY_MS = 3000;
/** A connection can die without an error, and leave a request waiting for minutes. */
const PATIENCE_MS = 4000;

export type AutosaveStatus = "untouched" | "saving" | "saved" | Problem;

export interface DraftIdentity {
  draft_id: string;
  version: number;
}

export type AutosaveRequest<Content> = Content & DraftIdentity & { writer: string };

/** As much unsaved work as one request can carry. */
export interface Batch<Content> {
  content: Content;
  /** More is waiting. */
  isPartial?: boolean;
  /** Called when the server has it. */
  acknowledge?: () => void;
}

/** Keeps the server's draft up with an editor, one request at a time, retrying until it is. */
export class Autosaver<Content> {
  readonly status: Store<AutosaveStatus>;
  readonly draft: Store<DraftIdentity>;
  /** From a request that fails or hangs, until the server has everything. */
  readonly stranded = new Store(false);
  readonly edits = new Store(0);
  readonly writer = randomId();
  private dirty = false;
  private dirtySince = 0;
  private ended = false;
  private timer?: ReturnType<typeof setTimeout>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    existing: DraftIdentity | null,
    private readonly nextBatch: () => Batch<Content>,
    private readonly send: Action<AutosaveRequest<Content>, DraftIdentity>,
  ) {
    this.draft = new Store(existing ? identityOf(existing) : { draft_id: randomId(), version: 0 });
    this.status = new Store<AutosaveStatus>(existing ? "saved" : "untouched");
  }

  /** Whether closing the tab now would lose something. */
  isBehind(): boolean {
    const status = this.status.get();
    return !this.ended && status !== "saved" && status !== "untouched";
  }

  /** Whether the draft is still open, and the server has all of it. */
  isIdle(): boolean {
    return !this.ended && !this.isBehind();
  }

  readonly touch = (): void => {
    if (!this.dirty) this.dirtySince = Date.now();
    this.dirty = true;
    this.edits.set(this.edits.get() + 1);
    // A failure stays on show, and keeps its own retry timer, until a save gets through.
    if (typeof this.status.get() !== "string") return;
    this.status.set("saving");
    this.flushIn(Math.min(PAUSE_MS, this.dirtySince + LONGEST_WAIT_MS - Date.now()));
  };

  /** Resolves once the server has everything, or with the reason why it has not. */
  flush(): Promise<Problem | null> {
    clearTimeout(this.timer);
    const flushed = this.queue.then(() => this.drain());
    this.queue = flushed;
    return flushed;
  }

  /** Everything unsaved as one request, or null if it needs more than one. */
  lastRequest(): AutosaveRequest<Content> | null {
    const { content, isPartial } = this.nextBatch();
    return isPartial ? null : this.request(content);
  }

  request(content: Content): AutosaveRequest<Content> {
    return { ...content, ...this.draft.get(), writer: this.writer };
  }

  /** The draft has been saved or discarded. Another autosave would bring it back. */
  async end(): Promise<void> {
    this.ended = true;
    await this.flush();
    this.stranded.set(false);
  }

  private async drain(): Promise<Problem | null> {
    while (!this.ended && this.dirty) {
      const { content, isPartial = false, acknowledge } = this.nextBatch();
      this.dirty = isPartial;
      const patience = setTimeout(() => this.stranded.set(true), PATIENCE_MS);
      const result = await this.send(this.request(content));
      clearTimeout(patience);
      if (!result.ok) {
        this.dirty = true;
        this.stranded.set(true);
        this.status.set(result.problem);
        this.flushIn(RETRY_MS);
        return result.problem;
      }
      acknowledge?.();
      this.draft.set(identityOf(result.data));
      if (!isPartial) this.stranded.set(false);
      this.status.set(this.dirty ? "saving" : "saved");
      // Typing that arrived meanwhile waits for its own pause, or saves would never stop.
      if (this.dirty && !isPartial) {
        this.flushIn(PAUSE_MS);
        break;
      }
    }
    return null;
  }

  private flushIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), delayMs);
  }
}

export function describeAutosave(status: AutosaveStatus): string {
  if (typeof status !== "string") return "Draft not saved";
  return { untouched: "", saving: "Saving draft…", saved: "Draft saved" }[status];
}

function identityOf({ draft_id, version }: DraftIdentity): DraftIdentity {
  return { draft_id, version };
}
