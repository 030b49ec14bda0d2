import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { searchText } from "@/lib/server/operation/inputs";
import { paged, pageInput } from "@/lib/server/operation/paging";
import { hasJoined, peopleMatching, presentUser, SHARED_SKILLS } from "./user";

export const listUsers = defineQuery({
  route: "GET /admin/users",
  input: z.object({ q: searchText, ...pageInput }),
  authorize: adminsOnly,
  run: ({ db, actor }, input) =>
    paged(
      input,
      (window) =>
        db.user.findMany({
          ...peopleMatching(input.q),
          include: {
            secondFactor: { select: { confirmed: true } },
            _count: { select: { skills: { where: SHARED_SKILLS } } },
          },
          ...window,
        }),
      (user) => ({
        ...presentUser(user),
        is_you: user.id === actor.id,
        invitation_pending: !hasJoined(user),
        two_step: user.secondFactor?.confirmed ?? false,
        deactivated: user.deactivatedAt !== null,
        shared_skills: user._count.skills,
      }),
    ),
});

export type ListedUser = ResultOf<typeof listUsers>["items"][number];
