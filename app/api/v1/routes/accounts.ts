import { changePassword } from "@/lib/features/identity/accounts/change-password";
import { changeRole } from "@/lib/features/identity/accounts/change-role";
import { correctInvitation } from "@/lib/features/identity/accounts/correct-invitation";
import { createApiToken } from "@/lib/features/identity/accounts/create-api-token";
import { createUser } from "@/lib/features/identity/accounts/create-user";
import { getMe } from "@/lib/features/identity/accounts/get-me";
import { getSecurity } from "@/lib/features/identity/accounts/get-security";
import { issueResetLink } from "@/lib/features/identity/accounts/issue-reset-link";
import { listApiTokens } from "@/lib/features/identity/accounts/list-api-tokens";
import { listSignIns } from "@/lib/features/identity/accounts/list-sign-ins";
import { listUsers } from "@/lib/features/identity/accounts/list-users";
import { reactivateUser } from "@/lib/features/identity/accounts/reactivate-user";
import { renameSelf } from "@/lib/features/identity/accounts/rename-self";
import { renewInvitation } from "@/lib/features/identity/accounts/renew-invitation";
import { revokeApiToken } from "@/lib/features/identity/accounts/revoke-api-token";
import { revokeSignIn } from "@/lib/features/identity/accounts/revoke-sign-in";
import { searchDirectory } from "@/lib/features/identity/accounts/search-directory";
import { signInProgram } from "@/lib/features/identity/accounts/sign-in";
import { signOut } from "@/lib/features/identity/accounts/sign-out";
import {
  confirmTwoStep,
  renewRecoveryCodes,
  startTwoStep,
  turnOffTwoStep,
} from "@/lib/features/identity/accounts/two-step";
import { deactivateUser } from "@/lib/features/workflows/administration/deactivate-user";
import { deleteInvitation } from "@/lib/features/workflows/administration/delete-invitation";
import { handOverSkills } from "@/lib/features/workflows/administration/hand-over-skills";
import { created, noContent, type RestRoute, route } from "@/lib/server/operation/rest/route";

export const accountRoutes: RestRoute[] = [
  route("POST", "/auth/login", signInProgram),
  route("POST", "/auth/logout", signOut, noContent),
  route("GET", "/users/me", getMe),
  route("PATCH", "/users/me", renameSelf),
  route("GET", "/users/me/security", getSecurity),
  route("PUT", "/users/me/password", changePassword, noContent),
  route("POST", "/users/me/two-step", startTwoStep),
  route("POST", "/users/me/two-step/confirm", confirmTwoStep),
  route("POST", "/users/me/two-step/recovery-codes", renewRecoveryCodes),
  route("POST", "/users/me/two-step/turn-off", turnOffTwoStep, noContent),
  route("GET", "/sign-ins", listSignIns),
  route("DELETE", "/sign-ins/{sign_in_id}", revokeSignIn, noContent),
  route("GET", "/directory", searchDirectory),
  route("GET", "/tokens", listApiTokens),
  route("POST", "/tokens", createApiToken, created),
  route("DELETE", "/tokens/{token_id}", revokeApiToken, noContent),
  route("GET", "/admin/users", listUsers),
  route("POST", "/admin/users", createUser, created),
  route("PATCH", "/admin/users/{user_id}", changeRole),
  route("POST", "/admin/users/{user_id}/invitation", renewInvitation, created),
  route("PATCH", "/admin/users/{user_id}/invitation", correctInvitation),
  route("DELETE", "/admin/users/{user_id}/invitation", deleteInvitation, noContent),
  route("POST", "/admin/users/{user_id}/reset-link", issueResetLink, created),
  route("POST", "/admin/users/{user_id}/deactivate", deactivateUser, noContent),
  route("POST", "/admin/users/{user_id}/reactivate", reactivateUser, noContent),
  route("POST", "/admin/users/{user_id}/hand-over", handOverSkills),
];
