import type { ReactNode } from "react";
import { Notice } from "@/components/ui";
import { describeTier } from "@/lib/core/prompt/tiers";
import type { Audience } from "@/lib/features/workflows/capture/open-for-checking";

const inWords = new Intl.ListFormat("en");

/** Who will read an update to an existing skill, and what it changes for them. */
export function UpdateNotice({
  audience,
  tier,
}: {
  audience: Audience;
  tier: number | null;
}): ReactNode {
  const { readers, needs_review, rolled_back } = audience;
  const step = needs_review ? "approved" : rolled_back && "put into use";
  const stricter = tier !== null && (audience.tier === null || tier < audience.tier);
  const who = inWords.format(readers);
  return (
    <Notice tone={readers.length > 0 ? "warning" : undefined}>
      {readers.length === 0 && "Only you can read this skill."}
      {readers.length > 0 &&
        (step
          ? `This skill is shared. Its editors can read the update as soon as you accept it. Once it is ${step}, it reaches ${who}.`
          : `This skill is shared. As soon as you accept the update, it reaches ${who}.`)}
      {stricter && (
        <span className="mt-1 block font-medium">
          The update also tightens its confidentiality
          {readers.length > 0 && " for everyone who uses it"}: it will run only on{" "}
          {describeTier(tier)}
          {tier > 1 && " or stricter"}.
        </span>
      )}
    </Notice>
  );
}
