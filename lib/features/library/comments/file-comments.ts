import { v7 as newId } from "uuid";
import { MOST_CONTEXT, MOST_QUOTED, type Passage } from "@/lib/core/passages/passage";
import type { Prisma } from "@/lib/server/database";
import type { Context } from "@/lib/server/operation";

const LONGEST_NAME = 100;
const UNNAMED = "Unnamed author";
/** An empty body would mean that it was deleted. */
const BLANK = "(no words)";

interface Remark {
  /** As the file gives it. */
  author: string;
  body: string;
}

export interface FileComment extends Remark {
  /** Its words may be of any length, and may be ones that the suggestion adds or removes. */
  passage?: Passage;
  replies?: Remark[];
  resolved?: boolean;
}

/**
 * Puts the comments of a file that the actor uploaded on a suggestion. Anyone can type any name into
 * a file, so each stays the actor's, and is shown as coming from their file. Threads that the
 * suggestion has already are passed over, so the same file can be sent twice. Returns the new ids.
 */
export async function addFileComments(
  { db, actor }: Context,
  suggestionId: string,
  comments: FileComment[],
): Promise<string[]> {
  const own = { suggestionId, authorId: actor.id };
  const stored = await db.comment.findMany({ where: { ...own, nameInFile: { not: null } } });
  const known = new Map(stored.map((row) => [identityOf(row), row.id]));
  const added: (Prisma.CommentCreateManyInput & { id: string })[] = [];

  function add({ author, body }: Remark, more: Partial<Prisma.CommentCreateManyInput>): string {
    const row = {
      ...own,
      ...more,
      id: newId(),
      nameInFile: nameOf(author),
      body: body.trim() || BLANK,
    };
    const twin = known.get(identityOf(row));
    if (!twin) added.push(row);
    return twin ?? row.id;
  }

  for (const { passage, replies = [], resolved, ...first } of comments) {
    const resolvedById = resolved ? actor.id : null;
    const threadId = add(first, { passage: passage && shortened(passage), resolvedById });
    for (const reply of replies) add(reply, { threadId });
  }
  await db.comment.createMany({ data: added });
  return added.map(({ id }) => id);
}

function identityOf(row: {
  nameInFile: string | null;
  body: string;
  threadId?: string | null;
  passage?: unknown;
}): string {
  const { quote, prefix } = (row.passage ?? {}) as Partial<Passage>;
  return JSON.stringify([row.nameInFile, row.body, row.threadId, quote, prefix]);
}

/** Control characters could turn the words after the name round, or push them out of sight. */
function nameOf(author: string): string {
  const name = author.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
  return name.slice(0, LONGEST_NAME).toWellFormed() || UNNAMED;
}

function shortened({ quote, prefix = "", suffix = "", ...place }: Passage): Passage {
  return {
    ...place,
    quote: quote.slice(0, MOST_QUOTED).toWellFormed(),
    prefix: prefix.slice(-MOST_CONTEXT).toWellFormed(),
    suffix: (quote.slice(MOST_QUOTED) + suffix).slice(0, MOST_CONTEXT).toWellFormed(),
  };
}
