/** "Real Estate", "real estate" and "real_estate" are all "real-estate". "C++" and "C#" stay apart. */
export function tidyTag(tag: string): string {
  const words = tag
    .normalize("NFC")
    .toLowerCase()
    .split(/[\s_\p{Dash}]+/u);
  return words.filter(Boolean).join("-");
}

export function tidyTags(tags: string[]): string[] {
  return [...new Set(tags.map(tidyTag))].filter(Boolean);
}
