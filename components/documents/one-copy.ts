import { strictestTier } from "@/lib/core/prompt/tiers";
import type { DocumentView } from "@/lib/features/chat/documents/document";

type Copy = Pick<DocumentView, "name" | "sha256" | "minimum_inference_tier">;

/** What the copies of a file share, when it has been uploaded more than once. */
export function copyKey({ name, sha256 }: Copy): string {
  return `${sha256} ${name}`;
}

/** Of each file, the copy with the strictest tier and then the latest, in the place of the first. */
export function oneCopyOfEach<Document extends Copy>(documents: Document[]): Document[] {
  const kept = new Map<string, Document>();
  for (const document of documents) {
    const tier = document.minimum_inference_tier;
    const earlierTier = kept.get(copyKey(document))?.minimum_inference_tier;
    if (strictestTier([earlierTier, tier]) === tier) kept.set(copyKey(document), document);
  }
  return [...kept.values()];
}
