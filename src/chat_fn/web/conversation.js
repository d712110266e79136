// The conversation's state, and all that changes it. It emits "change", and touches no element.

import { call, Problem } from "./api.js";
import { isSame } from "./dom.js";
import { inBrowser, inTab, site } from "./site.js";

const MOVED_ON = "This conversation had moved on, so your last message was not applied. Here is the latest.";
const ENDED = "That conversation has ended, so your last message was not applied. Here is a new one.";
const ENDED_UNANSWERED = "That conversation has ended, and we can't tell whether your last message was acted on.";
const UNCONFIRMED = "We couldn't confirm that your last message arrived.";
const POLL_MS = 1000;
const NAMED_FILES = 3;

// randomUUID is missing on plain HTTP, which a local server on a LAN uses.
const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Would the same request only be refused again? */
const isFinal = ({ code }) =>
  ["too_large", "invalid_request", "unknown_flow", "unknown_file", "bad_file"].includes(code) ||
  (code === "model_unavailable" && site.guided);

/** A message as the server's transcript will show it. */
function withNames(message, files = []) {
  if (!files.length) return message;
  const names = files.slice(0, NAMED_FILES).map(({ name }) => name);
  const more = files.length > NAMED_FILES ? ` and ${files.length - NAMED_FILES} more` : "";
  return `${message}\nAttached: ${names.join(", ")}${more}`.trim();
}

export class Conversation extends EventTarget {
  entries = []; // lines of the transcript, or {reply} where the whole reply is known
  reply = null; // the latest
  isBusy = false;
  notice = null; // {text}, with the `code` of its problem, and `retry` if trying again may help
  context; // what goes with the next message, and the session then keeps: use `get()` and `set(context)`
  standingContext = () => null; // what goes with every message, as it is at that moment
  #saved; // {session, booked}: the ids of this conversation, and of the last completed one worth keeping
  #outbox; // {key, body, files, context}: a message whose outcome is not known yet
  #unanswered; // by session, the revision at which any tab sent such a message. It outlives the tab and `forget`
  #isWorthKeeping;
  #openingKey = newKey(); // the same until it has opened a session, so that a retry opens no second
  #pollTimer;

  constructor(flow, owner, isWorthKeeping = () => true) {
    super();
    this.flow = flow;
    this.owner = owner;
    this.context = inTab(`context:${flow}:${owner}`);
    this.#saved = inBrowser(`session:${flow}:${owner}`);
    this.#outbox = inTab(`outbox:${flow}:${owner}`);
    this.#unanswered = inBrowser(`unanswered:${flow}:${owner}`);
    this.#isWorthKeeping = isWorthKeeping;
  }

  get unsent() {
    const waiting = this.#outbox.get();
    return waiting ? withNames(waiting.body.message, waiting.files) : undefined;
  }

  get canSend() {
    return this.reply !== null && !this.isBusy;
  }

  /** Resume the stored conversation, or start one. */
  open() {
    return this.#run(async () => {
      const { session, booked } = this.#saved.get() ?? {};
      const earlier = booked !== session && (await this.#recall(booked));
      const missed = await this.#missedReplies([session, booked]);
      this.entries = [earlier?.reply, ...missed].filter(Boolean).map((reply) => ({ reply }));
      await this.#resume(session);
      for (const reply of missed) this.#settle(reply.session);
      // If the session has moved since, the message landed or lost. If not, only the user may send it again.
      const { body, files } = this.#outbox.get() ?? {};
      const hasMoved = Object.entries(this.#position()).some(([name, now]) => body?.[name] !== now);
      if (hasMoved) this.#emptyOutbox();
      else this.notice = { text: UNCONFIRMED, retry: () => this.send(body.message, files) };
      if (body?.session && body.session === session && this.reply.session !== session) {
        this.notice = { text: ENDED_UNANSWERED };
      }
    });
  }

  /** Each of `files` is the {id, name} of an upload. */
  send(message, files = []) {
    if (!this.canSend) return;
    const ids = files.length ? files.map(({ id }) => id) : undefined;
    const waiting = this.#outbox.get();
    const isRetry = waiting?.body.message === message && `${waiting.body.files}` === `${ids}`;
    const key = isRetry ? waiting.key : newKey();
    const [context, standing] = [this.context.get(), this.standingContext()];
    const body = { message, files: ids, flow: this.flow, ...this.#position() };
    if (context || standing) body.context = { ...standing, ...context };
    this.#outbox.set({ key, body, files, context });
    return this.#run(() => this.#deliver(key, body));
  }

  /** As `send`, but if a reply is awaited, the message follows it. Never for a yes, which answers what was seen. */
  async sendNext(message) {
    const isAwaiting = this.isBusy;
    while (isAwaiting && (this.isBusy || this.unsent !== undefined)) await this.#nextChange();
    return this.send(message);
  }

  /** Read a session's last reply again, after something outside the conversation has made it untrue. */
  async refresh(session) {
    while (this.isBusy) await this.#nextChange();
    return this.#run(async () => {
      const reply = (await this.#recall(session))?.reply;
      const place = this.entries.findLastIndex((entry) => entry.reply?.session === session);
      if (!reply || place < 0) return;
      this.entries[place] = { reply };
      if (this.reply.session === session) this.reply = reply;
    });
  }

