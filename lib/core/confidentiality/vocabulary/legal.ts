import { wordSet } from "../text";

/** What a document calls someone in place of their name. */
const ROLES = wordSet(`administrator adviser advisor affiliate agent appellant applicant assignee
  assignor associate attorney author beneficiary borrower broker buyer carrier claimant client
  consultant contractor controller counsel counterparty creditor customer dealer debtor defendant
  developer director discloser distributor employee employer executive executor exporter franchisee
  franchisor grantee grantor guarantor holder importer indemnitee indemnitor insured insurer investor
  issuer judge landlord lawyer lender lessee lessor licensee licensor manager manufacturer member
  officer operator owner paralegal parent parties partner party petitioner plaintiff president
  principal processor producer provider publisher purchaser receiving disclosing recipient
  representative reseller respondent secretary seller shareholder signatory sponsor subcontractor
  subprocessor subscriber subsidiary supplier tenant trustee user vendor witness newco holdco opco
  ceo cfo coo cto ciso dpo gc vp`);

const DOCUMENTS = wordSet(`addendum agreement amendment annex appendix article attachment checklist
  clause contract deed exhibit lease letter memo memorandum playbook recital schedule section
  summary template term witnesseth baa dpa eula loi mnda mou msa nda rfp sla sow`);

/** These make up defined terms, headings and kinds of company. */
const TERMS = wordSet(`address business commencement confidential date day description effective
  entity full information intellectual legal liability matter mutual name new note notice person
  price private product property public service signature target third title type
  foreign domestic holding operating acquiring surviving affiliated nonprofit stock joint`);

/** Terms of the trade that the dictionary lacks. */
const JARGON = wordSet(`majeure bona fide prima facie facto jure forma rata pari passu mutatis
  mutandis alia voir limine habeas certiorari amicus curiae novo parte mens rea judicata decisis
  estoppel laches novation subrogation arbitral arbitrability tortious indemnitor obligor obligee
  severability survivability usufruct dataroom carveout clawback earnout holdback lockup setoff
  redline blackline markup fallback walkaway dealbreaker supercap onboarding offboarding roadmap
  runbook workstream workspace timeline takeaway lifecycle stakeholder whistleblower whistleblowing
  dataset metadata frontmatter markdown uptime webhook ransomware biometric pseudonymization
  pseudonymisation anonymization anonymisation saas paas iaas fintech ebitda esq etc ctrl`);

export function isRole(key: string): boolean {
  return hasEitherNumber(ROLES, key);
}

export function isDocumentWord(key: string): boolean {
  return hasEitherNumber(DOCUMENTS, key);
}

/** A word that any matter's papers might capitalise. */
export function isLegalWord(key: string): boolean {
  return [ROLES, DOCUMENTS, TERMS, JARGON].some((words) => hasEitherNumber(words, key));
}

function hasEitherNumber(words: ReadonlySet<string>, key: string): boolean {
  return words.has(key) || (key.endsWith("s") && words.has(key.slice(0, -1)));
}
