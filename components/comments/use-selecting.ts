import { type KeyboardEvent, type RefObject, useEffect, useEffectEvent, useState } from "react";
import { PARAGRAPH } from "./drawn-text";

export interface Selecting {
  /** Under the end of the words that are selected, from the text's own corner. */
  point: { left: number; top: number } | null;
  /** Whether the arrow keys now move from one paragraph to the next. */
  picking: boolean;
  /** Comments on the selection or, if there is none, offers paragraphs to choose from. */
  begin: () => void;
  handleKey: (event: KeyboardEvent) => void;
}

/** Choosing words to comment on, with a pointer or with the keyboard alone. */
export function useSelecting(
  text: RefObject<HTMLElement | null>,
  commentOn: (range: Range) => void,
): Selecting {
  const [point, setPoint] = useState<Selecting["point"]>(null);
  const [picked, setPicked] = useState<Element | null>(null);

  function pick(paragraph: Element | undefined): void {
    if (!paragraph) return;
    setPicked(paragraph);
    getSelection()?.selectAllChildren(paragraph);
    paragraph.scrollIntoView({ block: "nearest" });
  }

  function begin(): void {
    const range = selectedIn(text.current);
    if (range) {
      getSelection()?.removeAllRanges();
      commentOn(range);
    } else {
      text.current?.focus({ preventScroll: true });
      pick(paragraphsOf(text.current).find((one) => one.getBoundingClientRect().top >= 0));
    }
  }

  function handleKey(event: KeyboardEvent): void {
    if (!picked || event.shiftKey || event.target !== text.current) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const paragraphs = paragraphsOf(text.current);
      pick(paragraphs[paragraphs.indexOf(picked) + (event.key === "ArrowDown" ? 1 : -1)]);
    } else if (event.key === "Enter") {
      begin();
    } else if (event.key === "Escape") {
      getSelection()?.removeAllRanges();
    } else {
      return;
    }
    event.preventDefault();
  }

  const followSelection = useEffectEvent(() => {
    const end = [...(selectedIn(text.current)?.getClientRects() ?? [])].at(-1);
    const frame = end && text.current?.getBoundingClientRect();
    if (!frame) setPicked(null);
    setPoint(frame ? { left: end.right - frame.left, top: end.bottom - frame.top } : null);
  });
  const followShortcut = useEffectEvent((event: globalThis.KeyboardEvent) => {
    // Word's own keys for a new comment.
    const isShortcut = event.code === "KeyM" && event.altKey && (event.ctrlKey || event.metaKey);
    if (!isShortcut || !selectedIn(text.current)) return;
    event.preventDefault();
    begin();
  });
  useEffect(() => {
    const done = new AbortController();
    document.addEventListener("selectionchange", () => followSelection(), { signal: done.signal });
    document.addEventListener("keydown", (event) => followShortcut(event), { signal: done.signal });
    return () => done.abort();
  }, []);

  return { point, picking: picked !== null, begin, handleKey };
}

function selectedIn(root: Element | null): Range | null {
  const selection = getSelection();
  if (!root || !selection || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0).cloneRange();
  if (!root.contains(range.startContainer)) return null;
  // Three clicks on the last paragraph select up to the start of whatever follows.
  if (!root.contains(range.endContainer)) range.setEnd(root, root.childNodes.length);
  return range;
}

function paragraphsOf(root: Element | null): Element[] {
  return [...(root?.querySelectorAll(PARAGRAPH) ?? [])].filter(
    (one) => one.textContent.trim() !== "" && !one.querySelector(":scope > p"),
  );
}