  /** Make the next load a new conversation. */
  forget() {
    for (const slot of [this.#saved, this.#outbox, this.context]) slot.set(null);
  }

  #nextChange() {
    return new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
  }

  /** Where the next message goes. After a completed session it opens the next. */
  #position() {
    const { completed, session, revision } = this.reply;
    return completed ? { after: session } : { session, revision };
  }

  /** The replies that matter, which were lost on their way to a conversation that has since been left. */
  async #missedReplies(shown) {
    const missed = [];
    for (const [session, revision] of Object.entries(this.#unanswered.get() ?? {})) {
      if (shown.includes(session)) continue;
      const reply = (await this.#recall(session))?.reply;
      if (reply?.revision === revision) continue; // the message may yet land
      if (reply?.completed && this.#isWorthKeeping(reply)) missed.push(reply);
      else this.#settle(session);
    }
    return missed;
  }

  #settle(session) {
    const { [session]: _, ...others } = this.#unanswered.get() ?? {};
    this.#unanswered.set(Object.keys(others).length ? others : null);
  }

  /** A context is sent once. Sent again, it would undo whatever the user has corrected in the chat. */
  #emptyOutbox() {
    if (isSame(this.context.get(), this.#outbox.get()?.context)) this.context.set(null);
    this.#outbox.set(null);
  }

  async #deliver(key, body) {
    const wasUnanswered = body.session in (this.#unanswered.get() ?? {});
    if (body.session) this.#unanswered.set({ ...this.#unanswered.get(), [body.session]: body.revision });
    try {
      const reply = await call("POST", "chat", { body, key });
      this.entries.push({ role: "user", text: this.unsent });
      this.#accept(reply);
      this.#emptyOutbox();
    } catch (problem) {
      if (body.after && problem.code === "unknown_session") return this.#deliver(key, { ...body, after: null });
      await this.#recover(problem, body.session, wasUnanswered);
      this.dispatchEvent(new CustomEvent("refused", { detail: body.message }));
      const areGone = problem.code === "unknown_file";
      if (body.files) this.dispatchEvent(new CustomEvent("refusedfiles", { detail: { areGone } }));
      this.#outbox.set(null);
      this.#settle(body.session);
    }
  }

  /** Deal with a refusal that is final. Any other is thrown on, and the message waits for a retry. */
  async #recover(problem, session, wasUnanswered) {
    switch (problem.code) {
      case "session_conflict":
      case "session_completed":
        this.notice = { text: (await this.#resume(session)) ? MOVED_ON : ENDED };
        break;
      case "unknown_session":
      case "session_limit":
        await this.#begin();
        this.notice = { text: wasUnanswered ? ENDED_UNANSWERED : ENDED };
        break;
      default:
        if (!isFinal(problem)) throw problem;
        this.notice = { text: problem.message };
    }
  }

  async #begin() {
    this.#accept(await call("POST", "chat", { body: { flow: this.flow }, key: this.#openingKey }));
    this.#openingKey = newKey();
  }

  /** Show the session as it is now, or a new one if it has gone. Say whether it was there. */
  async #resume(session) {
    const current = await this.#recall(session);
    if (!current) {
      await this.#begin();
      return false;
    }
    const others = this.entries.filter(({ reply }) => reply?.completed && reply.session !== session);
    this.entries = [...others, ...current.transcript.slice(0, -1)];
    this.#accept(current.reply);
    return true;
  }

  async #recall(session) {
    try {
      return session && (await call("GET", `sessions/${encodeURIComponent(session)}`));
    } catch (problem) {
      if (problem.code !== "unknown_session") throw problem;
    }
  }

  #accept(reply) {
    this.reply = reply;
    this.entries.push({ reply });
    const booked = reply.completed && this.#isWorthKeeping(reply) ? reply.session : this.#saved.get()?.booked;
    this.#saved.set({ session: reply.session, booked });
    if (reply.revision > this.#unanswered.get()?.[reply.session]) this.#settle(reply.session);
  }

  #pollSoon() {
    clearTimeout(this.#pollTimer);
    if (this.reply?.pending) this.#pollTimer = setTimeout(() => this.#poll(), POLL_MS);
  }

  /** Look for the reply that jobs are working on. The user may write meanwhile. */
  async #poll() {
    const shown = this.reply;
    const now = (await this.#recall(shown.session).catch(() => null))?.reply;
    if (this.isBusy || this.reply !== shown) return;
    if (now?.revision === shown.revision) {
      this.dispatchEvent(new CustomEvent("progress", { detail: now.pending }));
      this.#pollSoon();
    } else if (now?.revision === shown.revision + 1) this.#run(() => this.#accept(now));
    else this.#run(() => this.#resume(shown.session)); // which also reports any failure
  }

  async #run(work) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.notice = null;
    clearTimeout(this.#pollTimer);
    this.dispatchEvent(new Event("change"));
    try {
      await work();
      this.#pollSoon();
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      const retry = isFinal(problem) ? null : () => this.#run(work);
      this.notice = { text: problem.message, code: problem.code, retry };
    } finally {
      this.isBusy = false;
      this.dispatchEvent(new Event("change"));
    }
  }
}
