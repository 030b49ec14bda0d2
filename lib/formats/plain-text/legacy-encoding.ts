import { analyse } from "chardet";
import iconv from "iconv-lite";
import { asLatin1 } from "./latin1";
import { westernCost } from "./western-cost";

const SAMPLE_LENGTH = 8 * 1024;
const SEARCHED_BYTES = 1024 * 1024;

const CLEARLY_WESTERN = 0.34;
const POSSIBLY_WESTERN = 1.5;

/** On chardet's scale of 100, on which correct guesses for short texts score about 30 to 60. */
const LEAST_CONFIDENCE = 25;
const LEAST_LEAD = 10;

/** In fewer bytes, a few letters can make English look like another language. */
const SHORTEST_TO_TELL_LANGUAGE = 60;

/** In fewer non-ASCII bytes, Chinese can pass for Korean or Russian. */
const FEWEST_TO_TELL_SCRIPT = 20;

/** What chardet is trusted with, grouped with the near twins that it confuses, likeliest first. */
const DETECTABLE = [
  ["Shift_JIS"],
  ["EUC-JP"],
  ["EUC-KR"],
  ["GB18030"],
  ["Big5"],
  ["KOI8-R"],
  ["ISO-8859-5"],
  ["Windows-1250", "ISO-8859-2"],
  ["Windows-1251"],
  ["Windows-1253", "ISO-8859-7"],
  ["Windows-1254", "ISO-8859-9"],
  ["Windows-1255", "ISO-8859-8"],
  ["Windows-1256"],
];

/** The encoding of text that is not Unicode, or nothing when in doubt. `western` is in order of preference. */
export function guessLegacyEncoding(
  bytes: Uint8Array,
  western: readonly string[],
): string | undefined {
  const sample = nonAsciiLines(bytes);
  if (sample.length === 0) return undefined;
  const detected = detect(sample);
  if (isAnotherScript(sample)) {
    return nonAsciiCount(sample) >= FEWEST_TO_TELL_SCRIPT ? detected?.encoding : undefined;
  }

  const [best] = western
    .map((encoding) => ({ encoding, cost: westernCost(iconv.decode(sample, encoding)) }))
    .sort((a, b) => a.cost - b.cost);
  if (!best) return detected?.encoding;
  // Czech and Turkish letters pass for Western ones, so only the language gives them away.
  if (detected && (best.cost > CLEARLY_WESTERN || detected.leads)) return detected.encoding;
  return best.cost <= POSSIBLY_WESTERN ? best.encoding : undefined;
}

/** Frontmatter and markup are in English, and would outvote the lines that matter. */
function nonAsciiLines(bytes: Uint8Array): Uint8Array {
  const text = asLatin1(bytes);
  const from = Math.max(text.search(/[\x80-\xff]/) - SAMPLE_LENGTH / 2, 0);
  const lines = text.slice(from, from + SEARCHED_BYTES).split(/[\r\n]+/);
  const sample = lines.filter((line) => /[\x80-\xff]/.test(line)).join("\n");
  return iconv.encode(sample.slice(0, SAMPLE_LENGTH), "latin1");
}

/** Accents are scattered among ASCII letters, whereas other scripts come in runs. */
function isAnotherScript(sample: Uint8Array): boolean {
  const text = asLatin1(sample);
  const inRuns = text.match(/[\x80-\x9f\xa1-\xff]{4,}/g)?.join("").length ?? 0;
  return inRuns * 3 > nonAsciiCount(sample);
}

function nonAsciiCount(sample: Uint8Array): number {
  return sample.filter((byte) => byte >= 0x80).length;
}

function detect(sample: Uint8Array): { encoding: string; leads: boolean } | undefined {
  const matches = analyse(sample);
  const [top] = matches;
  if (!top || top.confidence < LEAST_CONFIDENCE) return undefined;

  const twins = DETECTABLE.find((names) => names.includes(top.name.replace("windows", "Windows")));
  const [best] = (twins ?? [])
    // The sample may end in the middle of a character.
    .map((encoding) => ({ encoding, text: iconv.decode(sample, encoding).slice(0, -1) }))
    .filter(({ text }) => !/[\x80-\x9f\ufffd]/.test(text))
    .sort((a, b) => letterCount(b.text) - letterCount(a.text));
  if (!best) return undefined;

  const runnerUp = matches.find(({ name }) => name !== top.name)?.confidence ?? 0;
  const leads =
    sample.length >= SHORTEST_TO_TELL_LANGUAGE && top.confidence - runnerUp >= LEAST_LEAD;
  return { encoding: best.encoding, leads };
}

function letterCount(text: string): number {
  return text.match(/\p{L}/gu)?.length ?? 0;
}
