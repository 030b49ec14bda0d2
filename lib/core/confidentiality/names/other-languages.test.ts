import { describe, expect, test } from "vitest";
import { flagged } from "../testing/flagged";

/** Each skill is in its chat's language, so that nothing but that language's rules can find it. */
describe.each<[string, [chat: string, skill: string, found: string[]][], string[]]>([
  [
    "German",
    [
      [
        "Unsere Mandantin ist Zorbix, und sie will nicht zahlen.",
        "Bitte prüfe, ob Zorbix die Frist wahren muss und nicht haftet.",
        ["party: Zorbix"],
      ],
      [
        "Bitte schreibe an Herrn Beispielmann, dass wir nicht zahlen.",
        "Danach ist Beispielmanns Antwort sofort und vollständig zu prüfen.",
        ["person: Beispielmann"],
      ],
      [
        "Die Firma Quuxwerk GmbH liefert nicht mehr.",
        "Prüfe zuerst, ob Quuxwerk pünktlich und vollständig liefert.",
        ["party: Quuxwerk"],
      ],
    ],
    ["Prüfe den Vertrag mit dem Lieferanten und nenne die Risiken für die Haftung nach Schwere."],
  ],
  [
    "French",
    [
      [
        "Nous négocions avec Zorbix depuis janvier, sans succès.",
        "Vérifiez toujours si Zorbix peut résilier sans préavis.",
        ["party: Zorbix"],
      ],
      [
        "Écrivez à Maître Éloïse Fictivier avant vendredi prochain.",
        "Envoyez ensuite votre résumé à Fictivier pour relecture.",
        ["person: Fictivier"],
      ],
    ],
    ["Vérifiez que le Prestataire remet les Livrables à l’Acheteur selon le Contrat, en France."],
  ],
  [
    "Spanish",
    [
      [
        "Nuestro cliente es Ejemplosa y quiere salir del contrato.",
        "Compruebe siempre si Ejemplosa puede resolver sin preaviso.",
        ["party: Ejemplosa"],
      ],
      [
        "Hable mañana con doña Íñiga Ficticiez sobre este asunto.",
        "Envíe luego su resumen a Iniga Ficticiez para revisarlo.",
        ["person: Iniga Ficticiez"],
      ],
    ],
    ["Compruebe que el Arrendatario paga la Renta según la Cláusula tercera del Contrato."],
  ],
  [
    "Russian",
    [
      [
        "Наш клиент — ООО «Примерка», договор во вложении.",
        "Проверьте, может ли поставщик отказать Примерке в поставке.",
        ["party: Примерке"],
      ],
      [
        "Договор подписал Пётр Выдуманов вчера вечером.",
        "Отправьте итог Петру Выдуманову и ждите ответа.",
        ["person: Петру Выдуманову"],
      ],
      [
        "Договор подписал Пётр Выдуманов вчера вечером.",
        "Send the result to Vydumanov.",
        ["person: Vydumanov"],
      ],
    ],
    [
      "Проверьте Договор. Если Поставщик нарушил срок, Покупатель вправе обратиться в Арбитражный суд.",
    ],
  ],
  [
    "Greek",
    [
      [
        "Η σύμβαση με την ΖΟΡΜΠΙΞ Α.Ε. λήγει σύντομα.",
        "Ελέγξτε αν η Ζορμπίξ μπορεί να καταγγείλει.",
        ["party: Ζορμπίξ"],
      ],
      [
        "Υπέγραψε ο κ. Νίκος Φανταστόπουλος χθες το βράδυ.",
        "Ζητήστε την έγκριση του Νίκου Φανταστόπουλου πρώτα.",
        ["person: Νίκου Φανταστόπουλου"],
      ],
    ],
    ["Ελέγξτε τη Σύμβαση. Ο Προμηθευτής ευθύνεται κατά τον Αστικό Κώδικα."],
  ],
  [
    "Arabic",
    [
      [
        "نمثل شركة زوربكس في هذا النزاع.",
        "تحقق مما إذا كان يحق لزوربكس إنهاء العقد.",
        ["party: زوربكس"],
      ],
      [
        "وقع السيد سامر الخيالي على العقد.",
        "أرسل الملخص إلى سامر الخيالي للمراجعة.",
        ["person: سامر الخيالي"],
      ],
      [
        "نتفاوض حاليا مع Zorbix حول شروط العقد الجديد.",
        "تحقق دائما من حق Zorbix في إنهاء العقد.",
        ["party: Zorbix"],
      ],
    ],
    ["راجع العقد وحدد ما إذا كانت أي شركة تابعة مسؤولة عن الضرر."],
  ],
  [
    "Hebrew",
    [
      [
        'אנחנו מייצגים את זורביקס בע"מ בעסקה.',
        "בדוק אם מותר לזורביקס לבטל את ההסכם.",
        ["party: זורביקס"],
      ],
      ["מר אבנר בדיוני חתם על ההסכם.", "שלח את הסיכום לאבנר בדיוני.", ["person: אבנר בדיוני"]],
    ],
    ["בדוק את ההסכם וציין אם חברת ביטוח אחראית לנזק."],
  ],
  [
    "Chinese",
    [
      ["请审查北京虚构星科技有限公司的合同。", "先确认虚构星是否可以解除合同。", ["party: 虚构星"]],
      ["合同由王虚明先生签署。", "把摘要发给王虚明。", ["person: 王虚明"]],
      ["我们的客户是虚构星，请看合同。", "先确认虚构星是否违约。", ["party: 虚构星"]],
    ],
    ["请审查合同，并说明任何一方是否可以提前解除。咨询律师后再签署。"],
  ],
  [
    "Japanese",
    [
      [
        "株式会社ゾービックスとの契約を確認してください。",
        "まずゾービックスが解除できるか確認する。",
        ["party: ゾービックス"],
      ],
      ["架空田様から連絡がありました。", "要約を架空田に送る。", ["person: 架空田"]],
    ],
    ["お客様の契約と製品仕様を確認し、担当者様に同様の条項を示す。"],
  ],
  [
    "Korean",
    [
      [
        "주식회사 조빅스와 계약을 체결했습니다.",
        "먼저 조빅스가 해지할 수 있는지 확인한다.",
        ["party: 조빅스"],
      ],
      ["김가공 변호사가 서명했습니다.", "요약을 김가공에게 보낸다.", ["person: 김가공"]],
    ],
    ["계약서를 검토하고 고객님과 담당 변호사에게 위험을 알린다."],
  ],
])("%s", (_language, named, nameless) => {
  test.each(named)("a name in %j is found in %j", (chat, skill, found) => {
    expect(flagged(skill, chat)).toEqual(found);
    expect(flagged(skill, nameless.join(" "))).toEqual([]);
  });

  test.each(nameless)("no name is found in %j", (text) => {
    expect(flagged(text)).toEqual([]);
  });
});
