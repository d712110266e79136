// The conversation's state, and all that changes it. It emits "change", and touches no element.

import { call, Problem } from "./api.js";
import { inBrowser, inTab } from "./storage.js";

const MOVED_ON = "This conversation had moved on, so your last message was not applied. Here is the latest.";
const ENDED = "That conversation has ended, so your last message was not applied. Here is a new one.";
const UNCONFIRMED = "We couldn't confirm that your last message arrived.";

// randomUUID is missing on plain HTTP, which a local server on a LAN uses.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Conversation extends EventTarget {
  entries = []; // {role, text}, with `reply` where the whole reply is known
  reply = null; // the latest
  isBusy = false;
  notice = null; // {text}, with `retry` if trying again may help
  #saved; // {session, booked}: the ids of this conversation and of the last that made a booking
  #outbox; // {key, body}: a message whose outcome is not known yet

  constructor(flow, owner) {
    super();
    this.flow = flow;
    this.guest = inTab(`guest:${owner}`);
    this.#saved = inBrowser(`session:${flow}:${owner}`);
    this.#outbox = inTab(`outbox:${flow}:${owner}`);
  }

  get unsent() {
    return this.#outbox.get()?.body.message;
  }

  get canSend() {
    return this.reply !== null && !this.isBusy;
  }

  /** Resume the stored conversation, or start one. */
  open() {
    return this.#run(async () => {
      const { session, booked } = this.#saved.get() ?? {};
      const earlier = booked !== session && (await this.#recall(booked));
      const current = await this.#recall(session);
      this.entries = earlier ? [{ role: "assistant", reply: earlier.reply, isRestored: true }] : [];
      if (current) this.#restore(current);
      else await this.#begin();
      // If the session has moved since, the message landed or lost. If not, only the guest may send it again.
      const body = this.#outbox.get()?.body;
      const { session: now, revision } = this.#position();
      if (!body || body.session !== now || body.revision !== revision) this.#outbox.set(null);
      else this.notice = { text: UNCONFIRMED, retry: () => this.send(body.message) };
    });
  }

  send(message) {
    if (!this.canSend) return;
    const key = message === this.unsent ? this.#outbox.get().key : newKey();
    const guest = this.guest.get();
    const body = { message, flow: this.flow, ...this.#position(), ...(guest && { context: { guest } }) };
    this.#outbox.set({ key, body });
    return this.#run(() => this.#deliver(key, body));
  }

  /** Leave nothing in this browser for its next user. */
  forget() {
    for (const slot of [this.#saved, this.#outbox, this.guest]) slot.set(null);
  }

  /** Where the next message goes. After a completed session it opens a new one. */
  #position() {
    const { completed, session, revision } = this.reply;
    return completed ? {} : { session, revision };
  }

  async #deliver(key, body) {
    try {
      const reply = await call("POST", "chat", { body, key });
      this.entries.push({ role: "user", text: body.message });
      this.#accept(reply);
    } catch (problem) {
      await this.#recover(problem, body.session);
      this.dispatchEvent(new CustomEvent("refused", { detail: body.message }));
    }
    this.#outbox.set(null);
  }

  /** Deal with a refusal that is final. Any other is thrown on, and the message waits for a retry. */
  async #recover(problem, session) {
    switch (problem.code) {
      case "session_conflict":
      case "session_completed": {
        const current = await this.#recall(session);
        if (current) this.#restore(current);
        else await this.#begin();
        this.notice = { text: current ? MOVED_ON : ENDED };
        break;
      }
      case "unknown_session":
      case "session_limit":
        await this.#begin();
        this.notice = { text: ENDED };
        break;
      case "too_large":
      case "invalid_request":
        this.notice = { text: problem.message };
        break;
      default:
        throw problem;
    }
  }

  async #begin() {
    this.#accept(await call("POST", "chat", { body: { flow: this.flow }, key: newKey() }));
  }

  async #recall(session) {
    try {
      return session && (await call("GET", `sessions/${encodeURIComponent(session)}`));
    } catch (problem) {
      if (problem.code !== "unknown_session") throw problem;
    }
  }

  #restore({ session, transcript, reply }) {
    const others = this.entries.filter((entry) => entry.reply?.completed && entry.reply.session !== session);
    this.entries = [...others, ...transcript.slice(0, -1)];
    this.#accept(reply, { isRestored: true });
  }

  #accept(reply, marks = {}) {
    this.reply = reply;
    this.entries.push({ role: "assistant", reply, ...marks });
    const booked = reply.completed && reply.view.booking ? reply.session : this.#saved.get()?.booked;
    this.#saved.set({ session: reply.session, booked });
  }

  async #run(work) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.notice = null;
    this.dispatchEvent(new Event("change"));
    try {
      await work();
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      this.notice = { text: problem.message, retry: () => this.#run(work) };
    } finally {
      this.isBusy = false;
      this.dispatchEvent(new Event("change"));
    }
  }
}
