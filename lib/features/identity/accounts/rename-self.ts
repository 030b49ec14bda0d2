import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { renaming } from "@/lib/server/audit/event";
import { defineCommand, displayName } from "@/lib/server/operation";
import { lockUser, presentUser, USER_UPDATED, userEvent, userView } from "./user";

export const renameSelf = defineCommand({
  summary: "Change your name",
  route: "PATCH /users/me",
  scope: "full",
  input: z.strictObject({ display_name: displayName }),
  output: userView,
  authorize: anyoneSignedIn,
  async run({ db, actor }, { display_name }) {
    const before = await lockUser(db, actor.id);
    if (display_name === before.displayName) return { result: presentUser(before), events: [] };
    const user = await db.user.update({
      where: { id: actor.id },
      data: { displayName: display_name },
    });
    const details = {
      changed_fields: ["display_name"],
      ...renaming(before.displayName, display_name),
    };
    return { result: presentUser(user), events: [userEvent(USER_UPDATED, user.id, details)] };
  },
});
