import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import { defineQuery, paged, pageInput, pageOf, searchText } from "@/lib/server/operation";
import { presentTable, tableSummary } from "./table";

export const listTables = defineQuery({
  summary: "List your review tables, newest first",
  route: "GET /tabular/executions",
  input: z.object({ q: searchText, ...pageInput }),
  output: pageOf(tableSummary.extend({ documents: z.int() })),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      (window) =>
        db.tableRun.findMany({
          ...window,
          where: {
            userId: actor.id,
            contractId: null,
            OR: [
              { title: containing(input.q) },
              { cells: { some: { column: 0, document: { name: containing(input.q) } } } },
            ],
          },
          include: { matter: true, _count: { select: { cells: { where: { column: 0 } } } } },
          orderBy: { id: "desc" },
        }),
      (table) => ({ ...presentTable(table), documents: table._count.cells }),
    ),
});
