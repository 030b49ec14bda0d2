import { describe, expect, it } from "vitest";
import { flagged } from "../testing/flagged";

describe("a party", () => {
  it.each([
    ["between Fictiva Traders, Inc., a Delaware corporation, and", "Fictiva Traders, Inc."],
    ["SUPPLY AGREEMENT\nEXAMPLE BLUE RIVER CORPORATION\n", "Example Blue River Corporation"],
    ["THIS AGREEMENT IS BETWEEN FICTIVA LABS, L.L.C. AND THE BUYER", "Fictiva Labs LLC"],
    ["und der Beispielwerk Müller GmbH & Co. KG", "Beispielwerk Muller GmbH & Co. KG"],
    ["by Ejemplo del Norte, S.A. de C.V., as seller", "Ejemplo del Norte"],
    ["and Esempio Moda S.p.A., of Milan", "Esempio Moda SpA"],
    ["with Fictional (Shanghai) Trading Co., Ltd. for", "Fictional (Shanghai) Trading Co., Ltd."],
    ["(2) Example Wombat Pty Ltd (ACN 000 000 000)", "Example Wombat Pty Ltd"],
    ["counsel, Example, Sample & Fictional LLP, will", "Example, Sample and Fictional LLP"],
    ["and Example Research and Development Limited", "Example Research and Development Limited"],
    ["between 4Fiction Ltd and the Seller", "4Fiction"],
    ["between eFictiva.com, Inc. and the Seller", "eFictiva.com"],
    ["run by Mary's Fictional Bakery LLC since", "Mary’s Fictional Bakery"],
    ["a loan from the Example Valley Bank to", "Example Valley Bank"],
    ["licensed from the University of Exampleton", "University of Exampleton"],
    ['and Example Green Fields ("Supplier")', "Example Green Fields"],
    ["and Fictional Red Door, an Ohio partnership, agree", "Fictional Red Door"],
    ['Example Freight Lines Inc., of 1 Example St. ("EFL" or "Carrier")', "EFL"],
    ['Example Holdings Ltd (hereinafter referred to as "Zorbix")', "Zorbix"],
    ["Example Holdings LLC d/b/a Fictional Coffee", "Fictional Coffee"],
    ["甲方：北京示例科技有限公司与乙方", "北京示例科技有限公司"],
    ["pls check the fictiva nda before friday", "Fictiva"],
    ["pls check the fictiva nda before friday", "fictiva"],
    ["we act for acme widgets ltd on this", "acme widgets"],
    ["client is acme, they want out", "acme"],
    ["our client is blue example, they want out", "Blue Example"],
    ["zorbix wont budge on the cap", "Zorbix"],
    ["Our client is XQZ.", "XQZ"],
    ["We act for Deskbook here.", "Deskbook"],
    ["BETWEEN EXAMPLE RIVER CORPORATION AND THE BUYER", "Example River Corporation"],
    ["and Apple Example Inc. agree", "Apple"],
    ['and Example Alpine Tools, Inc. (together with its affiliates, "EAT")', "EAT"],
    ['and Fictiva  Labs ,  Inc ., a Nevada corporation ("FL")', "Fictiva Labs, Inc."],
    ['and St. Example Hospital Ltd (the "Customer")', "St. Example Hospital"],
    ["and Fictiva and Company, of Ohio", "Fictiva and Company"],
    ["and F.I.C. Example N.V. of Amsterdam", "FIC Example NV"],
    ["signed for\nAMERICAN EXAMPLE PRODUCTS CO.\nBy:", "American Example Products Co."],
    ["with Nisemono Kabushiki Kaisha, a company", "Nisemono Kabushiki Kaisha"],
    ["**Customer:** Example Sunrise Bakery", "Example Sunrise Bakery"],
  ])("in %j is found as %j", (source, name) => {
    expect(flagged(`Ask whether ${name} agrees.`, source)).toEqual([`party: ${name}`]);
  });

  it("is one finding in every form", () => {
    const skill = `name: fictiva-nda-review
FICTIVA  TRADERS, INC. signs. Fictiva's paper is in FictivaTraders_v2.docx, from fictiva traders.`;
    expect(flagged(skill, "Fictiva Traders, Inc. sent it")).toEqual([
      "party: fictiva | FICTIVA  TRADERS, INC. | Fictiva | FictivaTraders | fictiva traders",
    ]);
  });

  it("with an ordinary word for a name needs a capital or a slug", () => {
    const skill = "harbor-nda-review: check the safe harbor and safe-harbor terms for Harbor.";
    expect(flagged(skill, "Harbor Example LLC")).toEqual(["party: harbor | Harbor"]);
  });

  it("is kept apart from the one beside it", () => {
    expect(flagged("Review Fictiva Inc. and Zorbix Ltd, then Quuxly and Blorp GmbH.")).toEqual([
      "party: Fictiva Inc.",
      "party: Zorbix Ltd",
      "party: Quuxly",
      "party: Blorp GmbH",
    ]);
  });

  it("is not flagged unless the sources have it", () => {
    expect(flagged("Ask Zorbix Ltd and Jane Example.", "Fictiva Inc. sent it")).toEqual([]);
  });
});

