import { z } from "zod";
import { presentProtection } from "@/lib/features/library/protection/protection";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import { defineQuery } from "@/lib/server/operation/define";
import { searchText } from "@/lib/server/operation/inputs";
import { paged, pageInput } from "@/lib/server/operation/paging";

export const listTables = defineQuery({
  route: "GET /tabular/executions",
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
