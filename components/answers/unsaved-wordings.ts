import { createContext } from "react";
import { Store } from "@/components/ui/store";

export interface UnsavedWording {
  messageId: string;
  index: number;
  /** The change's wording when the typing began. */
  base: string;
  wording: string;
}

/** A chat holds these, since a retry or an arrow can take an answer away while its form is open. */
export const UnsavedWordings = createContext(new Store<UnsavedWording[]>([]));
