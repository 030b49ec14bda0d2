"use server";

import { redirect } from "next/navigation";
import { acceptInvitation } from "@/lib/features/accounts/accept-invitation";
import { createFirstAdmin } from "@/lib/features/accounts/create-first-admin";
import { resetPassword } from "@/lib/features/accounts/reset-password";
import type { OpenedSession } from "@/lib/features/accounts/sessions";
import { signInBrowser } from "@/lib/features/accounts/sign-in";
import { signOut } from "@/lib/features/accounts/sign-out";
import { type Action, asAction } from "@/lib/operation/action";
import type { Caller, InputOf } from "@/lib/operation/define";
import { clearSessionCookie } from "@/lib/operation/session";
import { browserMark, keepSignIn } from "./sign-in-cookies";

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
