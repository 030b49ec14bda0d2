import { likelyMeant } from "../lint/spelling";
import { sameMembers } from "../yaml/draft";
import type { KeyPath, YamlNode } from "../yaml/tree";
import { homeOf } from "./locate";

// Any other setting that is out of place is ignored. A tier applies, since ignoring it is a leak.

export const TIER_KEY = "minimum_inference_tier";
const SHORTENED_KEY = /^(?:min[-_ ]?)?inference[-_ ]?tier$/i;
const TIER_VALUE = /^(?:tier ?)?([1-5])$/i;

export function isTierKey(key: string): boolean {
  return SHORTENED_KEY.test(key) || likelyMeant(key, [TIER_KEY]) !== undefined;
}

/** The tier in `2`, `"2"` or `Tier 2`. */
export function tierMeant(node: YamlNode): number | undefined {
  const digit = TIER_VALUE.exec(node.text)?.[1];
  return digit ? Number(digit) : undefined;
}

/** The skill's tier under another parent or in another spelling. One in a list is a column's. */
export function* strayTiers(
  map: YamlNode | undefined,
  parent: KeyPath = [],
): Generator<{ path: KeyPath; node: YamlNode }> {
  if (map?.kind !== "map" || map.aliasOf) return;
  for (const [key, { value }] of map.entries) {
    const path = [...parent, key];
    if (!isTierKey(key)) yield* strayTiers(value, path);
    else if (!sameMembers(path, homeOf("minimumInferenceTier"))) yield { path, node: value };
  }
}
