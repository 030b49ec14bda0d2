import { withFloor } from "../edit/with-floor";
import { type ParsedSkill, parseSkill } from "../parse-skill";
import { editBetween, type Mend } from "./mend";

/** The setting in any spelling, wherever a slip or another program has left it. */
const STATED_TIER =
  /min(?:imum)?[\\ _-]{0,2}inference[\\ _-]{0,2}tier[\\"'”’* \t]{0,4}[:：=][\s\\"'“‘*]{0,12}(?:tier[ -]?)?([1-5])(?!\d)/gi;
const COMMENTED_OUT = /^[ \t]*#.*$/gm;
const SAMPLE = /^[ \t]*(```|~~~)[^]*?^[ \t]*\1/gm;
const SETTING_LINE = /^[ \t]*(?:min|lq.?ai)[\w\\-]*:.*$/gim;

/**
 * The last step, and a net under all the others: whatever they made of the text, and whatever they
 * could not, the skill is no looser than a tier that the text states.
 */
export function* keepStatedTier(skill: ParsedSkill, original: string): Generator<Mend> {
  const tiers = Array.from(settingsIn(original).matchAll(STATED_TIER), ([, tier]) => Number(tier));
  for (const column of skill.fields.columns) {
    const own = tiers.indexOf(column.minimumInferenceTier ?? 0);
    if (own >= 0) tiers.splice(own, 1);
  }
  const strictest = [1, 2, 3, 4, 5].find((tier) => tiers.includes(tier));
  const floored = withFloor(skill.source, strictest);
  if (floored === skill.source) return;
  yield {
    code: "tier_kept",
    message: `Kept the skill to tier ${strictest} or stricter. The file says so in a place where it had no effect.`,
    edits: [editBetween(skill.source, floored)],
  };
}

/** In instructions, a tier in a sample or in a sentence is only being written about. */
function settingsIn(text: string): string {
  const { problem, fields, body, bodyRange } = parseSkill(text);
  const works = !problem && fields.name !== "" && fields.description !== "";
  const strays = body.replace(SAMPLE, "").match(SETTING_LINE) ?? [];
  const settings = works ? [text.slice(0, bodyRange.from), ...strays].join("\n") : text;
  return settings.replace(COMMENTED_OUT, "");
}
