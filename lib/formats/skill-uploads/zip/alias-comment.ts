// An alias is no part of a skill's folder, so an export carries it in the zip's comment on
// SKILL.md. The files stay exactly as they are stored, and other tools never see it.

export function aliasComment(alias: string): string {
  return `deskbook-alias ${alias}`;
}

export function aliasIn(comment: string): string | undefined {
  return /^deskbook-alias (\/[a-z0-9-]{1,32})$/.exec(comment)?.[1];
}
