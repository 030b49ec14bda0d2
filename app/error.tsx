"use client";

import type { ReactNode } from "react";
import { CenteredCard } from "@/components/shell/centered-card";
import { Button } from "@/components/ui";

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  const tryAgain = <Button onClick={() => location.reload()}>Try again</Button>;
  if (error.digest === "database_unavailable") {
    const lead = "Deskbook cannot reach its database. Everything that was saved is safe.";
    return (
      <CenteredCard title="Back in a moment" lead={lead}>
        {tryAgain}
      </CenteredCard>
    );
  }
  const reference = error.digest
    ? ` If it happens again, give your admin this reference: ${error.digest}.`
    : "";
  return (
    <CenteredCard title="Something went wrong" lead={`This page could not be shown.${reference}`}>
      {tryAgain}
    </CenteredCard>
  );
}
