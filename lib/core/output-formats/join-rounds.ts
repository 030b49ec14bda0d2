// A document has one redline in a chat: the accepted changes of every answer that the chat shows.
// It is worked out from those answers each time, so that a retry or a second window cannot stale it.
import type { Span } from "@/lib/core/citations/find-quote";
import type { ChangeView } from "./changes";

interface Round {
  changes: ChangeView[] | null;
  redline: { file_id: string | null; accepted?: number } | null;
}

/** Takes a chat's messages in order. Of two accepted changes to the same words, the later stands. */
export function joinRounds<Message extends Round>(messages: Message[]): Message[] {
  const fileIds = new Set(messages.flatMap(({ redline }) => redline?.file_id ?? []));
  const joined = new Map<ChangeView, ChangeView>();
  const totals = new Map<string, number>();
  const answerOf = new Map(
    messages.flatMap((message) => (message.changes ?? []).map((change) => [change, message])),
  );
  const clash = (earlier: ChangeView, later: ChangeView): boolean =>
    editsTouch(earlier, later) ||
    (answerOf.get(earlier) !== answerOf.get(later) && revises(later, earlier));
  for (const fileId of fileIds) {
    const changes = changesTo(fileId, messages);
    let standing: ChangeView[] = [];
    for (const [index, change] of changes.entries()) {
      const earlier = standing.filter((other) => clash(other, change));
      joined.set(change, {
        ...change,
        replaces: earlier.map(({ find, replace }) => ({ find, replace })),
        replaced: changes.slice(index + 1).some((one) => isAccepted(one) && clash(change, one)),
      });
      if (isAccepted(change))
        standing = [...standing.filter((other) => !earlier.includes(other)), change];
    }
    totals.set(fileId, standing.length);
  }

  return messages.map((message) => {
    const { changes, redline } = message;
    if (!changes || !redline?.file_id) return message;
    return {
      ...message,
      changes: changes.map((change) => joined.get(change) ?? change),
      redline: { ...redline, accepted: totals.get(redline.file_id) },
    };
  });
}

/** The changes that go into this document's Word file. */
export function redlineOf(fileId: string, messages: Round[]): ChangeView[] {
  return changesTo(fileId, joinRounds(messages)).filter((one) => isAccepted(one) && !one.replaced);
}

/** Two edits may be neighbours, unless one only inserts, since its words may hang on the other's. */
export function touch(some: Span[], others: Span[]): boolean {
  const meet = (a: Span, b: Span): boolean =>
    a.from === a.to || b.from === b.to ? a.from <= b.to && b.from <= a.to : overlap(a, b);
  return some.some((one) => others.some((other) => meet(one, other)));
}

function overlap(a: Span, b: Span): boolean {
  return a.from < b.to && b.from < a.to;
}

function changesTo(fileId: string, messages: Round[]): ChangeView[] {
  return messages
    .flatMap(({ changes, redline }) => (redline?.file_id === fileId ? (changes ?? []) : []))
    .filter(({ problem }) => !problem);
}

function isAccepted({ decision }: ChangeView): boolean {
  return decision === "accepted";
}

/** The later change says how all of its passage should read, so no earlier edit can stay in it. */
function revises({ find, passage }: ChangeView, earlier: ChangeView): boolean {
  if (!passage || !earlier.passage) return find === earlier.find;
  return overlap(passage, earlier.passage) && touch(earlier.spans, [passage]);
}

function editsTouch(one: ChangeView, other: ChangeView): boolean {
  const [a, b] = [extentOf(one), extentOf(other)];
  // An answer from an earlier version has no spans.
  if (!a || !b) return one.find === other.find;
  return a.from <= b.to && b.from <= a.to && touch(one.spans, other.spans);
}

function extentOf({ spans }: ChangeView): Span | undefined {
  const [first, last] = [spans[0], spans.at(-1)];
  return first && last && { from: first.from, to: last.to };
}
