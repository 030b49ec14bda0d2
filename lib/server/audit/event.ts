import { isDeepStrictEqual } from "node:util";

export const AUDIT_ACTIONS = [
  "auth.signed_in",
  "auth.sign_in_failed",
  "auth.signed_out",
  "auth.sign_in_revoked",
  "auth.password_changed",
  "auth.reset_link_issued",
  "auth.password_reset",
  "auth.two_step_started",
  "auth.two_step_turned_on",
  "auth.two_step_turned_off",
  "auth.recovery_codes_renewed",
  "auth.identity_linked",
  "access.refused",
  "user.created",
  "user.invited",
  "user.invitation_accepted",
  "user.invitation_deleted",
  "user.updated",
  "user.deactivated",
  "user.reactivated",
  "user.inbox_read",
  "user.data_exported",
  "api_token.created",
  "api_token.revoked",
  "team.created",
  "team.updated",
  "team.deleted",
  "team.member_added",
  "team.member_updated",
  "team.member_removed",
  "user_skill.created",
  "user_skill.updated",
  "user_skill.deleted",
  "user_skill.restored",
  "user_skill.shared",
  "user_skill.unshared",
  "user_skill.transferred",
  "user_skill.exported",
  "user_skill.switched",
  "user_skill.tried",
  "user_skill.published",
  "user_skill.upstream_merged",
  "user_skill.review_date_set",
  "user_skill.confidentiality_settled",
  "review.submitted",
  "review.commented",
  "review.approved",
  "review.changes_requested",
  "review.withdrawn",
  "suggestion.created",
  "suggestion.commented",
  "suggestion.accepted",
  "suggestion.declined",
  "suggestion.withdrawn",
  "library_skill.synced",
  "library_skill.removed",
  "draft.created",
  "draft.discarded",
  "draft.restored",
  "chat.created",
  "chat.imported",
  "chat.updated",
  "chat.deleted",
  "chat.message_sent",
  "chat.message_taken_back",
  "chat.answer_retried",
  "chat.answer_shown",
  "chat.answer_stopped",
  "chat.skill_loaded",
  "chat.receipts_exported",
  "capture.requested",
  "test_run.started",
  "test_run.finished",
  "test_run.cancelled",
  "test_run.check_overruled",
  "user_skill.triggers_checked",
  "user_skill.served",
  "user_skill.fetched",
  "user_skill.listed",
  "feed.created",
  "feed.revoked",
  "git_source.added",
  "git_source.updated",
  "git_source.removed",
  "git_source.sync_requested",
  "git_source.synced",
  "git_source.sync_failed",
  "table.started",
  "table.finished",
  "table.cancelled",
  "table.resumed",
  "table.cell_retried",
  "table.renamed",
  "table.model_changed",
  "table.exported",
  "table.deleted",
  "chat.citations_judged",
  "chat.answer_exported",
  "chat.changes_decided",
  "chat.change_reworded",
  "chat.issue_updated",
  "chat.script_run",
  "matter.created",
  "matter.updated",
  "matter.deleted",
  "workspace.listed",
  "workspace.read",
  "workspace.written",
  "workspace.reset",
  "workspace.exported",
  "file.uploaded",
  "file.updated",
  "file.deleted",
  "model.added",
  "model.updated",
  "model.removed",
  "model.tested",
  "settings.updated",
  "tier.loosened",
  "organization_profile.updated",
  "audit_log.verified",
  "audit_log.exported",
  "audit_log.checkpoint_issued",
] as const;

export type AuditAction = (typeof AUDIT_ACTIONS)[number];

/** How a request came in. "download" is a file that the browser saved. */
export type Door = "browser" | "download" | "api" | "command_line" | "mcp" | "feed";

/** What the events of one request have in common. */
export interface EventOrigin {
  userId: string | null;
  requestId: string;
  door?: Door;
  /** The token that a program sent. */
  tokenId?: string;
}

type Scalar = string | number | boolean | null;

/** Ids, digests and field names. Never a skill's name or text, a message or a document. */
export type AuditDetails = Record<string, Scalar | Scalar[]>;

export interface NewAuditEvent {
  action: AuditAction;
  resourceType:
    | "user"
    | "api_token"
    | "team"
    | "user_skill"
    | "draft"
    | "chat"
    | "unsent_message"
    | "file"
    | "test_run"
    | "table"
    | "matter"
    | "feed"
    | "git_source"
    | "model"
    | "settings"
    | "organization_profile"
    | "audit_log"
    /** Of a refusal, where it may not even exist. */
    | "record";
  resourceId: string | null;
  details?: AuditDetails;
  /** Who acted, when that is only established by the operation itself, as in signing in. */
  userId?: string;
}

/** The log works out from these what a person or a team was called before the event. */
export function renaming(previous_name: string, name: string): AuditDetails {
  return previous_name === name ? {} : { previous_name, name };
}

/** The names of the fields that differ between two views of one record. */
export function changedFields<View extends object>(before: View, after: View): string[] {
  const fields = Object.keys(after) as (keyof View & string)[];
  return fields.filter((field) => !isDeepStrictEqual(before[field], after[field]));
}
