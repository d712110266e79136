// The brand and settings that the page was served with, and how it spells their facts.

export const site = await (await fetch("assets/site.json")).json();

const LOCALE = "en-US"; // as in the replies
const DAY = 86_400_000;

export const money = (amount) =>
  site.currencySymbol + amount.toLocaleString(LOCALE, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const amenity = (key) => site.amenities[key] ?? key;

// Days are ISO strings, reckoned in UTC so that the guest's own time zone cannot move them.
export const spell = (day, parts) => new Date(day).toLocaleDateString(LOCALE, { timeZone: "UTC", ...parts });
export const shortDay = (day) => spell(day, { weekday: "short", month: "short", day: "numeric" });
export const fullDay = (day) =>
  spell(day, { weekday: "short", month: "short", day: "numeric", year: "numeric" });
export const addDays = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
export const daysBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY;

export const clock = (time) =>
  new Date(`1970-01-01T${time}Z`).toLocaleTimeString(LOCALE, { timeZone: "UTC", timeStyle: "short" });
