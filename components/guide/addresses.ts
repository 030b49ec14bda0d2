// The guide's links are written to work in the repository. These give the same places in the app.

/** "chat.md#retry" is "/guide/chat#retry", and "README.md" is "/guide". */
export function pageAddress(link: string): string {
  return link.replace(/^([\w-]+)\.md/, "/guide/$1").replace("/README", "");
}

export function pictureAddress(link: string): string {
  return link.replace("../../public", "");
}

/** As GitHub makes it. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}
