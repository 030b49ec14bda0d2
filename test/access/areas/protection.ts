import { randomUUID } from "node:crypto";
import { type Area, rule, SIGNED_IN, VIEWERS } from "../rules";

export const area: Area = {
  rules: [
    [rule(SIGNED_IN), "getUnsent saveUnsent"],
    [rule(["owner"]), "setDocumentTier getDraftTier loosenDraft"],
    [rule(VIEWERS), "getSkillTiers"],
    [rule(["owner", "editor"], VIEWERS), "loosenSkill"],
  ],
  samples: { unsent_id: randomUUID(), part: "instructions" },
  extras: {
    saveUnsent: { text: "Not sent yet" },
    setDocumentTier: { minimum_inference_tier: 1, seen_tier: null },
    loosenDraft: { minimum_inference_tier: null, seen_tier: 1 },
    loosenSkill: { minimum_inference_tier: null, seen_tier: 1 },
  },
};
