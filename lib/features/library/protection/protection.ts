import { z } from "zod";
import { strictestTier } from "@/lib/core/prompt/tiers";
import { type Context, uuid } from "@/lib/server/operation";
import type { Source } from "./origins";

/** What a person is shown of how something is protected. */
export const protection = z.object({
  minimum_inference_tier: z.int().nullable(),
  matter: z.object({ id: uuid, name: z.string() }).nullable(),
});

export type Protection = z.output<typeof protection>;

export function presentProtection({
  tierFloor,
  matter,
}: {
  tierFloor: number | null;
  matter: Protection["matter"];
}): Protection {
  return {
    minimum_inference_tier: tierFloor,
    matter: matter && { id: matter.id, name: matter.name },
  };
}

/** A matter is named only to its owner. */
export async function protectionOf({ db, actor }: Context, origins: Source[]): Promise<Protection> {
  const [strictest] = origins
    .filter(({ userId, matterId }) => userId === actor.id && matterId)
    .sort((a, b) => (a.tierFloor ?? Infinity) - (b.tierFloor ?? Infinity));
  const matter = strictest?.matterId
    ? await db.matter.findUnique({ where: { id: strictest.matterId } })
    : null;
  return presentProtection({
    tierFloor: strictestTier(origins.map(({ tierFloor }) => tierFloor)),
    matter,
  });
}
