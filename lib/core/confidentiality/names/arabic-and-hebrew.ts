import { anyOf, fold, wordSet } from "../text";
import { type Candidate, uncased } from "./candidate";

// These scripts have no capitals. A name runs from a title to the next word that cannot be in one.

const WORD = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}\p{M}]{2,20}(?!\p{L})`;
const NAME = String.raw`["«“]?(?<name>${WORD}(?:[ -]${WORD}){0,3})`;
/** "And", "to", "in" and the like are written onto the next word. */
const START = String.raw`(?<!\p{L})(?:[وفبلكובלמשכ]{0,2})`;

const after = (words: string): RegExp =>
  new RegExp(String.raw`${START}${anyOf(wordSet(words))}[:/]? (?=${NAME})`, "gu");

const COMPANIES = after(
  `شركة مؤسسة مجموعة بنك مصرف موكلنا موكلتنا عميلنا חברת קבוצת בנק עמותת מרשתנו לקוחנו`,
);
const PEOPLE = [
  after(`السيد السيدة لسيد لسيدة الأستاذ الأستاذة الدكتور الدكتورة المهندس الشيخ
    מר גברת גב['׳] עו["״]ד ד["״]ר רו["״]ח`),
  new RegExp(
    String.raw`${START}(?=${anyOf(
      wordSet(`محمد أحمد محمود خالد إبراهيم يوسف مصطفى عبدالله فاطمة عائشة مريم ليلى سارة زينب طارق
        דוד משה יוסף אברהם יצחק יעקב דניאל מיכאל רחל רבקה מרים יעל נועה דנה אסתר`),
    )} )(?=${NAME})`,
    "gu",
  ),
];
const BEFORE_LEGAL_FORM = new RegExp(
  String.raw`(?<!\p{L})(?<name>${WORD}(?: ${WORD}){0,2}) (?:בע["״]מ|ذ\.م\.م|ش\.م\.[لعم])`,
  "gu",
);

const NOT_IN_A_NAME = new Set(
  [
    ...wordSet(`في من إلى على عن مع أن إن أو هذا هذه التي الذي هو هي قبل بعد بين حول بشأن لدى ضد قد
      لا لم لن كان كانت ذات أي كل ثم عند إذا شركة السيد السيدة المحدودة محدودة مساهمة القابضة أخرى
      تابعة العقد عقد الاتفاقية اتفاقية المدير مدير رئيس المحامي الطرف العميل المورد بصفته وقع وقعت
      של את עם על אל בין לבין כי אם או לא הוא היא זה זו אשר לפני אחרי נגד מול עבור לגבי כל גם יש אין
      חברת חברה החברה בת אם ביטוח מר גברת הסכם ההסכם חוזה החוזה הלקוח הספק מבקש מבקשת רוצה חתם חתמה`),
  ].map(fold),
);

export function* arabicAndHebrewNamesIn(text: string): Generator<Candidate> {
  if (!/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text)) return;
  for (const words of runs(text, [COMPANIES])) yield* company(leading(words));
  for (const words of runs(text, [BEFORE_LEGAL_FORM])) {
    yield* company(leading(words.toReversed()).toReversed());
  }
  for (const words of runs(text, PEOPLE)) {
    // "Son of" and "servant of" make a name longer than two words.
    const length = words.some((word) => /^(?:بن|بنت|عبد|أبو|آل|בן)$/.test(word)) ? 3 : 2;
    const name = leading(words).slice(0, length);
    const alone = name.filter((word) => word.length > 2 && word !== "عبد");
    if (name.length > 0) yield uncased("person", [name.join(" "), ...alone]);
  }
}

function* runs(text: string, patterns: RegExp[]): Generator<string[]> {
  for (const pattern of patterns) {
    for (const { groups } of text.matchAll(pattern)) yield groups?.name?.split(/[ -]/) ?? [];
  }
}

function leading(words: string[]): string[] {
  const end = words.findIndex(
    (word, index) => NOT_IN_A_NAME.has(fold(word)) || (index > 0 && /^(?:وال|ו)/.test(word)),
  );
  return end === -1 ? words : words.slice(0, end);
}

/** Where the name ends is a guess, so each of its openings counts too. */
function* company(words: string[]): Generator<Candidate> {
  const openings = words.map((_, dropped) => words.slice(0, words.length - dropped).join(" "));
  if (words.length > 0) yield uncased("party", openings.toReversed());
}
