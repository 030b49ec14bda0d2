export { leaveForProvider as GET } from "../steps";
