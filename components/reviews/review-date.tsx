"use client";

import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Button, Field } from "@/components/ui";
import { useChange } from "@/components/ui/use-change";
import { setReviewDateAction } from "@/lib/features/library/reviews/actions";

export function ReviewDate({ skillId, date }: { skillId: string; date: string | null }): ReactNode {
  const change = useChange();
  const [typed, setTyped] = useState(date ?? "");

  async function save(): Promise<void> {
    const result = await change(setReviewDateAction, {
      skill_id: skillId,
      review_by: typed || null,
    });
    if (result.ok) toast(typed ? "The date is set." : "The date is cleared.");
  }

  return (
    <Field
      label="Review again by"
      optional
      hint="After this date, its badge says that it is overdue."
    >
      {(control) => (
        <div className="flex max-w-xs items-center gap-2">
          <input
            type="date"
            className="control"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            {...control}
          />
          <Button disabled={typed === (date ?? "")} onClick={save}>
            Save date
          </Button>
        </div>
      )}
    </Field>
  );
}
