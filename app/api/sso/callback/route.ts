export { returnFromProvider as GET } from "../steps";
