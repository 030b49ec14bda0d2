import { fold, wordSet } from "../text";

// German, French, Spanish, Italian, Portuguese, Dutch, Russian and Greek.

const folded = (words: string): ReadonlySet<string> => new Set([...wordSet(words)].map(fold));

/** A capital after one of these marks a defined term, as in "le Prestataire". */
const ARTICLES = folded(`le la les l un une du des au aux ce cet cette ces son sa ses leur leurs
  chaque tout toute présent présente el los las una del al este esta su sus cada dicho dicha presente
  il lo gli della dello dei delle alla dal dalla nel nella o os as um uma do da dos das ao pelo pela
  no na het een`);

const GERMAN =
  folded(`der die das den dem und ist sind nicht mit für von zu auf ein eine einen einer
  wir sie ich bei nach oder wird werden auch bitte ob zum zur im dass unser unsere`);

const GRAMMAR = new Set([
  ...ARTICLES,
  ...GERMAN,
  ...folded(`et avec pour dans vous nous je con para por che que usted si вы вас вам ваш ваша это мы
    он она если для при και με για το τα η ο οι της του την τον`),
]);

/** The openings of roles, papers, laws and places, which contracts write with capitals. */
const TERM = new RegExp(
  `^(?:${[
    ...folded(`vertrag verträge vereinbarung gesellschaft mandant auftrag käufer verkäufer vermieter
      mieter lieferant kunde partei anlage klausel gesetz gericht arbeitgeber arbeitnehmer dritte
      unternehmen geschäftsführ rechtsanw deutschland österreich schweiz europ
      contrat société prestataire fournisseur acheteur vendeur bailleur preneur annexe données
      confidentiel cláusula proveedor comprador vendedor arrendad arrendatari acuerdo anexo artículo
      sociedad empresa información confidencial código tribunal españa méxico
      договор соглашени сторон заказчик исполнител поставщик покупател продав аренд подрядчик
      обществ компани клиент приложени стать раздел пункт закон кодекс гражданск федера росси москв
      арбитраж верховн генеральн директор товар услуг работ устав конфиденциальн информаци
      σύμβασ συμφων μέρη μέρος εταιρ πελάτ προμηθευτ αγοραστ πωλητ μισθωτ εκμισθωτ άρθρο παράρτημα
      νόμο κώδικ αστικ δικαστ ελλάδ ελλην αθήν ευρωπ ένωσ κανονισμ εμπιστευτικ πληροφορ`),
  ].join("|")})`,
);
const SHORT_TERMS = folded(`firma herr herrn frau monsieur madame maître mlle señor señora doña
  dña signor signora senhor senhora господин госпожа κύριος κυρία loi ley parte partes partie parties cliente cour
  суд суда суде суду акт ооо оао зао пао ао ип рф`);

export function isArticle(key: string): boolean {
  return ARTICLES.has(key);
}

export function isGerman(key: string): boolean {
  return GERMAN.has(key);
}

export function isForeignTerm(key: string): boolean {
  return GRAMMAR.has(key) || SHORT_TERMS.has(key) || TERM.test(key);
}
