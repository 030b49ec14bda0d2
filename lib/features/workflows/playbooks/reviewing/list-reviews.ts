import { z } from "zod";
import { isException } from "@/lib/core/verdicts/verdict";
import { standingIn } from "@/lib/features/workflows/tables/verdict-cells";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { containing, type Db } from "@/lib/server/database";
import { defineQuery, paged, pageInput, pageOf, searchText } from "@/lib/server/operation";
import {
  cellsOf,
  presentReview,
  type Review,
  reviewSummary,
  WITH_TABLE_AND_CONTRACT,
} from "./review";

const listedReview = reviewSummary.extend({
  rules: z.int(),
  exceptions: z.int(),
  unchecked: z.int(),
});

export const listPlaybookReviews = defineQuery({
  summary: "List your playbook reviews, those in tables included, newest first",
  route: "GET /playbook-reviews",
  input: z.object({ q: searchText, ...pageInput }),
  output: pageOf(listedReview),
  authorize: anyoneSignedIn,
  async run({ db, actor }, input) {
    const page = await paged(
      input,
      (window) =>
        db.playbookReview.findMany({
          ...window,
          where: {
            run: { userId: actor.id },
            OR: [
              { run: { title: containing(input.q) } },
              { document: { name: containing(input.q) } },
            ],
          },
          include: WITH_TABLE_AND_CONTRACT,
          orderBy: { id: "desc" },
        }),
      (review) => review,
    );
    const items = [];
    for (const review of page.items) items.push(await withCounts(db, review));
    return { ...page, items };
  },
});

async function withCounts(db: Db, review: Review): Promise<z.output<typeof listedReview>> {
  const cells = await cellsOf(db, review);
  const verdicts = cells.map((cell) => ({ ...standingIn(cell), rule: cell.rule }));
  return {
    ...presentReview(review, cells),
    rules: cells.length,
    exceptions: verdicts.filter(({ verdict, rule }) => isException(verdict, rule)).length,
    unchecked: verdicts.filter(({ verdict }) => verdict === "unchecked").length,
  };
}
