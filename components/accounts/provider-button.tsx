import type { ReactNode } from "react";
import { buttonStyle } from "@/components/ui";

/** Leaves for single sign-on. It stands above a form that asks for a password instead. */
export function ProviderButton({
  provider,
  query,
}: {
  provider: string | null;
  query: { next: string } | { invitation: string };
}): ReactNode {
  if (!provider) return null;
  return (
    <div className="mb-5 grid border-b pb-5">
      <a href={`/api/sso/start?${new URLSearchParams(query)}`} className={buttonStyle()}>
        Continue with {provider}
      </a>
    </div>
  );
}
