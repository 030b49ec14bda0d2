import "server-only";
import { z } from "zod";

export interface Page<Item> {
  items: Item[];
  /** Opaque to callers. */
  next_cursor: string | null;
}

export const pageInput = {
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, "Use a cursor that an earlier page gave.")
    .transform(Number)
    .optional(),
};

/** Pages by offset. It fetches one extra row, to learn whether another page follows. */
export async function paged<Row, Item>(
  { limit, cursor = 0 }: { limit: number; cursor?: number },
  fetchRows: (window: { skip: number; take: number }) => Promise<Row[]>,
  present: (row: Row) => Item,
): Promise<Page<Item>> {
  const rows = await fetchRows({ skip: cursor, take: limit + 1 });
  return {
    items: rows.slice(0, limit).map(present),
    next_cursor: rows.length > limit ? String(cursor + limit) : null,
  };
}
