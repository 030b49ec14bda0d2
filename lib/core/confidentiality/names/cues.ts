/** Before a person. */
export const SIGNS =
  /(?:\/s\/|\b(?:attn|attention|name|by|contact|witness|cc)\**:|\b(?:dear|signed by|name is)|\b(?:regards|sincerely|faithfully),?\s*\n)[\s*]*$/i;

/** Before a party. */
export const IS_THE_PARTY =
  /\b(?:(?:client|counterparty|other side|buyer|seller|vendor|supplier|customer|landlord|tenant|employer|employee|plaintiff|defendant|claimant|target|company)(?: is| is called|\**:)|(?:our|my) client,?|(?:act|acts|acting) for|(?:we|i) represent|on behalf of|d\/b\/a|doing business as|trading as)[\s*]+$/i;

/** Before a party, or before much else. */
export const DEALS_WITH =
  /\b(?:(?:nda|msa|dpa|sow|contract|agreement|deal|lease|dispute|call|meeting|negotiating|spoke|talked) (?:with|from|against|to)|representing|suing|sued|acquiring|(?:ceo|cfo|gc|counsel) (?:of|at)) $/i;

/** After a party, in a chat. */
export const OWNS_THE_PAPER =
  /^(?:['’]s)? (?:nda|msa|dpa|sow|deal|matter|lease|paper|markup|counsel)\b/i;

/** After a party, in a contract. It captures the term. */
export const DEFINED_AS = /^,? \((?:the |hereinafter |hereafter )*["“]\**(\p{L}+)/u;
export const DESCRIBED_AS =
  /^, an? (?:individual|(?:[\p{L}-]+\s+){0,4}(?:corporation|company|partnership)(?:,| \(| (?:with|having|organi|incorp|regist)))/u;
