import { TextSelect } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui";
import { useChange } from "@/components/ui/use-change";
import type { Span } from "@/lib/core/citations/find-quote";
import type { Rule } from "@/lib/core/playbook";
import { pointOutClauseAction } from "@/lib/features/workflows/playbooks/reviewing/actions";
import { ContractText } from "./contract-text";

/** Selecting words renders the pane with every move of the pointer. */
const SteadyText = memo(ContractText);

interface ContractPaneProps {
  reviewId: string;
  text?: string;
  problem?: string;
  /** The chosen one, and where its quotations are. */
  rule?: Rule;
  passages: Span[];
}

export function ContractPane(props: ContractPaneProps): ReactNode {
  const { reviewId, text, rule, passages } = props;
  const pane = useRef<HTMLDivElement>(null);
  const [selected, setSelected] = useState("");
  const change = useChange();
  const start = passages[0]?.from;

  // Only the pane scrolls. On a narrow screen it is far below the verdict that is being read.
  useEffect(() => {
    const mark = pane.current?.querySelector<HTMLElement>("mark[data-first]");
    if (mark) pane.current?.scrollTo({ top: mark.offsetTop - pane.current.clientHeight / 4 });
  }, [rule?.id, start]);

  useEffect(() => {
    const note = (): void => {
      const selection = getSelection();
      const isHere = pane.current?.contains(selection?.anchorNode ?? null);
      setSelected(isHere ? String(selection).trim() : "");
    };
    document.addEventListener("selectionchange", note);
    return () => document.removeEventListener("selectionchange", note);
  }, []);

  async function pointOut({ id: rule_id }: Rule): Promise<void> {
    const input = { playbook_review_id: reviewId, rule_id, quote: selected };
    if ((await change(pointOutClauseAction, input)).ok) getSelection()?.removeAllRanges();
  }

  return (
    <div className="flex max-h-[80dvh] flex-col card lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)]">
      <div className="flex min-h-12 shrink-0 items-center border-b px-4 py-1.5">
        {rule && selected ? (
          // A press would otherwise end the selection first.
          <Button
            size="small"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pointOut(rule)}
          >
            <TextSelect /> Use these words as the rule’s clause
          </Button>
        ) : (
          <p className="text-[13px] text-muted">
            The contract as it now reads, without comments or struck and hidden text.
          </p>
        )}
      </div>
      <div
        ref={pane}
        role="region"
        aria-label="The contract"
        tabIndex={0}
        className="relative overflow-y-auto px-5 py-4 font-serif text-[15px] leading-relaxed wrap-anywhere"
      >
        {text === undefined ? (
          <p className="font-sans text-sm text-muted">{props.problem ?? "Loading…"}</p>
        ) : (
          // The pane may reach below the window, so the last clause must be able to rise.
          <div className="lg:pb-[50dvh]">
            <SteadyText text={text} passages={passages} />
          </div>
        )}
      </div>
    </div>
  );
}
