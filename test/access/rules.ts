export const ROLES = [
  "anonymous",
  "stranger",
  "viewer",
  "editor",
  "owner",
  "admin",
  "auditor",
] as const;

export type Role = (typeof ROLES)[number];

export type Verdict = "allowed" | 401 | 403 | 404;

/** Those named first may do it. Those named second see the record, and get 403. The rest get 404. */
export function rule(may: Role[], see: readonly Role[] = []): Record<Role, Verdict> {
  const verdictOf = (role: Role): Verdict => {
    if (may.includes(role)) return "allowed";
    if (role === "anonymous") return 401;
    return see.includes(role) ? 403 : 404;
  };
  return Object.fromEntries(ROLES.map((role) => [role, verdictOf(role)])) as Record<Role, Verdict>;
}

export const SIGNED_IN = ROLES.slice(1);
export const VIEWERS: Role[] = ["owner", "editor", "viewer"];

/** Verdicts, and the names of the operations that give them. */
export type RuleGroup = [Record<Role, Verdict>, string];

/** What each file in `areas/` exports as `area`, for operations with records of their own. */
export interface Area {
  rules: RuleGroup[];
  /** By the name of a field. */
  samples?: Record<string, unknown>;
  /** By the name of an operation. */
  extras?: Record<string, object>;
  readOnlyWrites?: string[];
  testedApart?: string[];
}

// The owner also leads a team, in which the editor and the viewer are members. The viewer has made a
// suggestion and a fork. The owner has asked the editor for a review.
export const GROUPS: RuleGroup[] = [
  [
    rule([...ROLES]),
    `checkHealth describeLink describeResetLink describeSingleSignOn signInBrowser signInProgram
     acceptInvitation resetPassword`,
  ],
  [
    rule(SIGNED_IN),
    `getMe renameSelf signOut searchDirectory getSecurity changePassword startTwoStep confirmTwoStep
     renewRecoveryCodes turnOffTwoStep listSignIns listApiTokens createApiToken exportMyData
     createChat startChat importChat listChats listSkillForms listDocuments uploadDocument listDrafts saveDraft
     openDraftInEditor importSkills countUnread listInbox markInboxRead listModels getProfile
     autocompleteSkills createSkill lintSource listEditableSkills listFacets searchSkills listTeams`,
  ],
  [
    rule(["admin"], SIGNED_IN),
    `listUsers createUser changeRole renewInvitation issueResetLink deactivateUser reactivateUser
     correctInvitation deleteInvitation handOverSkills addModel listModelSettings removeModel testModel updateModel getSettings
     updateSettings listProfileRevisions updateProfile createTeam`,
  ],
  [
    rule(["admin", "auditor"], SIGNED_IN),
    `listAuditEvents listSkillPeople searchAuditSubjects verifyAuditLog exportAuditLog
     issueCheckpoint`,
  ],
  [
    rule(["owner"]),
    `revokeApiToken revokeSignIn getChat updateChat deleteChat sendMessage retryAnswer followAnswer
     stopAnswer showAnswer takeBackMessage getSystemPrompt distilSkill getMatterTexts getDocument deleteDocument
     discardDraft publishDraft suggestDraft openForChecking`,
  ],
  [rule(["owner", "auditor"]), "listReceipts exportReceipts"],
  [
    rule(VIEWERS),
    `viewSkill getSkillContents getSkillInputs readSkillFile readDraftFile listRevisions
     compareRevisions getLineage forkSkill switchSkill trySkill exportSkills listExportWarnings
     listSuggestions suggestChange`,
  ],
  [
    rule(["owner", "editor"], VIEWERS),
    `getEditableSkill openSkillInEditor checkNames updateSkill restoreRevision
     listShares listReviews submitReview`,
  ],
  [
    rule(["owner"], VIEWERS),
    `archiveSkill restoreSkill shareSkill unshareSkill transferSkill publishRevision setReviewDate`,
  ],
  [
    rule(["viewer"]),
    "getUpstream previewUpstream mergeUpstream previewForkSuggestion suggestFromFork",
  ],
  [rule(["owner", "viewer"]), "getSuggestion readSuggestionFile commentOnSuggestion"],
  [rule(["owner"], ["viewer"]), "decideSuggestion"],
  [rule(["owner", "editor"]), "getReview readReviewFile commentOnReview withdrawReview"],
  [rule(["editor"], ["owner"]), "decideReview"],
  [rule([...VIEWERS, "admin"]), "getTeam"],
  [rule(["owner", "admin"], VIEWERS), "updateTeam addMember changeMemberRole removeMember"],
  [rule(["admin"], VIEWERS), "deleteTeam"],
];

/** Nobody can use these in a running installation with no identity provider. Each has its own tests. */
export const TESTED_APART = ["createFirstAdmin", "startSingleSignOn"];

/** Open to a read-only token although they write: an audit event, or the token's own end. */
export const READ_ONLY_WRITES = [
  "exportSkills",
  "exportMyData",
  "exportReceipts",
  "signOut",
  ...`getSkillContents getEditableSkill listEditableSkills readSkillFile compareRevisions getReview
  readReviewFile getSuggestion readSuggestionFile previewUpstream listTestCases`.split(/\s+/),
];
