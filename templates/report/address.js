// The address holds all of the page's state: #place&q=words&pair=a.A,b.B&arms=refused&names=on&theme=dark
// A control only changes the address, and the page then shows what the address says.

const SETTINGS = ["q", "pair", "arms", "names", "theme"];
let shown = { place: "", q: "", pair: "", arms: "" };

function stateIn(hash) {
  const parts = new URLSearchParams(hash.slice(1));
  const state = Object.fromEntries(SETTINGS.map((key) => [key, parts.get(key) ?? ""]));
  state.place = [...parts].find(([key, value]) => !value && !SETTINGS.includes(key))?.[0] ?? "";
  // An address can be mistyped, or be older than the report.
  if (!isPair(state.pair)) state.pair = "";
  if (!Object.hasOwn(KINDS_SHOWN, state.arms)) state.arms = "";
  if (!["light", "dark"].includes(state.theme)) state.theme = "";
  return state;
}

function hashOf(state) {
  const encoded = (text) => encodeURIComponent(text.toWellFormed()).replaceAll("%20", "+").replaceAll("%2C", ",");
  const settings = SETTINGS.filter((key) => state[key]).map((key) => `${key}=${encoded(state[key])}`);
  return `#${[encoded(state.place), ...settings].filter(Boolean).join("&")}`;
}

// `step` names what the reader did, and makes an entry for Back. Without it the entry is amended.
function go(changes, step) {
  const state = { ...shown, ...changes };
  // The entry that is left gets a state, which tells it from an address that was typed.
  history.replaceState(history.state ?? {}, "");
  if (step) history.pushState({ step }, "", hashOf(state));
  else history.replaceState(history.state, "", hashOf(state));
  show(state);
}

function show(state) {
  const before = shown;
  shown = state;
  if (byId("search").value !== state.q) byId("search").value = state.q;
  for (const select of all(".arms-filter")) select.value = state.arms;
  byId("names").checked = Boolean(state.names);
  document.body.classList.toggle("with-symbols", Boolean(state.names));
  document.documentElement.style.colorScheme = state.theme;

  // Behind an open pair the page keeps still, so that closing it comes back to the same cell.
  if (state.q !== before.q || !state.pair) showFoundOnce(state.q, state.arms);
  if (!state.pair) dialog.close();
  else if (state.pair !== before.pair || state.arms !== before.arms || !dialog.open) showPair(state.pair, state.arms);
  if (state.place !== before.place) for (const earlier of all(".linked")) earlier.classList.remove("linked");
}

let searched = "\n";
function showFoundOnce(search, arms) {
  if (searched !== `${search}\n${arms}`) showFound(search, arms);
  searched = `${search}\n${arms}`;
}

function showPlace() {
  const target = byId(shown.place);
  if (!target || Boolean(target.closest("dialog")) !== dialog.open) return;
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  target.classList.add("linked");
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  do bringIntoView(target, target.matches("main, section, details") ? "start" : "center");
  while (layOutNearView());
}

function openPair(pair) {
  go({ pair }, "pair");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { place, pair } = stateIn(link.hash);
  go({ place, pair }, pair ? "pair" : "link");
  if (!byId(place) || byId(place).closest("[hidden]")) go(pair ? { arms: "" } : { q: "", arms: "" });
  showPlace();
});

dialog.addEventListener("close", () => {
  if (dialog.open || !shown.pair) return;
  // Going back leaves no entry that would open the pair again. A shared address has nothing to go back to.
  if (history.state?.step === "pair") history.back();
  else go({ pair: "", place: shown.place.startsWith("from-") ? "" : shown.place });
});

byId("swap").addEventListener("click", () => go({ pair: shown.pair.split(",").reverse().join(), place: "" }));

// One search is one entry for Back. The next starts after Enter, after leaving the field, or when
// what was typed is deleted or replaced.
let editing = "";
byId("search").addEventListener("input", ({ target }) => {
  const now = target.value.startsWith(shown.q) ? "typing" : "deleting";
  const goesOn = history.state?.step === "search" && editing && (now === "typing" || editing === "deleting");
  editing = now;
  go({ q: target.value, place: "" }, goesOn ? "" : "search");
  scrollToStart();
});
byId("search").addEventListener("change", () => (editing = ""));
addEventListener("popstate", () => (editing = ""));

// What is found comes first, in the page and in each table.
function scrollToStart() {
  scrollTo(0, 0);
  for (const frame of all("main :is(.more-left, .more-above) > .frame")) frame.scrollTo(0, 0);
}

for (const select of all(".arms-filter")) {
  select.addEventListener("change", () => {
    go({ arms: select.value });
    if (!dialog.open) scrollToStart();
  });
}

byId("names").addEventListener("change", ({ target }) => go({ names: target.checked ? "on" : "" }));

byId("theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  go({ theme: (shown.theme || system) === "dark" ? "light" : "dark" });
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === byId("search") || dialog.open) return;
  event.preventDefault();
  byId("search").focus();
  byId("search").select();
});

addEventListener("popstate", () => show(stateIn(location.hash)));

// This comes after the browser's own jump, which knows nothing of sticky parts. An entry that
// has a state was seen before, and the browser brings back where the reader was in it.
addEventListener("hashchange", () => (history.state === null || shown.pair) && showPlace());

// After a reload the browser would scroll to the old distance, past sections whose heights are guesses again.
addEventListener("beforeunload", () => (history.scrollRestoration = shown.place ? "manual" : "auto"));
addEventListener("pageshow", () => {
  showPlace();
  setTimeout(() => (history.scrollRestoration = "auto"));
});

giveChangesTheirKinds();
show(stateIn(location.hash));
