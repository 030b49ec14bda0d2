import { placesOf } from "./sequences";

const words = (all: string): string[] => all.trim().split(/\s+/);

const UNITS = words(`zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`);
const TENS = words("zero ten twenty thirty forty fifty sixty seventy eighty ninety");
const IRREGULAR_ORDINALS: Partial<Record<string, string>> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};
const THAI = words("ศูนย์ หนึ่ง สอง สาม สี่ ห้า หก เจ็ด แปด เก้า");
const THAI_PLACES = ["", "สิบ", "ร้อย", "พัน"];
const VIETNAMESE = words("không một hai ba bốn năm sáu bảy tám chín");
const HINDI = words(`शून्य एक दो तीन चार पाँच छह सात आठ नौ
  दस ग्यारह बारह तेरह चौदह पंद्रह सोलह सत्रह अठारह उन्नीस
  बीस इक्कीस बाईस तेईस चौबीस पच्चीस छब्बीस सत्ताईस अट्ठाईस उनतीस
  तीस इकतीस बत्तीस तैंतीस चौंतीस पैंतीस छत्तीस सैंतीस अड़तीस उनतालीस
  चालीस इकतालीस बयालीस तैंतालीस चौवालीस पैंतालीस छियालीस सैंतालीस अड़तालीस उनचास
  पचास इक्यावन बावन तिरपन चौवन पचपन छप्पन सत्तावन अट्ठावन उनसठ
  साठ इकसठ बासठ तिरसठ चौंसठ पैंसठ छियासठ सड़सठ अड़सठ उनहत्तर
  सत्तर इकहत्तर बहत्तर तिहत्तर चौहत्तर पचहत्तर छिहत्तर सतहत्तर अठहत्तर उन्यासी
  अस्सी इक्यासी बयासी तिरासी चौरासी पचासी छियासी सत्तासी अट्ठासी नवासी
  नब्बे इक्यानवे बानवे तिरानवे चौरानवे पचानवे छियानवे सत्तानवे अट्ठानवे निन्यानवे`);

export function inEnglish(value: number): string {
  const rest = (unit: number, joint: string): string =>
    value % unit === 0 ? "" : joint + inEnglish(value % unit);
  if (value >= 1000) return `${inEnglish(Math.floor(value / 1000))} thousand${rest(1000, " ")}`;
  if (value >= 100) return `${inEnglish(Math.floor(value / 100))} hundred${rest(100, " ")}`;
  return UNITS[value] ?? `${TENS[Math.floor(value / 10)]}${rest(10, "-")}`;
}

export function ordinalInEnglish(value: number): string {
  return inEnglish(value).replace(
    /[a-z]+$/,
    (word) => IRREGULAR_ORDINALS[word] ?? `${word.replace(/y$/, "ie")}th`,
  );
}

export function inHindi(value: number): string {
  if (value < 100) return HINDI[value] ?? "";
  const [unit, name] = value >= 1000 ? [1000, "हज़ार"] : [100, "सौ"];
  const rest = value % unit === 0 ? "" : ` ${inHindi(value % unit)}`;
  return `${inHindi(Math.floor(value / unit))} ${name}${rest}`;
}

export function inThai(value: number): string {
  const parts = placesOf(value).map(({ digit, place }) => {
    if (digit === 0) return "";
    if (place === 0 && digit === 1 && value > 1) return "เอ็ด";
    if (place === 1 && digit <= 2) return digit === 1 ? "สิบ" : "ยี่สิบ";
    return `${THAI[digit]}${THAI_PLACES[place]}`;
  });
  return parts.join("");
}

export function inVietnamese(value: number): string {
  if (value >= 1000) return String(value);
  const [hundreds, tens, units] = [
    Math.floor(value / 100),
    Math.floor(value / 10) % 10,
    value % 10,
  ];
  const parts = hundreds > 0 ? [VIETNAMESE[hundreds], "trăm"] : [];
  if (tens > 0) parts.push(tens === 1 ? "mười" : `${VIETNAMESE[tens]} mươi`);
  else if (hundreds > 0 && units > 0) parts.push("lẻ");
  if (units === 5 && tens > 0) parts.push("lăm");
  else if (units === 1 && tens > 1) parts.push("mốt");
  else if (units > 0) parts.push(VIETNAMESE[units]);
  return parts.join(" ");
}
