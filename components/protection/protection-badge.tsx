import { Shield } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui";
import type { Protection } from "@/lib/features/library/protection/protection";

/** Such as "Tier 1 · Warehouse lease". Nothing is shown for what has neither. */
export function ProtectionBadge({
  of: { minimum_inference_tier: tier, matter },
}: {
  of: Protection;
}): ReactNode {
  if (!tier && !matter) return null;
  return (
    <Badge tone={tier ? "accent" : "neutral"}>
      {tier && <Shield className="mr-1 inline size-3 align-[-1px]" />}
      {[tier && `Tier ${tier}`, matter?.name].filter(Boolean).join(" · ")}
    </Badge>
  );
}
