import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { presentProtection } from "@/lib/features/protection/protection";
import { defineQuery } from "@/lib/operation/define";
import { searchText } from "@/lib/operation/inputs";
import { paged, pageInput } from "@/lib/operation/paging";
import { containing } from "@/lib/platform/database";

export const listTables = defineQuery({
  input: z.object({ q: searchText, ...pageInput }),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      (window) =>
        db.tableRun.findMany({
          ...window,
          where: {
            userId: actor.id,
            OR: [
              { title: containing(input.q) },
              { cells: { some: { column: 0, document: { name: containing(input.q) } } } },
            ],
          },
          include: { matter: true, _count: { select: { cells: { where: { column: 0 } } } } },
          orderBy: { id: "desc" },
        }),
      ({ id, title, status, createdAt, _count, ...rest }) => ({
        id,
        title,
        status,
        ...presentProtection(rest),
        documents: _count.cells,
        created_at: createdAt.toISOString(),
      }),
    ),
});
