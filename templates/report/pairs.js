// The heat maps, and the dialog with one pair's arms.

// A heat map is one stop for the Tab key. The arrow keys move within it.
function resetTabStop(heat, button = heat.querySelector("tr:not([hidden]) td:not([hidden]) button")) {
  for (const stop of heat.querySelectorAll('button[tabindex="0"]')) stop.tabIndex = -1;
  if (button) button.tabIndex = 0;
}

{
  const data = JSON.parse(document.getElementById("data").textContent);
  const changed = new Set(data.changed);
  const dialog = document.getElementById("pair");

  const element = (tag, className, ...children) => {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
  };

  // As `derived_row` in arm_rows.py.
  const armOf = (member, result, target) => {
    if (result) {
      const when = result.when && `only if ${result.when}`;
      const storage = member.size !== result.size && `storage differs: ${member.size} → ${result.size}`;
      return ["exact", [when, storage].filter(Boolean).join("; "), result.at];
    }
    if (member.meaning === null) return ["refused", `unmapped: ${member.unmapped}`, member.at];
    return ["refused", `nothing means ${member.meaning}`, target.at];
  };

  const showPair = (from, to) => {
    const source = data.enums[from];
    const target = data.enums[to];
    const arrivals = new Map(target.members.filter((m) => m.meaning && m.preferred).map((m) => [m.meaning, m]));
    const rows = document.createDocumentFragment();
    for (const member of source.members) {
      const result = arrivals.get(member.meaning);
      const [kind, why, at] = armOf(member, result, target);
      const mark = changed.has(`${from}.${member.name} -> ${to}`) ? [" ", element("mark", "", "changed")] : [];
      rows.append(
        element(
          "tr",
          "",
          element("td", "", element("code", "", member.text), ...mark),
          element("td", "", element("code", "", result ? result.text : "")),
          element("td", "", element("span", `tag ${kind}`, kind)),
          element("td", "why", why),
          element("td", "at", at),
        ),
      );
    }
    document.getElementById("pair-arms").replaceChildren(rows);

    const exact = source.members.filter((member) => arrivals.has(member.meaning)).length;
    const tally = element("small", "", `${exact} of ${source.members.length} exact`);
    document.getElementById("pair-title").replaceChildren(`${from} → ${to} `, tally);
    const named = [...document.querySelectorAll("#mappings details")]
      .filter((mapping) => mapping.dataset.source === from && mapping.dataset.target === to)
      .flatMap((mapping) => [
        element("h3", "", "Named mapping ", mapping.querySelector("code").cloneNode(true)),
        mapping.querySelector(".frame").cloneNode(true),
      ]);
    document.getElementById("pair-mappings").replaceChildren(...named);
    document.getElementById("swap").onclick = () => showPair(to, from);
    if (!dialog.open) {
      dialog.showModal();
      // The attribute `autofocus` would also ask for the focus while the page loads.
      document.getElementById("close").focus();
    }
    document.getElementById("pair-body").scrollTo(0, 0);
  };

  const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

  const neighbour = (heat, from, [down, right]) => {
    const buttons = (row) => [...row.querySelectorAll("td:not([hidden]) button")];
    const columnOf = (button) => button.parentElement.cellIndex;
    const along = (items, step) => (step < 0 ? items.reverse() : items);
    if (right) return along(buttons(from.parentElement), right).find((b) => (columnOf(b) - from.cellIndex) * right > 0);
    const isAhead = (row) => !row.hidden && (row.rowIndex - from.parentElement.rowIndex) * down > 0;
    const ahead = along([...heat.tBodies[0].rows], down).filter(isAhead).slice(0, 2).flatMap(buttons);
    // The diagonal has no button: step over it, or in the last row, beside it.
    const distance = (button) => Math.abs(columnOf(button) - from.cellIndex);
    return ahead.sort((a, b) => distance(a) - distance(b))[0];
  };

  for (const heat of document.querySelectorAll("table.heat")) {
    resetTabStop(heat);
    heat.addEventListener("focusin", (event) => resetTabStop(heat, event.target));
    heat.addEventListener("click", (event) => {
      const cell = event.target.closest("button")?.parentElement;
      if (cell) showPair(cell.parentElement.cells[0].textContent, heat.rows[0].cells[cell.cellIndex].textContent);
    });
    heat.addEventListener("keydown", (event) => {
      if (!STEPS[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      neighbour(heat, event.target.closest("td"), STEPS[event.key])?.focus();
    });
  }

  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
}
