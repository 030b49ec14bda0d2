"use client";

import { ShieldCheck } from "lucide-react";
import { type ReactNode, useState, useTransition } from "react";
import { toast } from "sonner";
import { Button, FileButton, Notice, Time } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { useChange } from "@/components/ui/use-change";
import { verifyAuditLogAction } from "@/lib/features/workflows/audit-log/actions";
import type { Verdict } from "@/lib/features/workflows/audit-log/verify-audit-log";
import type { Checkpoint } from "@/lib/server/audit/checkpoint";

export function VerifyChain(): ReactNode {
  const change = useChange();
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [checking, startChecking] = useTransition();

  async function verify(checkpoint?: Checkpoint): Promise<void> {
    const result = await change(verifyAuditLogAction, { checkpoint });
    setVerdict(result.ok ? result.data : null);
  }

  async function verifyAgainst(file: File): Promise<void> {
    const checkpoint = await readCheckpoint(file);
    if (checkpoint) await verify(checkpoint);
    else toast.error(`${file.name} is not a checkpoint. Choose a file from “Take a checkpoint”.`);
  }
  return (
    <Notice
      tone={verdict ? (verdict.ok ? "success" : "danger") : "neutral"}
      className="mb-5"
      action={
        <>
          <Button disabled={checking} onClick={() => startChecking(() => verify())}>
            <ShieldCheck /> {checking ? "Verifying…" : "Verify"}
          </Button>
          <FileButton
            disabled={checking}
            picks={{ accept: ".json" }}
            onFiles={([file]) => file && startChecking(() => verifyAgainst(file))}
          >
            Compare with a checkpoint
          </FileButton>
        </>
      }
    >
      {explain(verdict)}
      {verdict?.checkpoint && (
        <>
          {" "}
          It {verdict.checkpoint.matches ? "matches" : "does not match"} the checkpoint of{" "}
          <Time iso={verdict.checkpoint.issued_at} to="minute" />, which ends at event{" "}
          {verdict.checkpoint.seq.toLocaleString("en")}.
        </>
      )}
    </Notice>
  );
}

/** The server checks its fields and its signature. */
async function readCheckpoint(file: File): Promise<Checkpoint | null> {
  try {
    const parsed = JSON.parse(await file.slice(0, 10_000).text()) as Checkpoint;
    return parsed.signature ? parsed : null;
  } catch {
    return null;
  }
}

function explain(verdict: Verdict | null): string {
  if (!verdict)
    return "Each event is sealed together with the one before it, so tampering breaks the chain.";
  if (verdict.ok)
    return `The chain is intact: ${plural(verdict.checked, "event")} checked, from the first.`;
  return `The chain breaks at event ${verdict.first_bad_seq}. It was changed or removed, or Deskbook’s secret is not the one that sealed it. Tell whoever runs Deskbook.`;
}
