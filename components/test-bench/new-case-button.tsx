import dynamic from "next/dynamic";
import { type ComponentProps, type ReactNode, useState, useTransition } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui";
import type { CaseDialogProps } from "./case-dialog";
import type { SaveCase } from "./case-saving";

const CaseDialog = dynamic(async () => (await import("./case-dialog")).CaseDialog, { ssr: false });

type Seed = Pick<CaseDialogProps, "initial" | "inputs" | "fromMaterial" | "approved">;

interface NewCaseButtonProps extends ComponentProps<typeof Button> {
  /** Gathers what the form starts with, or says why it cannot. */
  seed: () => Promise<Seed | string>;
  save: SaveCase;
}

/** Opens the form for a case, filled in from wherever the button stands. */
export function NewCaseButton({ seed, save, ...button }: NewCaseButtonProps): ReactNode {
  const [seeded, setSeeded] = useState<Seed | null>(null);
  const [opening, startOpening] = useTransition();

  async function open(): Promise<void> {
    const gathered = await seed();
    if (typeof gathered === "string") toast.error(gathered);
    else setSeeded(gathered);
  }

  return (
    <>
      <Button
        aria-haspopup="dialog"
        disabled={opening}
        onClick={() => startOpening(open)}
        {...button}
      />
      {seeded && <CaseDialog {...seeded} save={save} onClose={() => setSeeded(null)} />}
    </>
  );
}
