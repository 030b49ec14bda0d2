import type { Matter } from "@/lib/platform/database";

/** What a person is shown of how something is protected. */
export interface Protection {
  minimum_inference_tier: number | null;
  matter: Pick<Matter, "id" | "name"> | null;
}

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
