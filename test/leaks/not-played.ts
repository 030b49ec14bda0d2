/** Operations that no move plays, by the reason why they cannot carry material anywhere new. */
export const NOT_PLAYED: Record<string, string> = {
  "They concern accounts and signing in, and read no chat, document or skill": `
    acceptInvitation changePassword changeRole confirmTwoStep createApiToken createFirstAdmin
    createUser describeLink describeResetLink describeSingleSignOn issueResetLink reactivateUser
    renameSelf renewInvitation renewRecoveryCodes resetPassword revokeApiToken revokeSignIn
    signInBrowser signInProgram signOut startSingleSignOn startTwoStep turnOffTwoStep
    correctInvitation deleteInvitation`,
  "They set up the firm, with text that an admin types or fetches": `
    addGitSource addModel changeMemberRole createTeam getTeam removeGitSource removeModel
    syncGitSource testModel updateGitSource updateProfile updateTeam`,
  "They only take something away, or change a mark on the caller's own work": `
    cancelTable cancelTestRun decideChanges deleteTable discardDraft markInboxRead resetSavedWork
    setIssueStatus setReviewDate stopAnswer switchSkill withdrawReview`,
  "They answer with counts or digests, or with what the caller has just sent": `
    checkHealth countUnread estimateCalibration estimateTable estimateTestRun issueCheckpoint
    lintSource verifyAuditLog`,
  "They store only words that a person types to their reader": `
    commentOnReview commentOnSuggestion overruleCheck`,
  "It gives only people's names and those of skills that the caller may see, as audit-who.test.ts checks":
    "searchAuditSubjects",
  "It hands skills over as handOverSkills does, which is played": `deleteTeam`,
  "They read only the caller's own answer or draft, which test/access holds them to": `
    followAnswer readDraftFile`,
  "It stores the person's own words in their own chat, whose floor and check cover them":
    "rewordChange",
  "They keep what an admin types for that admin alone, and no model reads it": `
    getProfileDraft saveProfileDraft`,
  "It gives the caller a key of their own, and no text": "getOfflineKey",
  "It gives only the guide that comes with Deskbook": "readGuide",
};
