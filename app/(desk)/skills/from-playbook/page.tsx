export { default, metadata } from "./checklist/page";
