// The dialog with one pair's arms. A pair is written "source,target".

const dialog = byId("pair");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function isPair(pair) {
  const [source, target, ...more] = pair.split(",").map((name) => enums.get(name));
  return Boolean(source && target) && !more.length && source !== target && source.domain === target.domain;
}

// These two are as `_storage` and `derived_row` in arm_rows.py.
const repacking = ({ stored: from }, { stored: to }) => (from && to && from !== to ? `storage differs: ${from} → ${to}` : "");

const arrivalsIn = once((target) => new Map(target.members.filter((m) => m.meaning && m.preferred).map((m) => [m.meaning, m])));

function armTo(member, target) {
  const result = arrivalsIn(target).get(member.meaning);
  if (result) {
    const storage = repacking(member, result);
    const why = [result.when && `only if ${result.when}`, storage].filter(Boolean).join("; ");
    return { kinds: storage ? ["exact", "repacked"] : ["exact"], why, at: result.at, to: result.text };
  }
  if (!member.meaning) return { kinds: ["refused"], why: `unmapped: ${member.unmapped}`, at: member.at };
  return { kinds: ["refused"], why: `nothing means ${member.meaning}`, at: target.at };
}

function armRow(name, from, { to, kinds, why, at }, word) {
  const row = element(
    "tr",
    "",
    element("td", "from", from, word && " ", word && element("mark", "", word)),
    element("td", "to", to && element("code", "", to)),
    element("td", "kind", ...kinds.flatMap((kind, index) => [index && " ", element("span", `tag ${kind}`, kind)])),
    element("td", "why", why),
    element("td", "at", at),
  );
  row.id = `from-${name}`;
  row.dataset.kind = kinds.join(" ");
  return row;
}

function namedMapping(mapping, arms) {
  const table = mapping.querySelector("table").cloneNode(true);
  for (const row of table.tBodies[0].rows) {
    row.removeAttribute("id");
    row.classList.remove("linked");
    row.hidden = !hasKind(row, arms);
  }
  const title = element("h3", "", "Named mapping ", mapping.querySelector("code").cloneNode(true));
  return table.querySelector("tbody tr:not([hidden])") ? [title, table] : [];
}

function showPair(pair, arms) {
  const [source, target] = pair.split(",").map((name) => enums.get(name));
  const words = new Map(Object.entries(data.changed[pair] ?? {}));
  const rows = source.members.map((member) =>
    armRow(member.name, element("code", "", member.text), armTo(member, target), words.get(member.name)),
  );
  const tally = ["exact", "repacked", "refused"]
    .map((kind) => [rows.filter((row) => row.dataset.kind.includes(kind)).length, kind])
    .filter(([count, kind]) => count || kind === "exact")
    .map(([count, kind]) => (kind === "exact" ? `${count} of ${rows.length} exact` : `${count} ${kind}`));
  for (const [name, word] of words) {
    if (word === "removed") rows.push(armRow(name, element("del", "", name), { kinds: [] }, word));
  }
  const shown = rows.filter((row) => hasKind(row, arms));
  const named = all("#mappings details").filter((mapping) => mapping.dataset.pair === pair);

  byId("pair-title").replaceChildren(`${pair.replace(",", " → ")} `, element("small", "", tally.join(" · ")));
  byId("pair-arms").replaceChildren(...shown);
  byId("pair-arms").parentElement.hidden = !shown.length;
  byId("pair-mappings").replaceChildren(...named.flatMap((mapping) => namedMapping(mapping, arms)));
  byId("pair-none").hidden = shown.length > 0 || byId("pair-mappings").hasChildNodes();
  if (!dialog.open) {
    dialog.showModal();
    byId("pair-body").focus();
  }
  byId("pair-body").scrollTo(0, 0);
}

// A click on the backdrop closes the pair. A selection that is dragged onto it also ends in such a
// click, and so does the second half of a double click on the cell that opened the pair.
let isPressedOutside = false;
dialog.addEventListener("mousedown", (event) => (isPressedOutside = event.target === dialog && event.detail < 2));
dialog.addEventListener("mouseup", (event) => isPressedOutside && event.target === dialog && dialog.close());
dialog.querySelector("form").addEventListener("keydown", (event) => {
  const direction = { PageDown: 1, PageUp: -1 }[event.key];
  if (!direction || event.target.matches("select")) return;
  event.preventDefault();
  byId("pair-body").scrollBy(0, direction * 0.8 * byId("pair-body").clientHeight);
});
