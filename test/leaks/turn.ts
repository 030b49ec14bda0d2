import { sentenceWith, strictest, type Tier } from "./ledger";
import type { Input } from "./operations";
import type { Chat, Document, Matter, ModelName, Person, World } from "./world";

/** The random part of a step. A move reads what it needs of it. */
export interface Choices {
  who: number;
  /** Which of the things that they have, counting back from the newest. */
  which: number;
  tier: Tier;
  model: ModelName;
  /** A move's own either-or. */
  variant: boolean;
}

export type Move = (turn: Turn) => Promise<unknown>;

let named = 0;

export function freshName(): string {
  return `made-${named++}`;
}

/** One person's step. Whatever a move needs and they lack is made for it, so that few steps are idle. */
export class Turn {
  readonly me: Person;
  readonly other: Person;

  constructor(
    readonly world: World,
    readonly choices: Choices,
  ) {
    const { who, which } = choices;
    this.me = world.people[who]!;
    this.other = world.people[(who + 1 + (which % 2)) % 3]!;
  }

  run(name: string, input: Input, confirms = false) {
    return this.world.run(this.me, name, input, confirms);
  }

  pick<Thing>(things: Thing[]): Thing | undefined {
    return things.at(-1 - (this.choices.which % things.length));
  }

  skill(): string {
    return this.pick(this.me.skills)!;
  }

  keepSkill(skill: { id: string } | null, owner = this.me): void {
    if (!skill || owner.skills.includes(skill.id)) return;
    owner.skills.push(skill.id);
    this.world.remember("skill_id", skill.id);
  }

  async matter(): Promise<Matter> {
    return this.pick(this.me.matters) ?? this.newMatter();
  }

  async newMatter(): Promise<Matter> {
    const { tier } = this.choices;
    const { id } = await this.run("createMatter", {
      name: freshName(),
      minimum_inference_tier: tier,
    });
    const matter = { id, tier, markers: [] };
    this.me.matters.push(matter);
    return matter;
  }

  async chat(): Promise<Chat> {
    return this.pick(this.me.chats) ?? this.newChat(await this.matter());
  }

  async newChat(matter: Matter | null, own: Tier = null): Promise<Chat> {
    const { id } = await this.run("createChat", {
      matter_id: matter?.id,
      minimum_inference_tier: own,
    });
    return this.keepChat({
      id,
      matter,
      own,
      brought: matter?.tier ?? null,
      messages: [],
      documents: [],
    });
  }

  keepChat(chat: Chat): Chat {
    this.me.chats.push(chat);
    this.world.remember("chat_id", chat.id);
    return chat;
  }

  /** A chat with an answer in it. */
  async answered(): Promise<Required<Pick<Chat, "answer">> & Chat> {
    const chat = await this.chat();
    if (!chat.answer) await this.say(chat, { model: "local" });
    return { ...chat, answer: chat.answer! };
  }

  /** One that has been in a chat, if they have none yet. */
  async document(): Promise<Document> {
    if (this.me.documents.length === 0)
      await this.say(await this.chat(), { model: "local" }, await this.upload());
    return this.pick(this.me.documents)!;
  }

  async upload(home: Input = {}): Promise<Document> {
    const marker = this.world.ledger.mark(this.me.name, null);
    const { id } = await this.run("uploadDocument", {
      file: { "contract.txt": sentenceWith(marker.word) },
      ...home,
    });
    const document = { id, marker, matter: null };
    this.me.documents.push(document);
    this.world.remember("file_id", id);
    return document;
  }

  /** Even a message that is refused stays in its chat. */
  async say(chat: Chat, input: Input, document?: Document, more = ""): Promise<void> {
    const marker = this.world.ledger.mark(this.me.name, strictest(chat.own, chat.brought));
    chat.messages.push(marker);
    const content = `${sentenceWith(marker.word)} ${more}`;
    const request = {
      chat_id: chat.id,
      content,
      file_ids: document ? [document.id] : [],
      ...input,
    };
    this.keepAnswer(chat, await this.run("sendMessage", request));
    const { messages } = await this.me.client.must("GET", `/chats/${chat.id}`);
    if (document && JSON.stringify(messages).includes(document.id)) this.bringUnder(chat, document);
  }

  keepAnswer(chat: Chat, reply: { message: Chat["answer"] } | null): void {
    if (!reply?.message) return;
    chat.answer = reply.message;
    this.world.remember("message_id", reply.message.id);
  }

  bringUnder(chat: Chat, document: Document): void {
    if (!chat.documents.includes(document)) chat.documents.push(document);
    this.world.ledger.tighten([document.marker], strictest(chat.own, chat.brought));
    if (chat.matter) this.fileUnder(chat.matter, document);
  }

  /** A document stays with the first matter that it came under. */
  fileUnder(matter: Matter, document: Document): void {
    this.world.ledger.tighten([document.marker], matter.tier);
    if (document.matter) return;
    document.matter = matter;
    matter.markers.push(document.marker);
  }

  tightenChat(chat: Chat, tier: Tier): void {
    this.world.ledger.tighten(
      [...chat.messages, ...chat.documents.map(({ marker }) => marker)],
      tier,
    );
  }
}
