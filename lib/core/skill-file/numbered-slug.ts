export function numberedSlug(slug: string, number: number): string {
  return `${stemOf(slug)}-${number}`;
}

/** Short enough that a number still fits within a slug's 64 characters. */
export function stemOf(slug: string): string {
  return slug.slice(0, 57).replace(/-$/, "");
}

/** The wanted slug or, if one of these has it, the same with the first free number added. */
export function slugAmong(others: { slug: string }[], wanted: string): string {
  const taken = new Set(others.map(({ slug }) => slug));
  let slug = wanted;
  for (let number = 2; taken.has(slug); number += 1) slug = numberedSlug(wanted, number);
  return slug;
}
