"use client";

import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { randomId } from "@/components/ui/random-id";
import type { UnsentView } from "@/lib/features/chat/unsent";
import { UnsentKeeper } from "./unsent-keeper";

/** By id, with the one opened last at the end. */
const UnsentContext = createContext<Map<string, UnsentKeeper> | null>(null);

/** Going back shows a page as it was first loaded, so this window's own messages are kept here too. */
export function UnsentMessages({ children }: { children: ReactNode }): ReactNode {
  const [keepers] = useState(() => new Map<string, UnsentKeeper>());
  return <UnsentContext value={keepers}>{children}</UnsentContext>;
}

/**
 * The unsent message of a chat, or of a new one: this window's, or else the server's, or else a
 * blank. A new chat that names no matter resumes a message of any, together with its matter.
 */
export function useUnsent(
  place: Pick<UnsentView, "chat_id" | "matter_id">,
  stored: UnsentView | null,
  blank: Pick<UnsentView, "skills" | "model">,
): UnsentKeeper {
  const keepers = use(UnsentContext);
  if (!keepers) throw new Error("useUnsent needs UnsentMessages above it.");

  const [keeper] = useState(() => {
    const belongs = ({ chat_id, matter_id }: UnsentView): boolean =>
      chat_id === place.chat_id && (place.matter_id === null || matter_id === place.matter_id);
    const open = [...keepers.values()].findLast((one) => belongs(one.message) && !one.isEmpty());
    if (open) return open;
    if (stored && !keepers.has(stored.id)) return new UnsentKeeper(stored);
    const empty = { minimum_inference_tier: null, text: "", documents: [] };
    return new UnsentKeeper({ id: randomId(), ...place, ...blank, ...empty });
  });
  useEffect(() => {
    keepers.delete(keeper.message.id);
    keepers.set(keeper.message.id, keeper);
  }, [keepers, keeper]);
  return keeper;
}
