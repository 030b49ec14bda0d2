import { wordSet } from "../text";

/** Frequent in several countries. A name that is missing is still found, but may be called a party. */
const GIVEN_NAMES = wordSet(`aaron abdul adam adrian ahmed aisha akira alan albert alejandro alex
  alexander alexandra ali alice alicia amanda amara amir amit amy ana ananya andrea andreas andrew
  angela anil anita ann anna anne anthony antonio arjun arthur ashley barbara ben benjamin beth
  betty brenda brian bruce camille carl carla carlos carmen caroline catherine charles charlotte
  chidi chloe chris christine christopher claire claudia craig cynthia dan dana daniel daniela dave
  david deborah deepak dennis diana diane dmitri donald donna douglas edward elena elizabeth ellen
  emeka emily emma eric erik erin ethan eva fatima felix fernando fiona francesca francois gabriel
  gabriela gary george giovanni giulia giuseppe greg gregory hannah hans harry hassan heather helen
  henry hiroshi hugo ian ibrahim ingrid irene isabel isabella ivan jacob jacques james jane janet
  jason javier jean jeff jeffrey jennifer jeremy jessica jim joan joao joe johan johannes john
  jonathan jorge jose joseph joshua juan judith julia julie jurgen justin karen kate katherine
  kathleen keith kenji kenneth kevin kim klaus kofi kwame larry lars laura lauren leila leo liam
  linda lisa lucas lucia lucy luis luke marco marcus margaret maria marie mario marta martha martin
  mary matt matthew maya megan mehmet mei melissa michael michelle miguel mike mohamed mohammed
  monica muhammad nadia nancy naomi natalia natalie nathan neha neil ngozi nicholas nicole nina noah
  olga oliver olivia omar oscar pablo pamela patricia patrick paul paula pedro peter philip pierre
  piotr priya rachel rahul raj rajesh ravi raymond rebecca ricardo richard robert roberto roger
  ronald rosa ruth ryan sam samantha samuel sandra sanjay sara sarah scott sean sergei sharon simon
  siobhan sofia sophia sophie stefan stephanie stephen steve steven sunil susan sven takashi tariq
  teresa thomas tim timothy tom tomas tony vanessa victoria vikram vincent walter wei wendy william
  wolfgang yuki yusuf zainab zoe`);

/** These are names only with a capital and a surname. */
const ALSO_WORDS = wordSet(`amber bill bob carol dawn dean faith frank grace holly hope iris ivy
  jack joy lee lily mark max nick pat penny ray rob robin rose ruby sue victor`);

export function isGivenName(key: string): boolean {
  return GIVEN_NAMES.has(key);
}

export function mayBeGivenName(key: string): boolean {
  return GIVEN_NAMES.has(key) || ALSO_WORDS.has(key);
}
