import type { ReactNode } from "react";
import { TextField } from "@/components/ui";
import { CODE, PASSWORD } from "./secret-fields";

/** Asks again for what signing in takes, before a change to how one signs in. */
export function ProofFields({ withCode }: { withCode: boolean }): ReactNode {
  return (
    <>
      <TextField {...PASSWORD} label="Current password" />
      {withCode && <TextField {...CODE} />}
    </>
  );
}

export function proofIn(value: (name: string) => string): { password: string; code: string } {
  return { password: value("password"), code: value("code") };
}
