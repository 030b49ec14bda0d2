import "server-only";
import { ModelFault } from "./faults";

/** For one step's text, thinking and tool arguments together. It is over 100,000 tokens. */
const MAX_CHARACTERS = 500_000;
/** Pings show that a server is up, but not that its model is getting anywhere. */
const MAX_WORDLESS_MS = 60 * 60_000;
/** The library holds an unfinished event in memory. */
const MAX_WORDLESS_BYTES = 2 ** 24;

/** Aborts its signal, with a ModelFault, when a model falls silent or goes on without end. */
export class Watchdog {
  private readonly alarm = new AbortController();
  private readonly silent: NodeJS.Timeout;
  private readonly wordless: NodeJS.Timeout;
  private characters = 0;
  private wordlessBytes = 0;

  readonly signal = this.alarm.signal;

  constructor(silenceMs: number) {
    this.silent = setTimeout(() => this.raise("silent"), silenceMs);
    this.wordless = setTimeout(() => this.raise("silent"), MAX_WORDLESS_MS);
  }

  beginStep(): void {
    this.characters = 0;
  }

  /** Anything at all arrived, even what the library drops. */
  received(bytes: number): void {
    if (this.signal.aborted) return;
    this.silent.refresh();
    this.wordlessBytes += bytes;
    if (this.wordlessBytes > MAX_WORDLESS_BYTES) this.raise("endless");
  }

  /** The library made something of what arrived, with this many characters in it. */
  understood(characters: number): void {
    if (this.signal.aborted) return;
    this.silent.refresh();
    this.wordless.refresh();
    this.wordlessBytes = 0;
    this.characters += characters;
    if (this.characters > MAX_CHARACTERS) this.raise("endless");
  }

  /** Also hangs up, and ends any further steps, if the reading stopped at an error. */
  close(): void {
    clearTimeout(this.silent);
    clearTimeout(this.wordless);
    this.alarm.abort();
  }

  private raise(kind: "silent" | "endless"): void {
    this.alarm.abort(new ModelFault({ kind }));
  }
}
