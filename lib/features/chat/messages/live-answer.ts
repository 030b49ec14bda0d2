import { EventEmitter, once } from "node:events";
import { processWide } from "@/lib/server/process-wide";

/**
 * An answer that this process is writing. It only makes following and stopping instant:
 * another process does both through the database.
 */
export class LiveAnswer {
  text = "";
  readonly stop = new AbortController();
  private readonly changes = new EventEmitter().setMaxListeners(0);

  private constructor(private readonly id: string) {}

  static open(id: string): LiveAnswer {
    const answer = new LiveAnswer(id);
    registry().set(id, answer);
    return answer;
  }

  static find(id: string): LiveAnswer | undefined {
    return registry().get(id);
  }

  append(delta: string): void {
    // PostgreSQL cannot store a NUL.
    this.text += delta.replaceAll("\0", "");
    this.changes.emit("change");
  }

  close(): void {
    registry().delete(this.id);
    this.changes.emit("change");
  }

  async changed(): Promise<void> {
    await once(this.changes, "change");
  }
}

function registry(): Map<string, LiveAnswer> {
  return processWide("live-answers", () => new Map());
}
