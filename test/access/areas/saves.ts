import { randomUUID } from "node:crypto";
import { type Area, rule, SIGNED_IN } from "../rules";

export const area: Area = {
  rules: [
    [rule(SIGNED_IN), "getOfflineKey"],
    [rule(["admin"], SIGNED_IN), "getProfileDraft saveProfileDraft"],
  ],
  extras: {
    saveProfileDraft: { draft_id: randomUUID(), content_md: "Not saved yet", base_revision: 0 },
  },
};
