import type { ReactNode } from "react";
import { CenteredCard } from "@/components/shell/centered-card";
import { buttonStyle } from "@/components/ui/button-style";
import { Link } from "@/components/ui/link";

export function DeadLink({ remedy }: { remedy: string }): ReactNode {
  return (
    <CenteredCard
      title="This link no longer works"
      lead={`It has been used, or it has expired. ${remedy}`}
    >
      <Link href="/sign-in" className={buttonStyle()}>
        Sign in
      </Link>
    </CenteredCard>
  );
}
