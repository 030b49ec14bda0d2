import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DraftFiles } from "@/components/editor/state/draft-files";
import type { DraftSave } from "@/lib/features/library/drafts/save-draft";
import { Autosaver } from "./autosaver";

const OFFLINE = { status: 503, code: "unreachable", detail: "" };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function editor() {
  const state = { source: "", online: true, received: [] as DraftSave[] };
  const files = new DraftFiles([], () => Promise.reject(new Error("Not stored.")));
  const autosaver = new Autosaver(
    null,
    () => {
      const batch = files.nextBatch();
      return { ...batch, content: { source: state.source, slash_alias: null, ...batch.content } };
    },
    async (draft) => {
      await new Promise((resolve) => setTimeout(resolve, 100));
      if (!state.online) return { ok: false, problem: OFFLINE };
      return { ok: true, data: { draft_id: draft.draft_id, version: state.received.push(draft) } };
    },
  );
  const type = (text: string) => {
    state.source += text;
    autosaver.touch();
  };
  return { state, files, autosaver, type };
}

test("typing during a save is saved next, and is not called saved before", async () => {
  const { state, autosaver, type } = editor();
  type("a");
  await vi.advanceTimersByTimeAsync(850);
  type("b");
  await vi.advanceTimersByTimeAsync(100);
  expect([state.received.length, autosaver.isBehind()]).toEqual([1, true]);

  await vi.runAllTimersAsync();
  expect(state.received).toMatchObject([
    { source: "a", version: 0 },
    { source: "ab", version: 1 },
  ]);
  expect(autosaver.status.get()).toBe("saved");
});

test("someone who never pauses is still saved", async () => {
  const { state, type } = editor();
  for (let keys = 0; keys < 110; keys++) {
    type("a");
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(state.received).toHaveLength(1);
});

test("a failure is retried with the latest text and the unsent files", async () => {
  const { state, files, autosaver, type } = editor();
  state.online = false;
  files.write("a.md", { content: "A", encoding: "utf-8" });
  type("a");
  await vi.advanceTimersByTimeAsync(5000);
  type("b");
  expect(autosaver.status.get()).toBe(OFFLINE);

  state.online = true;
  await vi.runAllTimersAsync();
  expect(state.received).toMatchObject([{ source: "ab", contents: [{ content: "A" }] }]);
});

test("large files go one to a request, and are listed only once they have gone", async () => {
  const { state, files, type } = editor();
  for (const path of ["a", "b"]) files.write(path, { content: "x".repeat(5e6), encoding: "utf-8" });
  type("");
  await vi.runAllTimersAsync();
  expect(state.received.map((draft) => [draft.contents!.length, draft.files!.length])).toEqual([
    [1, 1],
    [1, 2],
  ]);
});

test("nothing is sent after the draft has ended", async () => {
  const { state, autosaver, type } = editor();
  type("a");
  await autosaver.end();
  await vi.runAllTimersAsync();
  expect(state.received).toEqual([]);
});
