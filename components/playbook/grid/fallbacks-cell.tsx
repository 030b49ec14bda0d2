import { ArrowUp, Plus, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { Button, IconButton } from "@/components/ui";
import { setBullets } from "@/lib/core/playbook/edit-rules";
import { type Edit, type RuleView } from "./rule-view";
import { TextCell } from "./text-cell";

interface FallbacksCellProps {
  rule: RuleView;
  edit: Edit;
  /** With the buttons that rank and remove them. */
  isOpen: boolean;
  cellStyle: string;
}

export function FallbacksCell({ rule, edit, isOpen, cellStyle }: FallbacksCellProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // There is always one to type in.
  const fallbacks = rule.fallbacks.length > 0 ? rule.fallbacks : [""];

  function type(at: number, text: string): void {
    const texts = fallbacks.length === 1 && text.trim() === "" ? [] : fallbacks.with(at, text);
    edit((source) => setBullets(source, rule.id, "fallbacks", texts), "typing");
  }

  function rearrange(texts: string[], focusAt: number): void {
    flushSync(() => edit((source) => setBullets(source, rule.id, "fallbacks", texts)));
    list.current?.querySelectorAll("textarea")[Math.max(focusAt, 0)]?.focus();
  }

  return (
    <>
      <ol ref={list} className="grid gap-1.5">
        {fallbacks.map((text, at) => (
          <li key={at} className="flex items-start gap-1.5">
            <span aria-hidden className="pt-2 text-xs text-muted tabular-nums">
              {at + 1}
            </span>
            <TextCell
              aria-label={`Fallback ${at + 1}`}
              className={cellStyle}
              value={text}
              onValue={(typed) => type(at, typed)}
            />
            {isOpen && (
              <div className="flex shrink-0">
                <IconButton
                  label={`Rank fallback ${at + 1} higher`}
                  disabled={at === 0}
                  onClick={() =>
                    rearrange(fallbacks.toSpliced(at, 1).toSpliced(at - 1, 0, text), at - 1)
                  }
                >
                  <ArrowUp />
                </IconButton>
                <IconButton
                  label={`Remove fallback ${at + 1}`}
                  disabled={rule.fallbacks.length === 0}
                  onClick={() => rearrange(fallbacks.toSpliced(at, 1), at - 1)}
                >
                  <X />
                </IconButton>
              </div>
            )}
          </li>
        ))}
      </ol>
      {isOpen && fallbacks.at(-1) !== "" && (
        <Button
          size="small"
          variant="ghost"
          className="mt-1"
          onClick={() => rearrange([...fallbacks, ""], fallbacks.length)}
        >
          <Plus /> Add a fallback
        </Button>
      )}
    </>
  );
}
