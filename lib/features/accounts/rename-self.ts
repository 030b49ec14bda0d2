import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { defineCommand } from "@/lib/operation/define";
import { displayName } from "@/lib/operation/inputs";
import { presentUser, userEvent } from "./user";

export const renameSelf = defineCommand({
  scope: "full",
  input: z.strictObject({ display_name: displayName }),
  authorize: anyoneSignedIn,
  async run({ db, actor }, { display_name }) {
    if (display_name === actor.displayName) return { result: presentUser(actor), events: [] };
    const user = await db.user.update({
      where: { id: actor.id },
      data: { displayName: display_name },
    });
    return {
      result: presentUser(user),
      events: [userEvent("user.updated", user.id, { changed_fields: ["display_name"] })],
    };
  },
});
