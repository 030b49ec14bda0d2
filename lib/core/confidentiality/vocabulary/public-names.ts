import { fold, wordSet } from "../text";

const JURISDICTIONS = wordSet(`alabama alaska arizona arkansas california carolina colorado columbia
  connecticut dakota delaware florida georgia hampshire hawaii idaho illinois indiana iowa jersey
  kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri
  montana nebraska nevada ohio oklahoma oregon pennsylvania rhode tennessee texas utah vermont
  virginia washington wisconsin wyoming york alberta brunswick manitoba newfoundland ontario quebec
  saskatchewan scotia queensland tasmania england scotland wales britain america europe asia africa
  amsterdam angeles atlanta austin beijing berlin boston brussels buenos aires chicago dallas delhi
  denver dhabi abu diego dubai dublin edinburgh francisco frankfurt geneva hague houston
  johannesburg lagos las los london madrid manchester manhattan melbourne miami milan montreal mumbai
  munich nairobi paris philadelphia san santa sao seattle seoul shanghai stockholm sydney tokyo
  toronto vancouver vegas vienna wilmington zurich american british european asian african canadian
  australian indian mexican brazilian argentine swiss scottish californian latin pacific atlantic
  us usa uk eu eea uae prc`);

const CALENDAR = wordSet(`january february march april may june july august september october
  november december jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday
  thursday friday saturday sunday christmas easter`);

/** Tools, and the laws and cases that lawyers call by one name. Any may still be a client, if said so. */
const HOUSEHOLD_NAMES =
  wordSet(`adobe anthropic chatgpt claude copilot deskbook docusign gemini github gmail
  google javascript jira json lexis lexisnexis linkedin linux microsoft onedrive openai powerpoint
  salesforce sharepoint westlaw whatsapp yaml bluebook incoterms edgar fedramp fincen nasdaq unidroit
  uncitral daubert iqbal miranda oxley sarbanes schrems twombly upjohn`);

const KEYS = new Set([
  ...JURISDICTIONS,
  ...CALENDAR,
  ...HOUSEHOLD_NAMES,
  ...countriesAndLanguages(),
]);

/** A name that says nothing about who the client is. */
export function isPublicName(key: string): boolean {
  return KEYS.has(key);
}

export function isCalendarWord(key: string): boolean {
  return CALENDAR.has(key);
}

export function isHouseholdName(key: string): boolean {
  return HOUSEHOLD_NAMES.has(key);
}

function countriesAndLanguages(): string[] {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const regions = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const languages = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  return codes
    .flatMap((code) => [regions.of(code.toUpperCase()), languages.of(code)])
    .flatMap((name) => name?.split(/[\s-]/) ?? [])
    .map(fold);
}
