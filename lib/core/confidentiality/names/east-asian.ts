import { UNSPACED } from "../text";
import { type Candidate, uncased } from "./candidate";

// Chinese, Japanese and Korean have no capitals, so a name is known by the words beside it.

const pattern = (source: string): RegExp => new RegExp(source, "gu");

/** Back to the nearest punctuation, particle, or word that introduces a company. */
const CHINESE_OR_JAPANESE = String.raw`(?:(?![与與和及由是为為的对對向在给給跟请請把将將该該本贵貴我\p{sc=Hiragana}]|(?<=客)[户戶]|(?<=代)[表理]|(?<=审)[查阅核]|(?<=[甲乙])方|客[户戶]|代[表理]|审[查阅核]|[甲乙]方)[${UNSPACED}（）])`;
const KANJI_OR_KATAKANA = String.raw`[\p{sc=Han}\p{sc=Katakana}ー・]`;
const HANGUL = String.raw`\p{sc=Hangul}`;
const JAPANESE_FORM = String.raw`株式会社|合同会社|有限会社|[(（]株[)）]|㈱`;
const KOREAN_FORM = String.raw`주식회사|유한회사|법무법인|\(주\)|㈜`;
const KOREAN_PARTICLE = "(?:에게|에서|으로|[은는이가을를의와과에로도])";

const CHINESE_SURNAME =
  "(?:欧阳|司马|[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅高郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖田董袁潘蒋蔡余杜叶葉程苏蘇魏吕丁沈姚卢姜崔钟谭陆汪范金石廖贾夏韦白邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝龚邵钱严武戴莫孔汤])";
const KOREAN_SURNAME =
  "[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진]";
const KOREAN_TITLE = "(?:씨|님|변호사|대표|이사|사장|회장|부장|과장|팀장)";

const COMPANIES = [
  String.raw`(?:${JAPANESE_FORM}) ?(?<name>${KANJI_OR_KATAKANA}{2,14})`,
  String.raw`(?<name>${CHINESE_OR_JAPANESE}{2,14}?)(?:(?:股份)?有限(?:责任|責任)?公司|集[团團]|[银銀]行|律师事务所|法律事務所|${JAPANESE_FORM})`,
  String.raw`(?<name>[\p{sc=Katakana}ー・]{3,14})社`,
  String.raw`(?<=(?:客[户戶]|委托人|[甲乙]方)(?:是|为|[:：]) ?)(?<name>(?:(?!有限|股份)\p{sc=Han}){2,8}?)(?:公司)?(?=[，。、；,;\s]|$)`,
  String.raw`(?<=(?:依頼者|クライアント|相手方)(?:は|[:：]) ?)(?<name>[\p{sc=Katakana}ー・]{3,14})`,
  String.raw`(?<!${HANGUL})(?:${KOREAN_FORM}) ?(?<name>${HANGUL}{2,12}?)(?=${KOREAN_PARTICLE}?(?!${HANGUL}))`,
  String.raw`(?<!${HANGUL})(?<name>${HANGUL}{2,12})(?<![은는을를의와과]) ?(?:${KOREAN_FORM})`,
  String.raw`(?<=(?:의뢰인|고객사|상대방)(?:[은는인]|:) )(?<name>${HANGUL}{2,12}?)(?=입니다|이다|이고)`,
].map(pattern);

const PEOPLE = [
  String.raw`(?<name>${CHINESE_SURNAME}(?:(?![的和与])\p{sc=Han}){1,2}?)(?:先生|女士|小姐|律[师師]|[经經]理|董事长|博士)`,
  String.raw`(?<name>${CHINESE_SURNAME}(?:先生|女士|小姐|律[师師]))`,
  String.raw`(?:联系人|聯絡人|法定代表人|负责人|签字人|姓名)(?:是|为|[:：])? ?(?<name>${CHINESE_SURNAME}\p{sc=Han}{1,2})(?!\p{sc=Han})`,
  String.raw`(?<name>\p{sc=Han}{2,5}(?: \p{sc=Han}{1,3})?|[\p{sc=Katakana}ー・]{3,14})(?:様|さん|氏(?!名)|殿|弁護士)`,
  String.raw`(?:代表取締役|担当者|氏名)[\s:：]+(?<name>\p{sc=Han}{2,5}(?:[ \u3000]\p{sc=Han}{1,3})?)`,
  String.raw`(?<!${HANGUL})(?<name>${KOREAN_SURNAME}${HANGUL}{2})(?<![은는을를의]) ?${KOREAN_TITLE}`,
  String.raw`(?<!${HANGUL})(?<name>${KOREAN_SURNAME}${HANGUL}{2}) (?:씨|님)`,
  String.raw`(?:대표이사|담당자|성명):? (?<name>${KOREAN_SURNAME}${HANGUL}{2})${KOREAN_PARTICLE}?(?!${HANGUL})`,
].map(pattern);

/** Roles and ordinary words that take a title or end as a company does. */
const NOT_A_NAME =
  /^(?:担当者?|顧客|依頼者|相手方?|取引先|関係者|顧問|代理人|各位|[一每任].*|商[业業]|开户|クライアント|ユーザー|グループ|고객사?|담당자|변호사|선생|상대방|임대인|임차인|의뢰인|사외|대표)$|[仕同多模]$/u;
const PLACE = /^(?:北京|上海|深圳|广州|杭州|天津|南京|成都|香港|中国|東京|大阪|日本)市?|（.*）/gu;
const TRADE =
  /(?:科技|技术|贸易|实业|投资|控股|电子|网络|信息|物流|建设|商事|商会|工業|産業|物産|電機|製作所|ホールディングス|전자|물산|산업|건설|상사|테크)+$/u;

export function* eastAsianNamesIn(text: string): Generator<Candidate> {
  if (!/[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]/u.test(text)) return;
  for (const { whole, name } of matches(text, COMPANIES)) {
    const bare = name.replace(PLACE, "");
    yield uncased("party", [name, bare, bare.replace(TRADE, ""), whole]);
  }
  for (const { name } of matches(text, PEOPLE))
    yield uncased("person", [name, ...name.split(/\s/)]);
}

function* matches(text: string, patterns: RegExp[]): Generator<{ whole: string; name: string }> {
  for (const one of patterns) {
    for (const match of text.matchAll(one)) {
      const name = match.groups?.name ?? "";
      if (!NOT_A_NAME.test(name)) yield { whole: match[0], name };
    }
  }
}
