"use client";

import { createContext, type ReactNode, use, useState } from "react";
import type { DocumentView } from "@/lib/features/documents/document";

export interface Unsent {
  text: string;
  documents: DocumentView[];
}

const UnsentContext = createContext<Map<string, Unsent> | null>(null);

/** Keeps each chat's unsent message while its author looks at other pages. It is in memory only. */
export function UnsentMessages({ children }: { children: ReactNode }): ReactNode {
  const [unsent] = useState(() => new Map<string, Unsent>());
  return <UnsentContext value={unsent}>{children}</UnsentContext>;
}

/** By chat id. */
export function useUnsent(): Map<string, Unsent> {
  const unsent = use(UnsentContext);
  if (!unsent) throw new Error("useUnsent needs UnsentMessages above it.");
  return unsent;
}
