"use server";

import { listExportWarnings } from "@/lib/features/exchange/list-export-warnings";
import { mergeUpstream } from "@/lib/features/forks/merge-upstream";
import { publishRevision } from "@/lib/features/history/publish-revision";
import { restoreRevision } from "@/lib/features/history/restore-revision";
import { listShares } from "@/lib/features/sharing/list-shares";
import { shareSkill } from "@/lib/features/sharing/share-skill";
import { transferSkill } from "@/lib/features/sharing/transfer-skill";
import { unshareSkill } from "@/lib/features/sharing/unshare-skill";
import { archiveSkill } from "@/lib/features/skills/archive-skill";
import { forkSkill } from "@/lib/features/skills/fork-skill";
import { restoreSkill } from "@/lib/features/skills/restore-skill";
import { switchSkill } from "@/lib/features/skills/switch-skill";
import { asAction } from "@/lib/operation/action";

export const forkSkillAction = asAction(forkSkill);
export const archiveSkillAction = asAction(archiveSkill);
export const restoreSkillAction = asAction(restoreSkill);
export const listSharesAction = asAction(listShares);
export const shareSkillAction = asAction(shareSkill);
export const unshareSkillAction = asAction(unshareSkill);
export const transferSkillAction = asAction(transferSkill);
export const listExportWarningsAction = asAction(listExportWarnings);
export const switchSkillAction = asAction(switchSkill);
export const mergeUpstreamAction = asAction(mergeUpstream);
export const restoreRevisionAction = asAction(restoreRevision);
export const publishRevisionAction = asAction(publishRevision);
