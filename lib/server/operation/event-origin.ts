import "server-only";
import type { Door } from "@/lib/core/audit/event-view";
import type { Actor } from "@/lib/server/access/actor";
import type { EventOrigin } from "@/lib/server/audit/event";

export interface Requester {
  actor: Actor | null;
  requestId: string;
  /** Absent when Deskbook acts by itself, as in a job. */
  door?: Door;
}

const TAKING_TOKENS: (Door | undefined)[] = ["api", "command_line", "mcp"];

export function originOf({ actor, requestId, door }: Requester): EventOrigin {
  const tokenId = TAKING_TOKENS.includes(door) ? actor?.credentialId : undefined;
  return { userId: actor?.id ?? null, requestId, door, tokenId };
}
