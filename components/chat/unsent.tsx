"use client";

import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { randomId } from "@/components/ui/random-id";
import type { UnsentView } from "@/lib/features/chat/messages/unsent";
import { UnsentKeeper } from "./unsent-keeper";

/** With the keeper opened last at the end. */
const UnsentContext = createContext<{ keepers: Set<UnsentKeeper>; offlineKey: string } | null>(
  null,
);

/** Going back shows a page as it was first loaded, so this window's own messages are kept here too. */
export function UnsentMessages({
  offlineKey,
  children,
}: {
  offlineKey: string;
  children: ReactNode;
}): ReactNode {
  const [keepers] = useState(() => new Set<UnsentKeeper>());
  useEffect(() => {
    const guard = (event: BeforeUnloadEvent): void => {
      const unsaved = [...keepers].filter((keeper) => !keeper.sendLastWords());
      if (unsaved.length > 0) event.preventDefault();
    };
    addEventListener("beforeunload", guard);
    return () => removeEventListener("beforeunload", guard);
  }, [keepers]);
  return <UnsentContext value={{ keepers, offlineKey }}>{children}</UnsentContext>;
}

/**
 * The unsent message of a chat, or of a new one: this window's, or else the server's, or else a
 * blank. A new chat that names no matter resumes a message of any, together with its matter.
 * Soon after a reload it may give another keeper, so key whatever copies from it by its `key`.
 */
export function useUnsent(
  place: Pick<UnsentView, "chat_id" | "matter_id">,
  stored: UnsentView | null,
  blank: Pick<UnsentView, "skills" | "model">,
): UnsentKeeper {
  const context = use(UnsentContext);
  if (!context) throw new Error("useUnsent needs UnsentMessages above it.");
  const { keepers, offlineKey } = context;

  const [first] = useState(() => {
    const belongs = ({ chat_id, matter_id }: UnsentView): boolean =>
      chat_id === place.chat_id && (place.matter_id === null || matter_id === place.matter_id);
    const open = [...keepers].findLast((one) => belongs(one.message) && !one.isEmpty());
    if (open) return open;
    if (stored && !isHeld(keepers, stored.id)) return new UnsentKeeper(stored);
    const empty = { minimum_inference_tier: null, text: "", documents: [], saved_at: null };
    return new UnsentKeeper({ id: randomId(), ...place, ...blank, ...empty });
  });
  const [keeper, setKeeper] = useState(first);

  useEffect(() => {
    if (keepers.has(first)) return;
    const earlier = new Set(keepers);
    void first.findOwn(place.matter_id).then((own) => {
      if (!own || isHeld(earlier, own.id)) return;
      first.abandon();
      keepers.delete(first);
      setKeeper(new UnsentKeeper(own));
    });
  }, [keepers, first, place.matter_id]);

  useEffect(() => {
    keepers.delete(keeper);
    keepers.add(keeper);
    keeper.keepOffline(offlineKey);
  }, [keepers, keeper, offlineKey]);
  return keeper;
}

function isHeld(keepers: Set<UnsentKeeper>, id: string): boolean {
  return [...keepers].some((keeper) => keeper.hasHeld(id));
}
