import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { XmlNode } from "@/lib/formats/office/xml";

export interface Edit {
  /** Without its ".docx". */
  file: string;
  find: string;
  isTracked: boolean;
}

const EDIT_ONE = `
Sub EditOne(file, find, replacement, isTracked)
  Dim hidden(0) As New com.sun.star.beans.PropertyValue
  hidden(0).Name = "Hidden" : hidden(0).Value = True
  Dim asWord(0) As New com.sun.star.beans.PropertyValue
  asWord(0).Name = "FilterName" : asWord(0).Value = "MS Word 2007 XML"
  document = StarDesktop.loadComponentFromURL(file & ".docx", "_blank", 0, hidden())
  document.storeToURL(file & "-saved.docx", asWord())
  document.RecordChanges = isTracked
  search = document.createSearchDescriptor()
  search.SearchString = find : search.ReplaceString = replacement
  search.SearchCaseSensitive = True
  document.replaceAll(search)
  document.storeToURL(file & "-edited.docx", asWord())
  document.close(True)
End Sub`;

/**
 * Has one LibreOffice process save each file as "-saved.docx", replace a word in it, and save it
 * again as "-edited.docx". The macro goes in a profile of its own, in `folder`.
 */
export function editInLibreOffice(
  folder: string,
  edits: readonly Edit[],
  replacement: string,
): void {
  const profile = path.join(folder, "profile");
  const soffice = (task: string): unknown =>
    execFileSync(
      "soffice",
      [`-env:UserInstallation=${pathToFileURL(profile).href}`, "--headless", task],
      {
        stdio: "ignore",
      },
    );
  soffice("--terminate_after_init");

  const calls = edits.map(
    ({ file, find, isTracked }) =>
      `EditOne("${pathToFileURL(file).href}", "${find}", "${replacement}", ${isTracked})`,
  );
  const module = new XmlNode("script:module", {
    "xmlns:script": "http://openoffice.org/2000/script",
    "script:name": "Module1",
    "script:language": "StarBasic",
  });
  module.text = [
    "Sub Main",
    "On Error Resume Next",
    ...calls,
    "StarDesktop.terminate()",
    "End Sub",
    EDIT_ONE,
  ].join("\n");
  writeFileSync(path.join(profile, "user/basic/Standard/Module1.xba"), module.toString());
  soffice("macro:///Standard.Module1.Main");
}
