import { z } from "zod";
import { captureLink, captureLinks } from "@/lib/features/library/protection/capture-link";
import { approvalOf, attestation } from "@/lib/features/library/skills/attestation";
import { manifest } from "@/lib/features/library/skills/files";
import type { RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import { loadSummary, skillSummary } from "@/lib/features/library/skills/skill-summary";
import type { Skill } from "@/lib/server/database";
import type { Context } from "@/lib/server/operation";

export const skillAtRevision = skillSummary.extend({
  revision: z.int(),
  digest: z.string(),
  attestation: attestation.nullable(),
  captured_from: z.array(captureLink).describe("Only answers in your own chats."),
  source: z.string(),
  files: manifest,
});

export async function loadAtRevision(
  ctx: Context,
  skill: Skill,
  revision: RevisionWithFiles,
): Promise<z.output<typeof skillAtRevision>> {
  return {
    ...(await loadSummary(ctx, skill)),
    revision: revision.number,
    digest: revision.digest,
    attestation: await approvalOf(ctx.db, revision.id),
    captured_from: await captureLinks(ctx, skill.id),
    source: revision.source,
    files: manifest.parse(revision.files),
  };
}
