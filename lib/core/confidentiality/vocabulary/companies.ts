import { wordSet } from "../text";

/** These mark a company in any case. */
export const SURE_FORMS = wordSet(`inc incorporated llc lllp llp pllc ltd ltda plc corp gmbh mbh pty
  pte pvt sarl sprl bvba srl sdn bhd oyj kgaa ulc fze fzco dmcc pjsc ojsc eirl`);

/** These are also words or other abbreviations, so they need a capital. */
export const CAPITALISED_FORMS = wordSet(`limited corporation co lp pc pbc na ag kg ug se sa sas sau
  sl slu spa bv nv ab asa as aps oy kk kaisha kft sro cv jsc`);

/** These end the names of organisations, and many defined terms too. */
export const INSTITUTIONS = wordSet(`company bank university college hospital clinic institute
  foundation trust fund group holdings partners partnership associates industries enterprises
  laboratories labs pharmaceuticals airlines airways brothers sons`);

/** What a company does: part of its name, but never short for it. */
const TRADES = wordSet(`analytics aerospace automotive bakery biosciences biotech brands
  capital chemicals communications construction consulting electric electronics energy engineering
  entertainment finance financial foods freight global health healthcare hotels insurance
  international investments logistics management manufacturing marine media medical mining motors
  networks pharma properties realty resources retail robotics shipping software solutions studios
  systems tech technologies technology telecom therapeutics traders trading transport ventures`);

export function isTrade(key: string): boolean {
  return TRADES.has(key) || INSTITUTIONS.has(key);
}

export function isCompanyWord(key: string): boolean {
  return [SURE_FORMS, CAPITALISED_FORMS, INSTITUTIONS, TRADES].some((words) => words.has(key));
}
