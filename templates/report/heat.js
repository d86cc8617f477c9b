// A heat map is one stop for the Tab key. The arrow keys, Home, End, PageUp and PageDown move within it.

const SHOWN_BUTTONS = "tr:not([hidden]) td:not([hidden]) button";
const ROWS_A_PAGE = 10;
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  PageUp: [-ROWS_A_PAGE, 0],
  PageDown: [ROWS_A_PAGE, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

function resetTabStop(heat, button = heat.querySelector(SHOWN_BUTTONS)) {
  for (const stop of all('button[tabindex="0"]', heat)) stop.tabIndex = -1;
  if (button) button.tabIndex = 0;
}

function filterHeat(heat, sources, targets) {
  const isHidden = [...heat.rows[0].cells].map((cell, column) => column > 0 && !targets.includes(cell.title));
  for (const row of heat.rows) {
    row.hidden = row.rowIndex > 0 && !sources.includes(row.cells[0].title);
    if (!row.hidden) for (const [column, cell] of [...row.cells].entries()) cell.hidden = isHidden[column];
  }
  resetTabStop(heat);
}

function neighbour(heat, button, [down, right]) {
  const [cell, row] = [button.closest("td"), button.closest("tr")];
  const moved = (items, from, step) => items[Math.max(0, Math.min(items.length - 1, items.indexOf(from) + step))];
  if (right) return moved(all(SHOWN_BUTTONS, row), button, right);
  const rows = all("tbody tr:not([hidden])", heat);
  const next = moved(rows, row, down);
  // The diagonal has no button: step over it or, in the last row, beside it.
  const ahead = [next, moved(rows, next, Math.sign(down))].flatMap((each) => all(SHOWN_BUTTONS, each));
  const distance = (other) => Math.abs(other.parentElement.cellIndex - cell.cellIndex);
  return ahead.sort((a, b) => distance(a) - distance(b))[0];
}

for (const heat of all(".heat")) {
  resetTabStop(heat);
  heat.addEventListener("focusin", (event) => resetTabStop(heat, event.target));
  heat.addEventListener("click", (event) => {
    const cell = event.target.closest("button")?.parentElement;
    if (cell) openPair(`${cell.parentElement.cells[0].title},${heat.rows[0].cells[cell.cellIndex].title}`);
  });
  heat.addEventListener("keydown", (event) => {
    if (!STEPS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    neighbour(heat, event.target, STEPS[event.key])?.focus({ preventScroll: true });
    bringIntoView(document.activeElement);
  });
}
