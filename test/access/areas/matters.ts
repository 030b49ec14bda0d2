import { randomUUID } from "node:crypto";
import { database } from "@/lib/server/database";
import { people, skill } from "../firm";
import { type Area, rule, SIGNED_IN } from "../rules";

const matter = await people.owner.must("POST", "/matters", { name: "A matter" });
const file = { name: "a.md", content: "A", size: 1, revision: randomUUID() };
await database().workspaceFile.create({
  data: { ...file, userId: people.owner.id, skillId: skill.id, version: 1 },
});

export const area: Area = {
  rules: [
    [rule(SIGNED_IN), "listMatters createMatter listSavedWork"],
    [rule(["owner"]), "updateMatter deleteMatter readSavedWork resetSavedWork exportSavedWork"],
    [rule(["admin"], SIGNED_IN), "listBundles"],
  ],
  samples: { matter_id: matter.id, workspace_version: 1 },
  readOnlyWrites: ["exportSavedWork"],
};
