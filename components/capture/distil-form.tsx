import { LoaderCircle, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useModelChoice } from "@/components/runtime/use-model-choice";
import { Button, Notice, TextField } from "@/components/ui";
import type { Distilling } from "./use-distil";

interface DistilFormProps {
  distilling: Distilling;
  label: string;
  /** Null while there is nothing to work from. */
  subject: Parameters<Distilling["start"]>[0] | null;
  preferredModel?: string | null;
  floor?: number;
}

export function DistilForm({
  distilling,
  label,
  subject,
  preferredModel,
  floor,
}: DistilFormProps): ReactNode {
  const { step, error, declined } = distilling;
  const { models, model, select } = useModelChoice({ preferred: preferredModel });
  if (models?.items.length === 0) {
    return (
      <p className="text-muted">Once an admin connects a model, it can draft the method for you.</p>
    );
  }
  return (
    <div className="grid gap-3">
      <TextField
        label="What should it focus on?"
        optional
        maxLength={4000}
        placeholder="Only how I rank the risks"
        value={distilling.hint}
        onValue={distilling.setHint}
      />
      {step ? (
        <div className="flex h-9 items-center gap-2">
          <LoaderCircle className="animate-spin text-accent" />
          <p role="status" className="flex-1">
            {step}…
          </p>
          <Button onClick={distilling.cancel}>Cancel</Button>
        </div>
      ) : (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <Button
            variant="primary"
            className="h-auto! min-h-9 shrink! whitespace-normal!"
            disabled={!subject || !model}
            onClick={() => subject && model && distilling.start(subject, model)}
          >
            <Sparkles /> {label}
          </Button>
          {select([floor])}
        </div>
      )}
      {error && <Notice tone="danger">{error}</Notice>}
      {declined && (
        <Notice>
          <span className="font-medium">The model found nothing worth saving.</span>{" "}
          {[declined.remarks, ...declined.notices].join(" ")}
        </Notice>
      )}
    </div>
  );
}
