export function numberedSlug(slug: string, number: number): string {
  return `${stemOf(slug)}-${number}`;
}

/** Short enough that a number still fits within a slug's 64 characters. */
export function stemOf(slug: string): string {
  return slug.slice(0, 57).replace(/-$/, "");
}
