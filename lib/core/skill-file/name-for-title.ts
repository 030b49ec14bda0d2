import anyAscii from "any-ascii";
import { slugify } from "./names";

// Apart from `slugify`, because the tables weigh more than a whole page's scripts.

/** A readable name for a title in any script: "Проверка договора" gives "proverka-dogovora". */
export function nameForTitle(title: string): string {
  const latin = title
    .normalize("NFKC")
    .replace(/\p{Script=Han}/gu, " $& ")
    .replace(/(?:[^\P{L}\p{Script=Latin}]\p{M}*)+/gu, (word) => anyAscii(word).replaceAll("`", ""));
  return slugify(latin) || slugify(title);
}
