import { OfflineCopy } from "@/components/autosave/offline-copy";
import { LAST_UNSENT, recoverCopies, type UnsentSave } from "@/components/autosave/recover-copies";
import { callAction } from "@/components/ui/call-action";
import { randomId } from "@/components/ui/random-id";
import { Store } from "@/components/ui/store";
import { getUnsentAction, saveUnsentAction } from "@/lib/features/chat/messages/actions";
import type { UnsentView } from "@/lib/features/chat/messages/unsent";
import type { ActionResult } from "@/lib/server/operation/action";

const PAUSE_MS = 500;
const RETRY_MS = 5000;

type Claim = Pick<UnsentSave, "unsent_id" | "writer" | "seen_at">;

/** One message box's contents. It outlives its page, and saves them to the server after a pause. */
export class UnsentKeeper {
  readonly key = randomId();
  /** Whether it began with something in it. */
  readonly resumed: boolean;
  private readonly formerIds = new Set<string>();
  private readonly listeners = new Set<(saved: UnsentView) => void>();
  private writer = randomId();
  private seenTier: number | null;
  /** What the server has, as it was sent. Empty if it has nothing. */
  private saved: string;
  private readonly stranded = new Store(false);
  private readonly edits = new Store(0);
  private offlineCopy?: OfflineCopy;
  private timer?: ReturnType<typeof setTimeout>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(public message: UnsentView) {
    this.resumed = !this.isEmpty();
    this.seenTier = message.minimum_inference_tier;
    this.saved = this.snapshot();
  }

  isEmpty(): boolean {
    return this.message.text.trim() === "" && this.message.documents.length === 0;
  }

  hasHeld(id: string): boolean {
    return id === this.message.id || this.formerIds.has(id);
  }

  change(changes: Partial<UnsentView>): void {
    this.message = { ...this.message, ...changes };
    this.edits.set(this.edits.get() + 1);
    this.saveIn(PAUSE_MS);
  }

  keepOffline(offlineKey: string): void {
    const { key: writer, stranded, edits } = this;
    this.offlineCopy ??= new OfflineCopy(
      { writer, stranded, edits },
      () => this.request(),
      offlineKey,
    );
  }

  /** Hears of the tiers that the server has settled on. Returns the function that stops it. */
  onSaved(listener: (saved: UnsentView) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    return this.inTurn(() => this.save());
  }

  /**
   * Saves, and then sends, which ends the server's copy. The next message gets a new id, so that
   * it is not taken for a repeat. Whatever was typed during the sending is what is left.
   */
  send<Result>(
    sending: { text: string; file_ids: string[] },
    deliver: (claim: Claim) => Promise<ActionResult<Result>>,
  ): Promise<ActionResult<Result>> {
    void this.flush();
    return this.inTurn(async () => {
      const result = await deliver(this.claim());
      if (!result.ok) return result;
      this.saved = "";
      this.stranded.set(false);
      this.takeId(randomId());
      this.change({
        text: this.message.text.replace(sending.text, ""),
        documents: this.message.documents.filter(({ id }) => !sending.file_ids.includes(id)),
      });
      return result;
    });
  }

  /** For a closing tab. Returns whether all is saved, or is somewhere that outlives the page. */
  sendLastWords(): boolean {
    if (this.snapshot() === this.saved) return true;
    if (this.stranded.get() || !navigator.onLine) return this.offlineCopy?.isCurrent() ?? false;
    sessionStorage.setItem(LAST_UNSENT, this.message.id);
    return navigator.sendBeacon("/api/browser/unsent", JSON.stringify(this.request()));
  }

  /**
   * The message that this tab had before a reload, if the page came with another: its last words
   * may have arrived too late, or another window may have saved since. Null once there is typing.
   */
  async findOwn(matter_id: string | null): Promise<UnsentView | null> {
    const { id, chat_id, text, documents, saved_at } = this.message;
    await recoverCopies();
    const unsent_id = sessionStorage.getItem(LAST_UNSENT);
    if (!unsent_id) return null;
    const asked = { unsent_id, chat_id, matter_id: matter_id ?? undefined };
    const result = await callAction(getUnsentAction, asked);
    const own = result.ok ? result.data : null;
    const untouched =
      text === this.message.text && documents.length === this.message.documents.length;
    return untouched && own && (own.id !== id || own.saved_at !== saved_at) ? own : null;
  }

  /** For one that another is taking the place of. */
  abandon(): void {
    clearTimeout(this.timer);
  }

  private async save(): Promise<void> {
    const sent = this.message;
    const snapshot = this.snapshot();
    if (snapshot === this.saved) return this.stranded.set(false);
    const result = await callAction(saveUnsentAction, this.request());
    this.stranded.set(!result.ok);
    if (!result.ok) {
      if (result.problem.status >= 500) this.saveIn(RETRY_MS);
      return;
    }
    const settled = result.data;
    this.saved = snapshot;
    this.seenTier = settled?.minimum_inference_tier ?? null;
    if (!settled) return;
    if (settled.id !== sent.id) this.takeId(settled.id);
    this.message = { ...this.message, saved_at: settled.saved_at };
    sessionStorage.setItem(LAST_UNSENT, settled.id);
    // If another tier has been chosen meanwhile, the next save settles that.
    if (sent.minimum_inference_tier !== this.message.minimum_inference_tier) return;
    this.message = { ...this.message, minimum_inference_tier: this.seenTier };
    this.listeners.forEach((listener) => listener(settled));
  }

  private takeId(id: string): void {
    this.formerIds.add(this.message.id);
    this.message = { ...this.message, id, saved_at: null };
    // The server files a second window's text under its writer, which must then be a free id.
    this.writer = randomId();
  }

  private claim(): Claim {
    return { unsent_id: this.message.id, writer: this.writer, seen_at: this.message.saved_at };
  }

  private request(): UnsentSave {
    return { ...this.claim(), ...this.contents(), seen_tier: this.seenTier };
  }

  private contents(): Omit<UnsentSave, keyof Claim> {
    const { chat_id, matter_id, minimum_inference_tier, text, skills, model } = this.message;
    const file_ids = this.message.documents.map(({ id }) => id);
    return { chat_id, matter_id, minimum_inference_tier, text, file_ids, skills, model };
  }

  private snapshot(): string {
    return this.isEmpty() ? "" : JSON.stringify(this.contents());
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(step);
    this.queue = done;
    return done;
  }

  private saveIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), delayMs);
  }
}
