import type { AuditAction } from "@/lib/audit/event";
import type { AuditEventView } from "@/lib/features/audit-log/events";

export const ACTION_LABELS: Record<AuditAction, string> = {
  "user_skill.created": "Created a skill",
  "user_skill.updated": "Edited a skill",
  "user_skill.deleted": "Archived a skill",
  "user_skill.restored": "Restored a skill",
  "user_skill.shared": "Shared a skill",
  "user_skill.unshared": "Stopped sharing a skill",
  "user_skill.transferred": "Handed over a skill",
  "user_skill.exported": "Exported a skill",
  "user_skill.switched": "Switched a skill on or off",
  "user_skill.tried": "Tried a skill",
  "user_skill.published": "Changed the revision in use",
  "user_skill.upstream_merged": "Took a source’s changes",
  "user_skill.confidentiality_settled": "Settled the confidentiality check of a skill",
  "user_skill.review_date_set": "Set a review-by date",
  "review.submitted": "Submitted a skill for review",
  "review.commented": "Commented on a review",
  "review.approved": "Approved a skill",
  "review.changes_requested": "Requested changes to a skill",
  "review.withdrawn": "Withdrew a review",
  "suggestion.created": "Suggested a change",
  "suggestion.commented": "Commented on a suggestion",
  "suggestion.accepted": "Accepted a suggestion",
  "suggestion.declined": "Declined a suggestion",
  "suggestion.withdrawn": "Withdrew a suggestion",
  "library_skill.synced": "Loaded a library skill",
  "library_skill.removed": "Withdrew a library skill",
  "draft.created": "Started a draft",
  "draft.discarded": "Discarded a draft",
  "draft.restored": "Restored a draft",
  "chat.created": "Started a chat",
  "chat.imported": "Brought in a conversation",
  "chat.deleted": "Deleted a chat",
  "chat.updated": "Changed a chat",
  "chat.message_sent": "Sent a message",
  "chat.message_taken_back": "Took back an unsent message",
  "chat.answer_retried": "Retried an answer",
  "chat.answer_shown": "Chose among a question’s answers",
  "chat.answer_stopped": "Stopped an answer",
  "chat.skill_loaded": "Had a skill chosen by the model",
  "chat.receipts_exported": "Exported a chat’s receipts",
  "capture.requested": "Asked a model to draft a skill",
  "test_run.started": "Started a test run",
  "test_run.finished": "Finished a test run",
  "test_run.cancelled": "Cancelled a test run",
  "test_run.check_overruled": "Overruled a grader",
  "user_skill.triggers_checked": "Checked a skill’s triggers",
  "user_skill.served": "Loaded a skill in another tool",
  "feed.created": "Created a feed",
  "feed.revoked": "Revoked a feed",
  "git_source.added": "Added a git source",
  "git_source.updated": "Changed a git source",
  "git_source.removed": "Removed a git source",
  "git_source.sync_requested": "Asked for a git source to be synced",
  "git_source.synced": "Synced a git source",
  "git_source.sync_failed": "Failed to sync a git source",
  "table.started": "Started a review table",
  "table.finished": "Finished a review table",
  "table.cancelled": "Cancelled a review table",
  "table.resumed": "Resumed a review table",
  "table.cell_retried": "Retried a cell of a review table",
  "table.renamed": "Renamed a review table",
  "table.model_changed": "Changed a review table’s model",
  "table.exported": "Exported a review table",
  "table.deleted": "Deleted a review table",
  "chat.citations_judged": "Had an answer’s citations judged",
  "chat.answer_exported": "Downloaded an answer",
  "chat.change_reworded": "Edited the wording of a proposed change",
  "chat.changes_decided": "Accepted or rejected proposed changes",
  "chat.script_run": "Ran a skill’s script",
  "matter.created": "Created a matter",
  "matter.updated": "Changed a matter",
  "matter.deleted": "Deleted a matter",
  "workspace.listed": "Had a skill list its saved work",
  "workspace.read": "Had a skill read saved work",
  "workspace.written": "Had a skill save work",
  "workspace.reset": "Reset saved work",
  "workspace.exported": "Exported saved work",
  "chat.issue_updated": "Changed an issue’s status",
  "file.uploaded": "Uploaded a document",
  "file.updated": "Changed a document’s tier",
  "file.deleted": "Deleted a document",
  "model.added": "Added a model",
  "model.updated": "Changed a model",
  "model.removed": "Removed a model",
  "model.tested": "Tested a model’s connection",
  "settings.updated": "Changed the settings",
  "tier.loosened": "Loosened a confidentiality tier",
  "organization_profile.updated": "Edited the Organization Profile",
  "team.created": "Created a team",
  "team.updated": "Changed a team",
  "team.deleted": "Deleted a team",
  "team.member_added": "Added a team member",
  "team.member_updated": "Changed a team role",
  "team.member_removed": "Removed a team member",
  "user.created": "Created an account",
  "user.invited": "Issued an invitation",
  "user.invitation_accepted": "Accepted an invitation",
  "user.updated": "Changed an account",
  "user.deactivated": "Deactivated an account",
  "user.reactivated": "Reactivated an account",
  "user.inbox_read": "Read their inbox",
  "user.data_exported": "Downloaded all their data",
  "auth.signed_in": "Signed in",
  "auth.sign_in_failed": "Failed to sign in",
  "auth.signed_out": "Signed out",
  "auth.sign_in_revoked": "Ended a sign-in",
  "auth.password_changed": "Changed their password",
  "auth.reset_link_issued": "Issued a password reset link",
  "auth.password_reset": "Reset their password",
  "auth.two_step_started": "Began to set up two-step sign-in",
  "auth.two_step_turned_on": "Turned on two-step sign-in",
  "auth.two_step_turned_off": "Turned off two-step sign-in",
  "auth.recovery_codes_renewed": "Replaced their recovery codes",
  "auth.identity_linked": "Linked single sign-on",
  "access.refused": "Was refused",
  "api_token.created": "Created an API token",
  "api_token.revoked": "Revoked an API token",
  "audit_log.verified": "Verified the audit log",
  "audit_log.exported": "Exported the audit log",
  "audit_log.checkpoint_issued": "Took a checkpoint of the audit log",
};

