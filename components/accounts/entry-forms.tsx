"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import {
  acceptInvitationAction,
  createFirstAdminAction,
  resetPasswordAction,
  signInAction,
} from "@/lib/features/identity/accounts/sign-in-actions";
import { CODE, NEW_PASSWORD, PASSWORD } from "./secret-fields";

const EMAIL = { label: "Email", name: "email", type: "email", autoComplete: "username" };
const YOUR_NAME = { label: "Your name", name: "display_name", autoComplete: "name" };

export function SignInForm({ destination }: { destination: string }): ReactNode {
  const router = useRouter();
  const [asksForCode, setAsksForCode] = useState(false);

  const signIn: typeof signInAction = async (input) => {
    const result = await signInAction(input);
    if (!result.ok && result.problem.code === "code_required") setAsksForCode(true);
    return result;
  };
  return (
    <ActionForm
      action={signIn}
      toInput={(value) => ({
        email: value("email"),
        password: value("password"),
        code: value("code"),
      })}
      onDone={() => router.replace(destination)}
      submitLabel="Sign in"
    >
      {(errorFor) => (
        <>
          <TextField {...EMAIL} autoFocus error={errorFor("email")} />
          <TextField {...PASSWORD} error={errorFor("password")} />
          {asksForCode && <TextField {...CODE} hint="" autoFocus error={errorFor("code")} />}
        </>
      )}
    </ActionForm>
  );
}

export function ResetForm({ token }: { token: string }): ReactNode {
  const router = useRouter();
  return (
    <ActionForm
      action={resetPasswordAction}
      toInput={(value) => ({ token, password: value("password") })}
      onDone={() => {
        toast("Your password is set. Sign in with it.");
        router.replace("/sign-in");
      }}
      submitLabel="Set password"
    >
      {(errorFor) => (
        <TextField {...NEW_PASSWORD} label="New password" autoFocus error={errorFor("password")} />
      )}
    </ActionForm>
  );
}

export function SetupForm({ token }: { token: string }): ReactNode {
  const router = useRouter();
  return (
    <ActionForm
      action={createFirstAdminAction}
      toInput={(value) => ({
        token,
        display_name: value("display_name"),
        email: value("email"),
        password: value("password"),
      })}
      onDone={() => router.replace("/skills")}
      submitLabel="Create account"
    >
      {(errorFor) => (
        <>
          <TextField {...YOUR_NAME} autoFocus error={errorFor("display_name")} />
          <TextField {...EMAIL} error={errorFor("email")} />
          <TextField {...NEW_PASSWORD} error={errorFor("password")} />
        </>
      )}
    </ActionForm>
  );
}

export function InvitationForm({ token, name }: { token: string; name: string }): ReactNode {
  const router = useRouter();
  return (
    <ActionForm
      action={acceptInvitationAction}
      toInput={(value) => ({
        token,
        display_name: value("display_name"),
        password: value("password"),
      })}
      onDone={() => router.replace("/skills")}
      submitLabel="Join"
    >
      {(errorFor) => (
        <>
          <TextField {...YOUR_NAME} defaultValue={name} error={errorFor("display_name")} />
          <TextField {...NEW_PASSWORD} autoFocus error={errorFor("password")} />
        </>
      )}
    </ActionForm>
  );
}
