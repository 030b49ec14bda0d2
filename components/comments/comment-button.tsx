import { MessageSquarePlus } from "lucide-react";
import { createContext, type MouseEvent, type ReactNode, use } from "react";
import { Button, IconButton } from "@/components/ui";

/** Starts a comment on some of the text that it is given within. */
export const CommentOn = createContext<((range: Range) => void) | null>(null);

/** A press on a button would otherwise end the selection that it is for. */
export function keepSelection(event: MouseEvent): void {
  event.preventDefault();
}

/** Floats under the end of the selected words. */
export function SelectionButton(props: {
  point: { left: number; top: number };
  onClick: () => void;
}): ReactNode {
  const { left, top } = props.point;
  return (
    <Button
      size="small"
      variant="primary"
      aria-label="Comment on the selected words"
      // On a touch screen it keeps clear of the selection's handles.
      className="absolute z-20 mt-1.5 font-sans shadow-lg select-none pointer-coarse:mt-7"
      style={{ top, left: `clamp(0px, ${left}px - 3rem, 100% - 7rem)` }}
      onMouseDown={keepSelection}
      onClick={props.onClick}
    >
      <MessageSquarePlus /> Comment
    </Button>
  );
}

/** For the paragraph or row, marked `data-passage`, that it stands in. Nothing if comments are off. */
export function CommentButton({ words }: { words: string }): ReactNode {
  const commentOn = use(CommentOn);
  if (!commentOn || words.trim() === "") return null;

  function comment({ currentTarget }: MouseEvent): void {
    const passage = currentTarget.closest("[data-passage]") ?? currentTarget;
    const selection = getSelection();
    const whole = new Range();
    whole.selectNodeContents(passage);
    const isNarrowed = selection?.isCollapsed === false && passage.contains(selection.anchorNode);
    commentOn?.(isNarrowed ? selection.getRangeAt(0) : whole);
  }

  return (
    <IconButton
      label={`Comment on “${words.trim().slice(0, 40).toWellFormed()}”`}
      className="size-7! focus-visible:opacity-100 in-[[data-passage]:hover]:opacity-100 pointer-fine:opacity-25"
      onMouseDown={keepSelection}
      onClick={comment}
    >
      <MessageSquarePlus />
    </IconButton>
  );
}
