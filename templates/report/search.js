// Shows what a search and the filter of arms find, and hides the rest.

const KINDS_SHOWN = { refused: ["refused"], inexact: ["lossy", "fallback"], repacked: ["repacked"] };
const hasKind = (row, arms) => !arms || KINDS_SHOWN[arms].some((kind) => row.dataset.kind?.includes(kind));

const once = (make) => {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
};

function showCount(within, what, shown, total) {
  const label = within.querySelector(`:scope > :is(h2, summary) [data-count="${what}"]`);
  if (!label) return;
  label.dataset.whole ??= label.textContent;
  label.textContent = (shown === total ? "" : `${shown} of `) + label.dataset.whole;
}

// Items: arms, changes and every other row outside the tables of meanings.

const itemOf = once((element) => {
  const subjects = element.dataset.about.split("|").filter(Boolean);
  const domain = element.closest(".domain")?.id.slice("domain-".length);
  const told = all(":scope > :not(.at, details)", element).map((part) => part.textContent.toLowerCase());
  return {
    types: subjects.map(typeOf),
    members: subjects.map((subject) => members.get(subject)).filter(Boolean),
    domain: enumsByDomain.get(foldedPath(domain ?? "")),
    name: folded(element.dataset.name ?? ""),
    text: told.join(" "),
    // Results such as a size are no member's value.
    values: all("code", element).map((code) => parseValue(code.textContent)),
  };
});

function findsItem({ picks, domains, terms, isPicked }, item) {
  if (picks.length && !item.types.some(isPicked)) return false;
  if (!domains.every((domain) => domain === item.domain || item.types.some((type) => domain.has(type)))) return false;
  // A runtime's name picks the arms that touch it, and a term may then find either end.
  return terms.every((term) => term.findsText(item) || item.members.some((member) => term.finds(member, isPicked(member.type))));
}

// With the filter of arms, several runtimes stand for the conversions among them.
const isAmong = ({ picks, isPicked }, item) => picks.length < 2 || item.types.every(isPicked);

// A change has the kind of the arm that it links to, if it links to one.
function giveChangesTheirKinds() {
  for (const link of all("#changes li > a")) {
    const { place, pair } = stateIn(link.hash);
    const [source, target] = pair.split(",");
    const member = members.get(`${source}.${place.slice("from-".length)}`);
    link.parentElement.dataset.kind = member ? armTo(member, enums.get(target)).kinds.join(" ") : (byId(place)?.dataset.kind ?? "");
  }
}

function filterItems(section, readings, arms) {
  const items = all("[data-about]", section);
  const isFound = once((element) =>
    readings.some((reading) => findsItem(reading, itemOf(element)) && (!arms || isAmong(reading, itemOf(element)))),
  );
  const changeOf = (element) => element.parentElement.closest("[data-about]");
  // Effects come before their change, which stays if one of them does. A change that is found keeps them all.
  for (const element of items.toReversed()) {
    const isKept = hasKind(element, arms) && (isFound(element) || (changeOf(element) && isFound(changeOf(element))));
    element.hidden = !isKept && !element.querySelector("[data-about]:not([hidden])");
  }
  // A runtime alone finds too many rows to unfold them all.
  const narrow = readings.filter(({ picks, terms }) => arms || terms.length || !picks.length);
  const isWanted = (row) => !row.hidden && narrow.some((reading) => findsItem(reading, itemOf(row)));
  for (const fold of all("details", section)) {
    const rows = all("[data-about]", fold);
    const shown = rows.filter((row) => !row.hidden).length;
    fold.hidden = !shown;
    showCount(fold, "items", shown, rows.length);
    // What a search opened, the next one closes. What the reader opened stays.
    const opens = document.body.matches(".searching") && rows.some(isWanted);
    if (opens ? !fold.open : fold.dataset.opened) [fold.open, fold.dataset.opened] = [opens, opens ? "yes" : ""];
  }
  const outermost = items.filter((element) => !changeOf(element));
  const shown = outermost.filter((element) => !element.hidden).length;
  showCount(section, "items", shown, outermost.length);
  for (const tally of all(".tally", section)) tally.hidden = shown < outermost.length;
  return shown;
}

// Tables of meanings. Here a pick chooses columns, and a term chooses rows.

const tableOf = once((section) => {
  const [head, ...rows] = section.querySelector(".meanings").rows;
  const columns = [...head.cells].slice(1).map((cell) => cell.id.slice("enum-".length));
  const cellsOf = (row) =>
    [...row.cells].slice(1).map((element, column) => ({
      element,
      type: columns[column],
      members: all(".member", element).map((entry) => members.get(entry.id.slice("member-".length))),
    }));
  const [heading, ...body] = [head, ...rows].map((element) => ({ element, cells: cellsOf(element) }));
  return { columns, heading, rows: body, order: columns.join() };
});

const mappedPairs = all("#mappings details").map((mapping) => mapping.dataset.pair.split(","));

