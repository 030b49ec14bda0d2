import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { takeLock } from "@/lib/server/database";
import { auditAction, defineCommand, revisionNote } from "@/lib/server/operation";
import { sha256 } from "@/lib/server/secrets";
import { presentProfile, profileView } from "./get-profile";
import { currentProfile, PROFILE_LENGTH } from "./organization";

const ORGANIZATION_PROFILE_UPDATED = auditAction(
  "organization_profile.updated",
  "Edited the Organization Profile",
);

export const updateProfile = defineCommand({
  summary: "Add a revision to the Organization Profile, unless nothing changed",
  route: "PUT /organization-profile",
  input: z.strictObject({
    content_md: z.string().max(PROFILE_LENGTH),
    note: revisionNote,
    base_revision: z.int().min(0).optional(),
  }),
  output: profileView,
  authorize: adminsOnly,
  async run({ db, actor }, { content_md, note = "", base_revision }) {
    await takeLock(db, "organization-profile");
    const before = presentProfile(await currentProfile(db));
    await db.profileDraft.deleteMany({ where: { userId: actor.id, content: content_md } });
    // Whatever it began from, so that a save whose reply was lost can be repeated.
    if (content_md === before.content_md) return { result: before, events: [] };
    if (base_revision !== undefined && base_revision !== before.revision) {
      throw conflict(
        "stale_revision",
        `The profile is now at revision ${before.revision}, but these changes began from revision ${base_revision}.`,
      );
    }

    const profile = await db.profileRevision.create({
      data: { number: before.revision + 1, content: content_md, note, authorId: actor.id },
    });
    return {
      result: presentProfile(profile),
      events: [
        {
          action: ORGANIZATION_PROFILE_UPDATED,
          resourceType: "organization_profile",
          resourceId: null,
          details: { revision: profile.number, digest: sha256(content_md) },
        },
      ],
    };
  },
});