export type Names = Partial<Record<string, string>>;

export function actorOf(event: AuditEventView, names: Names): string {
  if (event.user_id) return names[event.user_id] ?? event.user_id;
  return event.action === "auth.sign_in_failed" ? "Someone" : "Deskbook";
}

export function labelOf({ action }: AuditEventView): string {
  return action in ACTION_LABELS ? ACTION_LABELS[action as AuditAction] : action;
}

const LOOSENED: Names = {
  settings: "the firm’s floor",
  file: "a document",
  unsent_message: "an unsent message",
};

function loosenedTier({ resource_type, details }: AuditEventView): string {
  const skill = details.slug ? `the skill ${details.slug}` : "a skill that you cannot see";
  const part = details.part === "cases" ? `the test cases of ${skill}` : skill;
  const what = resource_type === "user_skill" ? part : LOOSENED[resource_type];
  const to = details.to_tier === null ? "no limit" : `tier ${details.to_tier}`;
  return `${what ?? `a ${resource_type}`}, from tier ${details.from_tier} to ${to}`;
}

/** The particulars that a reader scans for, such as "nda-review", "with Commercial", "as viewer". */
export function particularsOf(event: AuditEventView, names: Names): string[] {
  if (event.action === "tier.loosened" && event.resource_type === "user_skill") {
    return [loosenedTier(event)];
  }
  const { details } = event;
  const nameOf = (id: unknown): string | undefined => names[String(id)];
  const subject = event.resource_id === event.user_id ? undefined : nameOf(event.resource_id);
  const grantee = details.grantee_type === "everyone" ? "everyone" : nameOf(details.grantee_id);
  const preposition = event.action === "capture.requested" ? "using" : "to";
  return [
    subject ?? details.slug ?? (event.resource_type === "user_skill" && "that you cannot see"),
    event.resource_type === "model" && (details.name ?? details.host),
    details.slash_alias,
    nameOf(details.user_id),
    grantee && `with ${grantee}`,
    details.to_id && `to ${nameOf(details.to_id) ?? "a team since deleted"}`,
    details.role && `as ${details.role}`,
    details.forked_from_id && `forked from ${details.forked_from ?? "one that you cannot see"}`,
    details.imported_as && "imported",
    details.format && `as ${details.format}`,
    details.source_message_id && "captured from a chat",
    /^review|updated|published/.test(event.action) &&
      details.revision &&
      `revision ${details.revision}`,
    details.refused ? "not sent to a model" : details.model && `${preposition} ${details.model}`,
    event.action === "tier.loosened" && loosenedTier(event),
    details.target,
    details.ok === false && `broken at event ${details.first_bad_seq}`,
  ].flatMap((part) => (part ? String(part) : []));
}
