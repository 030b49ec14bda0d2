import type { SkillFields } from "@/lib/core/skill-file";

export type StructuredFormat = "issues_list" | "redline";

const TALK = "To answer a question or to ask one, put it in summary and leave the list empty.";

/** These formats are read by a program, so their shape is not left to each skill's author. */
export const FORMAT_INSTRUCTIONS: Record<StructuredFormat, string> = {
  issues_list: `## Form of the reply

Whatever layout is described above, reply with JSON alone:
{"summary": "the bottom line, in markdown", "issues": [{"id": "1", "severity": "Critical", "title": "", "description": "", "recommendation": "", "source_citation": "", "status": "open"}]}

severity is Critical, Material or Minor. source_citation is a passage copied word for word from the document, or "" if the issue is that something is missing. ${TALK}`,
  redline: `## Form of the reply

Whatever layout is described above, reply with JSON alone:
{"summary": "the bottom line, in markdown", "changes": [{"find": "", "replace": "", "severity": "Critical", "reason": ""}]}

find is copied word for word from the document, with enough words to occur exactly once, and without clause numbers or marks such as [inserted]. replace is the same passage as it should read. To add wording, repeat the words that it follows, and start a new line for a new paragraph. To delete, leave replace empty. No two changes may overlap. Changes that were accepted earlier in the conversation stay, so list only new ones. To revise one, copy find from the document as it was attached, and give all of its new wording. severity is Critical, Material or Minor. ${TALK}`,
};

/** Among several skills, the first that has one decides. */
export function structuredFormat(
  skills: Pick<SkillFields, "outputFormat">[],
): StructuredFormat | null {
  const formats = skills.map(({ outputFormat }) => outputFormat);
  return formats.find((format) => format === "issues_list" || format === "redline") ?? null;
}
