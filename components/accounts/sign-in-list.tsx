"use client";

import type { ReactNode } from "react";
import { Badge, Button, Time } from "@/components/ui";
import { useChange } from "@/components/ui/use-change";
import { revokeSignInAction } from "@/lib/features/identity/accounts/actions";
import type { SignIn } from "@/lib/features/identity/accounts/list-sign-ins";

export function SignInList({ signIns }: { signIns: SignIn[] }): ReactNode {
  const change = useChange();
  return (
    <ul aria-label="Sign-ins" className="divide-y card">
      {signIns.map(({ id, device, current, created_at, last_used_at }) => (
        <li key={id} className="flex items-center gap-3 px-4 py-3">
          <div className="min-w-0 flex-1">
            <p className="truncate font-medium">{device}</p>
            <p className="text-[13px] text-muted">
              Since <Time iso={created_at} /> · Last used <Time iso={last_used_at ?? created_at} />
            </p>
          </div>
          {current ? (
            <Badge>This browser</Badge>
          ) : (
            <Button
              size="small"
              aria-label={`End the sign-in from ${device}`}
              onClick={() => change(revokeSignInAction, { sign_in_id: id })}
            >
              End
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
