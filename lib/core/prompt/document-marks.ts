// The marks that reading a file adds to its text, as a model is told of them.

const REDACTED = "[redacted]";

const MEANINGS: [sign: RegExp, meaning: string][] = [
  [
    /\[(?:inserted|deleted) by /,
    "[inserted by …] and [deleted by …] enclose tracked changes, which may not be agreed.",
  ],
  [/\[struck through\]/, "[struck through] encloses words that are crossed out, and do not apply."],
  [/\[underlined\]/, "[underlined] encloses words that may be a redline’s insertion."],
  [/\[hidden\]/, "[hidden] encloses words that a person reading the document does not see."],
  [/\[redacted\]/, "[redacted] stands for something blacked out. Do not guess at it."],
  [/\[quoted\]/, "[quoted] encloses an earlier message that an email repeats."],
  [
    /recognised from a scan\]/,
    "A page that is recognised from a scan may have misread characters.",
  ],
  [
    /poorly recognised from a scan\]/,
    "A poorly recognised page may lack words, so never say that something is absent without naming that page.",
  ],
];

/** Only those that these texts have. Empty if they have none. */
export function explainMarks(texts: string[]): string {
  const present = MEANINGS.filter(([sign]) => texts.some((text) => sign.test(text)));
  if (present.length === 0) return "";
  const meanings = present.map(([, meaning]) => meaning);
  return ["Marks in square brackets were added in reading them.", ...meanings].join(" ");
}

export function countRedactions(text: string): number {
  return text.split(REDACTED).length - 1;
}
