import { between, cycling, digitByDigit, limited, placesOf, type Spelling } from "./sequences";

interface Counting {
  /** The signs for 1 to 9. */
  digits: string;
  /** The signs for ten, a hundred and a thousand. */
  places: string;
  /** Stands for places that are skipped, as in 101. */
  zero?: string;
  /** Where "one ten" is shortened to "ten". */
  dropsOne?: "in the teens" | "always";
}

const HAN = "一二三四五六七八九";
const HANGUL = "일이삼사오육칠팔구";
const STEMS = "甲乙丙丁戊己庚辛壬癸";
const BRANCHES = "子丑寅卯辰巳午未申酉戌亥";
const KOREAN_UNITS = ["", ..."하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉".split(" ")];
const KOREAN_TENS = ["", ..."열 스물 서른 마흔 쉰 예순 일흔 여든 아흔".split(" ")];

function counting({ digits, places, zero = "", dropsOne }: Counting): Spelling {
  return (value) => {
    const isShort = dropsOne === "always" || (dropsOne === "in the teens" && value < 20);
    const signs = placesOf(value).map(({ digit, place }) => {
      if (digit === 0) return "0";
      const amount = digit === 1 && place > 0 && isShort ? "" : digits.charAt(digit - 1);
      return amount + places.charAt(place - 1);
    });
    return signs.join("").replace(/0+$/, "").replace(/0+/g, zero);
  };
}

const chinese = counting({ digits: HAN, places: "十百千", zero: "〇", dropsOne: "in the teens" });
const korean = counting({ digits: HANGUL, places: "십백천", dropsOne: "always" });

function chineseToNinetyNine(value: number): string {
  return value < 100 ? chinese(value) : digitByDigit(`○${HAN}`)(value);
}

function nativeKorean(value: number): string {
  if (value >= 100) return korean(value);
  return `${KOREAN_TENS[Math.floor(value / 10)]}${KOREAN_UNITS[value % 10]}`;
}

/** Where Word departs from ECMA-376, as with kana that start again, these follow Word. */
export const EAST_ASIAN_FORMATS: Record<string, Spelling> = {
  chineseCounting: chineseToNinetyNine,
  chineseCountingThousand: chinese,
  chineseLegalSimplified: counting({ digits: "壹贰叁肆伍陆柒捌玖", places: "拾佰仟", zero: "零" }),
  taiwaneseCounting: chineseToNinetyNine,
  taiwaneseCountingThousand: counting({
    digits: HAN,
    places: "十百千",
    zero: "零",
    dropsOne: "in the teens",
  }),
  taiwaneseDigital: digitByDigit(`○${HAN}`),
  ideographDigital: digitByDigit(`〇${HAN}`),
  ideographLegalTraditional: counting({
    digits: "壹貳參肆伍陸柒捌玖",
    places: "拾佰仟",
    zero: "零",
  }),
  ideographEnclosedCircle: limited(between("㈠", "㈩")),
  ideographTraditional: limited(STEMS),
  ideographZodiac: limited(BRANCHES),
  ideographZodiacTraditional: (value) => cycling(STEMS)(value) + cycling(BRANCHES)(value),
  japaneseCounting: counting({ digits: HAN, places: "十百千", dropsOne: "always" }),
  japaneseLegal: counting({ digits: "壱弐参四伍六七八九", places: "拾百阡" }),
  japaneseDigitalTenThousand: digitByDigit(`〇${HAN}`),
  aiueo: cycling(`${between("ｱ", "ﾜ")}ｦﾝ`),
  aiueoFullWidth: cycling(`${between("ｱ", "ﾜ")}ｦﾝ`.normalize("NFKC")),
  iroha: cycling("ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳヰﾉｵｸﾔﾏｹﾌｺｴﾃｱｻｷﾕﾒﾐｼヱﾋﾓｾｽﾝ"),
  irohaFullWidth: cycling(
    "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン",
  ),
  koreanCounting: korean,
  koreanLegal: nativeKorean,
  koreanDigital: digitByDigit(`영${HANGUL}`),
  koreanDigital2: digitByDigit(`零${HAN}`),
  ganada: cycling("가나다라마바사아자차카타파하"),
  chosung: cycling("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
};
