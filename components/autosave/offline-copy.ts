import { Store } from "@/components/ui/store";
import { putSealed, removeSealed } from "./sealed-store";

const PAUSE_MS = 300;

interface Saver {
  /** Unique to it. */
  writer: string;
  stranded: Store<boolean>;
  edits: Store<number>;
}

/** While a draft cannot reach the server, keeps it in the browser, where it outlives the tab. */
export class OfflineCopy {
  /** Whether the last attempt to keep it worked. */
  readonly isKept = new Store(false);
  private keptEdits = -1;
  private timer?: ReturnType<typeof setTimeout>;
  private queue = Promise.resolve();

  constructor(
    private readonly autosaver: Saver,
    private readonly request: () => unknown,
    private readonly key: string,
  ) {
    if (!isSecureContext) return;
    // Held for the life of the page, so that no other tab sends a copy that this one is still changing.
    void navigator.locks.request(autosaver.writer, () => new Promise(() => undefined));
    autosaver.stranded.subscribe(() => this.update());
    autosaver.edits.subscribe(() => {
      if (autosaver.stranded.get()) this.timer ??= setTimeout(() => this.update(), PAUSE_MS);
    });
  }

  isCurrent(): boolean {
    return this.isKept.get() && this.keptEdits === this.autosaver.edits.get();
  }

  private update(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // A full disk or a private window leaves it unkept, and the editor then says so.
    this.queue = this.queue.then(() => this.store()).catch(() => this.isKept.set(false));
  }

  private async store(): Promise<void> {
    const { autosaver } = this;
    if (!autosaver.stranded.get()) {
      this.isKept.set(false);
      return removeSealed(autosaver.writer);
    }
    const edits = autosaver.edits.get();
    await putSealed(autosaver.writer, this.request(), this.key);
    this.keptEdits = edits;
    this.isKept.set(true);
  }
}
