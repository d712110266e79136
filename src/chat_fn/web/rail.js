// Beside the conversation: the brand, the criteria so far, and the guest's name and email.

import { ask, byId, fact, fill, h } from "./dom.js";
import { amenity, capital, count, money, shortDay, site } from "./site.js";

export const contactLinks = (attributes = {}) => [
  h("a", { href: `tel:${site.contact.phone.replace(/[^+\d]/g, "")}`, ...attributes }, site.contact.phone),
  h("a", { href: `mailto:${site.contact.email}`, ...attributes }, site.contact.email),
];

export function showBrand() {
  document.title = `Reservations · ${site.name}`;
  byId("brand").textContent = site.name;
  byId("area").textContent = site.area;
  fill(byId("contact"), contactLinks(), h("small", {}, site.notice));
}

function dates({ checkIn, checkOut, nights }) {
  if (checkIn && checkOut) return [`${shortDay(checkIn)} – ${shortDay(checkOut)}`, count(nights, "night")];
  if (checkIn) return [`From ${shortDay(checkIn)}`];
  if (checkOut) return [`Until ${shortDay(checkOut)}`];
  return [nights && count(nights, "night")];
}

function budget({ min, max }) {
  const [low, high] = [min, max].map((amount) => amount && money(amount).replace(/\.00$/, ""));
  if (low && high) return `${low} – ${high} a night`;
  return high ? `Up to ${high} a night` : low && `From ${low} a night`;
}

function criteriaFacts({ criteria, guests }) {
  const { airport, cityCenter } = criteria.maxDistanceMiles;
  const known = {
    Dates: dates(criteria),
    Budget: [budget(criteria.budget)],
    Room: [capital(criteria.roomTypes.join(" or ")), guests && count(guests, "guest")],
    Amenities: [capital(criteria.amenities.map(amenity).join(", "))],
    Distance: [
      cityCenter && `Within ${cityCenter} mi of the center`,
      airport && `Within ${airport} mi of the airport`,
    ],
  };
  return Object.entries(known).map(([term, parts]) => {
    const lines = parts.filter(Boolean).map((line) => h("span", {}, line));
    const entry = fact(term, lines.length ? lines : term === "Dates" ? "Not chosen yet" : "Any");
    entry.classList.toggle("open", !lines.length);
    return entry;
  });
}

export function guestFields(conversation) {
  const { name, email } = conversation.guest.get() ?? {};
  const field = (label, attributes) =>
    h("label", { class: "field" }, label, h("input", { required: site.requireGuestDetails, ...attributes }));
  return [
    field("Name", { name: "name", value: name, autocomplete: "name", maxlength: 100, pattern: ".*\\S.*" }),
    field("Email", { name: "email", value: email, autocomplete: "email", maxlength: 254, type: "email" }),
  ];
}

export function saveGuest(conversation, { name, email }) {
  conversation.guest.set({ name: name.trim() || null, email: email.trim() || null });
  showGuest(conversation);
}

export async function askForGuest(conversation) {
  const details = await ask({
    title: "Who is staying?",
    body: [h("p", {}, "These go on your next booking."), guestFields(conversation)],
    accept: "Save",
    dismiss: "Not now",
  });
  if (details) saveGuest(conversation, details);
}

function showGuest(conversation) {
  const { name, email } = conversation.guest.get() ?? {};
  byId("guest").lastElementChild.textContent =
    name || email ? `Booking as ${name ?? email}` : "Add your name";
}

export function showStay(conversation) {
  showGuest(conversation);
  byId("guest").hidden = false;
  byId("guest").addEventListener("click", () => askForGuest(conversation));
  conversation.addEventListener("change", () => {
    if (!conversation.reply) return;
    byId("stay").hidden = false;
    fill(byId("criteria"), criteriaFacts(conversation.reply.view));
  });
}
