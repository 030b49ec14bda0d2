"use server";

import { redirect } from "next/navigation";
import { acceptInvitation } from "@/lib/features/accounts/accept-invitation";
import { createFirstAdmin } from "@/lib/features/accounts/create-first-admin";
import { resetPassword } from "@/lib/features/accounts/reset-password";
import type { OpenedSession } from "@/lib/features/accounts/sessions";
import { signInBrowser } from "@/lib/features/accounts/sign-in";
import { signOut } from "@/lib/features/accounts/sign-out";
import { type Action, asAction } from "@/lib/operation/action";
import type { Operation } from "@/lib/operation/define";
import { clearSessionCookie, setSessionCookie } from "@/lib/operation/session";

/** The token goes into the cookie, and never to the page's script. */
function asSignInAction<Input>(open: Operation<Input, OpenedSession>): Action<Input, null> {
  return asAction(async (caller, input: Input) => {
    await setSessionCookie((await open(caller, input)).access_token);
    return null;
  });
}

export const signInAction = asSignInAction(signInBrowser);
export const createFirstAdminAction = asSignInAction(createFirstAdmin);
export const acceptInvitationAction = asSignInAction(acceptInvitation);
export const resetPasswordAction = asAction(resetPassword);

export async function signOutAction(): Promise<void> {
  await asAction(signOut)({});
  await clearSessionCookie();
  redirect("/sign-in");
}