describe("a person", () => {
  it.each([
    ["write to Ms. Example today", "Example"],
    ["By: /s/ Quillon Example\nTitle: President", "Quillon Example"],
    ["Attention: Jane Q. Fictional, General Counsel", "Jane Q. Fictional"],
    ["Attention: Jane Q. Fictional, General Counsel", "Fictional, Jane"],
    ["I met Mark Example there", "Mark Example"],
    ["Dr. Zoë van der Voorbeeld wrote", "Zoe van der Voorbeeld"],
    ["Siobhan O'Fictional wrote", "O’Fictional"],
    ["and Tolu Example, an individual, agree", "Tolu Example"],
    ["priya wants it by friday", "priya"],
    ["ask mr fictionson about it", "fictionson"],
    ["oluwa fictionade is the gc", "Oluwa Fictionade"],
  ])("in %j is found as %j", (source, name) => {
    expect(flagged(`Ask whether ${name} agrees.`, source)).toEqual([`person: ${name}`]);
  });

  it("is one finding by full name, surname and given name", () => {
    expect(flagged("Jane Fictionson signs. Ms Fictionson's aide calls Jane.")).toEqual([
      "person: Jane Fictionson | Fictionson | Jane",
    ]);
  });
});

describe("no name is found in", () => {
  it.each([
    'The Licensee (the "Receiving Party") keeps Confidential Information from the Effective Date.',
    "Each Sublicensee, Indemnitee and Subprocessor is bound, save for Force Majeure.",
    "A Delaware Corporation, a New York LLC or any Successor Corporation may be the Company.",
    'THE SOFTWARE IS PROVIDED "AS IS" WITH A LIMITED WARRANTY AS SET OUT BELOW.',
    "Apply the GDPR, HIPAA, the Lanham Act and the Dodd-Frank Act in England and Wales.",
    "The Court of Chancery and the Ninth Circuit follow the laws of Bavaria.",
    "See Fictionson v. Zorbix, 123 F.3d 456 (9th Cir. 1999).",
    "the client is worried that the counterparty is slow. should we form an llc or an s corp?",
    "## Payment Services\n\nMark Each Clause. Bill Monthly. Don't Guess.",
    "Attach the file in Microsoft Word on Monday, in French or Japanese.",
    "Revise el Contrato y las Cláusulas antes de firmar con el Proveedor según la normativa vigente.",
    "**Plaintiff:** Proves each element, on behalf of California.",
    "Write five bullets max, and bill for the time.",
    "Name: [Signatory]\nBy: Authorized Officer\nDear Counsel,",
  ])("%j", (text) => {
    expect(flagged(text)).toEqual([]);
  });
});
