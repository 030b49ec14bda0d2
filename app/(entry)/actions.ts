"use server";

import { redirect } from "next/navigation";
import { acceptInvitation } from "@/lib/features/identity/accounts/accept-invitation";
import { createFirstAdmin } from "@/lib/features/identity/accounts/create-first-admin";
import { resetPassword } from "@/lib/features/identity/accounts/reset-password";
import type { OpenedSession } from "@/lib/features/identity/accounts/sessions";
import { signInBrowser } from "@/lib/features/identity/accounts/sign-in";
import { browserMark, keepSignIn } from "@/lib/features/identity/accounts/sign-in-cookies";
import { signOut } from "@/lib/features/identity/accounts/sign-out";
import { type Action, asAction } from "@/lib/server/operation/action";
import type { Caller, InputOf } from "@/lib/server/operation/define";
import { clearSessionCookie } from "@/lib/server/operation/session";

function asSignInAction<Input>(
  open: (caller: Caller, input: Input) => Promise<OpenedSession>,
): Action<Input, null> {
  return asAction(async (caller, input: Input) => {
    await keepSignIn(await open(caller, input));
    return null;
  });
}

export const signInAction = asSignInAction(async (caller, input: InputOf<typeof signInBrowser>) =>
  signInBrowser(caller, { ...input, browser_mark: await browserMark() }),
);
export const createFirstAdminAction = asSignInAction(createFirstAdmin);
export const acceptInvitationAction = asSignInAction(acceptInvitation);
export const resetPasswordAction = asAction(resetPassword);

export async function signOutAction(): Promise<void> {
  await asAction(signOut)({});
  await clearSessionCookie();
  redirect("/sign-in");
}