// The cells that a reading finds in a row. None, if it does not find the row.
function foundCells({ picks, domains, terms, isPicked }, row) {
  const cells = row.cells.filter(
    ({ type, members }) => members.length && (!picks.length || isPicked(type)) && domains.every((d) => d.has(type)),
  );
  const finds = (term, cell) => cell.members.some((member) => term.finds(member, picks.length > 0));
  if (!terms.every((term) => cells.some((cell) => finds(term, cell)))) return [];
  return terms.length ? cells.filter((cell) => terms.some((term) => finds(term, cell))) : cells;
}

// One column says nothing alone. It comes with those that it has a named mapping with or, once
// a term has narrowed the rows, with every column that has something in them.
function columnsOf({ picks, terms, isPicked }, table, rows) {
  const filled = table.columns.filter((_, column) => rows.some((row) => row.cells[column].members.length));
  const picked = table.columns.filter(isPicked);
  if (!picks.length) return filled;
  if (picks.length > 1 && picked.length > 1) return picked;
  const partners = mappedPairs.filter((ends) => ends.some(isPicked)).flat();
  return [...picked, ...table.columns.filter((type) => partners.includes(type) || (terms.length && filled.includes(type)))];
}

// Whether a conversion among these columns is of this kind, for the row's meaning.
function rowHasKind(row, columns, arms) {
  const cells = row.cells.filter((cell) => columns.includes(cell.type));
  if (arms === "refused") return cells.some((cell) => !cell.members.length);
  const own = cells.flatMap((cell) => cell.members);
  const isRepacked = (from) => own.some((to) => from.type !== to.type && to.preferred && repacking(from, to));
  return arms === "repacked" && own.some(isRepacked);
}

function filterMeanings(section, readings, arms) {
  const table = tableOf(section);
  const [rows, leading, columns, hits] = [new Set(), new Set(), new Set(), new Set()];
  for (const reading of readings) {
    const picked = table.columns.filter(reading.isPicked);
    const compared = reading.picks.length > 1 && (arms || picked.length > 1) ? picked : table.columns;
    const found = table.rows
      .map((row) => [row, foundCells(reading, row)])
      .filter(([row, cells]) => cells.length && (!arms || rowHasKind(row, compared, arms)));
    if (!found.length) continue;
    for (const [row, cells] of found) {
      rows.add(row);
      // Where a term finds the meaning itself, it finds every cell, and none stands out.
      const filled = row.cells.filter((cell) => cell.members.length && compared.includes(cell.type));
      const standsOut = reading.terms.length && cells.length < filled.length;
      for (const cell of standsOut ? cells : []) {
        hits.add(cell);
        leading.add(cell.type);
      }
    }
    if (reading.picks.length === 1) for (const type of picked) leading.add(type);
    const needed = arms === "refused" ? compared : columnsOf(reading, table, [...rows]);
    for (const type of needed) columns.add(type);
  }
  const isSearching = document.body.matches(".searching");
  const isShown = (type) => !isSearching || columns.has(type);
  // What was asked for comes first, where it is in view.
  const inOrder = (cells) => cells.toSorted((a, b) => leading.has(b.type) - leading.has(a.type));
  const order = inOrder(table.heading.cells).map((cell) => cell.type).join();
  for (const row of [table.heading, ...table.rows]) {
    row.element.hidden = row !== table.heading && !rows.has(row);
    if (order !== table.order) row.element.append(...inOrder(row.cells).map((cell) => cell.element));
    for (const cell of row.cells) {
      cell.element.hidden = !isShown(cell.type);
      cell.element.classList.toggle("hit", hits.has(cell));
    }
  }
  table.order = order;
  table.heading.element.closest(".clip").hidden = isSearching && !rows.size;
  showCount(section, "enums", table.columns.filter(isShown).length, table.columns.length);
  showCount(section, "meanings", rows.size, table.rows.length);

  const heat = section.querySelector(".heat");
  if (heat) {
    const [{ picks, isPicked }] = readings;
    const picked = table.columns.filter(isPicked);
    const isAlone = picked.length === 1 || (picks.length === 1 && picked.length > 0);
    const sources = isAlone ? picked : table.columns.filter(isShown);
    filterHeat(heat, sources, isAlone || sources.length === 1 ? table.columns : sources);
    heat.closest(".coverage").hidden = isSearching && !rows.size;
  }
  return rows.size;
}

function showFound(search, arms) {
  const readings = readingsOf(search);
  const isSearching = Boolean(search.trim() || arms);
  document.body.classList.toggle("searching", isSearching);
  let found = 0;
  for (const section of all("main section")) {
    let count = filterItems(section, readings, arms);
    if (section.matches(".domain")) count += filterMeanings(section, readings, arms);
    section.hidden = isSearching && !count;
    document.querySelector(`nav a[href="#${CSS.escape(section.id)}"]`).hidden = section.hidden;
    // Each arm to review is a row of its mapping too.
    if (section.id !== "inexact") found += count;
  }
  const status = found === 1 ? "1 row matches." : `${found ? found.toLocaleString("en") : "No"} rows match.`;
  byId("found").textContent = !isSearching ? "" : arms && !found ? `${status} Only some arms are shown; try All arms.` : status;
  byId("help").hidden = !search.trim() || found > 0;
}
