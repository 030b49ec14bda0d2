import { saveUnsentAction } from "@/app/(desk)/chats/actions";
import { callAction } from "@/components/ui/call-action";
import type { UnsentView } from "@/lib/features/chat/unsent";

const PAUSE_MS = 500;
const RETRY_MS = 5000;

/** One message box's contents. It outlives its page, and saves them to the server after a pause. */
export class UnsentKeeper {
  private readonly listeners = new Set<(saved: UnsentView) => void>();
  private seenTier: number | null;
  /** What the server has, as it was sent. Empty if it has nothing. */
  private saved: string;
  private timer?: ReturnType<typeof setTimeout>;
  private queue = Promise.resolve();

  constructor(public message: UnsentView) {
    this.seenTier = message.minimum_inference_tier;
    this.saved = this.snapshot();
  }

  isEmpty(): boolean {
    return this.message.text.trim() === "" && this.message.documents.length === 0;
  }

  change(changes: Partial<UnsentView>): void {
    this.message = { ...this.message, ...changes };
    this.saveIn(PAUSE_MS);
  }

  /** Hears of the tiers that the server has settled on. Returns the function that stops it. */
  onSaved(listener: (saved: UnsentView) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.queue = this.queue.then(() => this.save());
    return this.queue;
  }

  /** The server has ended its copy. Whatever was typed during the sending is what is left. */
  sent(left: Pick<UnsentView, "text" | "documents">): void {
    this.saved = "";
    this.change(left);
  }

  private async save(): Promise<void> {
    const snapshot = this.snapshot();
    if (snapshot === this.saved) return;
    const request = this.request();
    const result = await callAction(saveUnsentAction, { ...request, seen_tier: this.seenTier });
    if (!result.ok) {
      if (result.problem.status >= 500) this.saveIn(RETRY_MS);
      return;
    }
    this.saved = snapshot;
    this.seenTier = result.data?.minimum_inference_tier ?? null;
    // If another tier has been chosen meanwhile, the next save settles that.
    if (!result.data || request.minimum_inference_tier !== this.message.minimum_inference_tier)
      return;
    const settled = result.data;
    this.message = { ...this.message, minimum_inference_tier: this.seenTier };
    this.listeners.forEach((listener) => listener(settled));
  }

  private request(): Parameters<typeof saveUnsentAction>[0] {
    const { id, documents, ...rest } = this.message;
    return { unsent_id: id, file_ids: documents.map((document) => document.id), ...rest };
  }

  private snapshot(): string {
    return this.isEmpty() ? "" : JSON.stringify(this.request());
  }

  private saveIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), delayMs);
  }
}
