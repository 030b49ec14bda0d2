/** Signs that mean nothing outside their font. */
export const NONSENSE = /[\p{Co}\p{Cn}\ufffd]|[^\P{Cc}\s]/gu;

const CONTROL = /[^\P{Cc}\s]/gu;
/** A font that numbers its letters from the space upwards gives mostly these. */
const ODD_PUNCTUATION = /[!"#&'+;<>?@\\^`~]/g;
const LATIN_WORD = /[a-z]{4,}/gi;
const VOWEL = /[aeiouy]/i;

const MOST_UNKNOWN = 0.2;
/** A font whose letters are all shifted has a control character for its space. */
const MOST_CONTROLS = 0.08;
const MOST_ODD_PUNCTUATION = 0.25;
const MOST_WITHOUT_VOWELS = 0.25;
/** Fewer characters or words than this say too little. */
const SAMPLE = 40;

/** Whether a page's fonts fail to say which letters they draw. */
export function isNonsense(text: string): boolean {
  const { length } = text.replace(/\s/g, "");
  const share = (pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / length;
  if (share(NONSENSE) > MOST_UNKNOWN) return true;
  if (length < SAMPLE) return false;
  if (share(CONTROL) > MOST_CONTROLS || share(ODD_PUNCTUATION) > MOST_ODD_PUNCTUATION) return true;
  const words = new Set(text.match(LATIN_WORD));
  const unspeakable = [...words].filter((word) => !VOWEL.test(word));
  return words.size >= SAMPLE && unspeakable.length > words.size * MOST_WITHOUT_VOWELS;
}
