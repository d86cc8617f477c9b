// Search. In a domain, a word that starts an enum's name picks columns; the others pick rows.
{
  const input = document.getElementById("search");
  const texts = new Map();

  const textOf = (element) => {
    if (!texts.has(element)) {
      // A title ends with a place in the spec, which would match every row.
      const titles = [...element.querySelectorAll(".member")].map((entry) => entry.title.replace(/.*$/, ""));
      texts.set(element, [element.textContent, ...titles].join(" ").toLowerCase());
    }
    return texts.get(element);
  };

  // "16" finds the value 16, not FLOAT16.
  const isNumber = (word) => /^-?(\d+|0x[0-9a-f]+)$/.test(word);
  const holds = (element, word) => {
    if (!isNumber(word)) return textOf(element).includes(word);
    if (!element.closest(".domain")) return textOf(element).split(/[^\w-]+/).includes(word);
    return [...element.querySelectorAll("data")].some((value) => Number(value.textContent) === Number(word));
  };

  const filterDomain = (section, words) => {
    const [head, ...rows] = section.querySelector(".meanings").rows;
    const names = [...head.cells].slice(1).map((cell) => cell.dataset.enum.toLowerCase());
    const runtimeOf = (name) => name.split(".")[0];
    // "onnx" is that runtime alone, although it also starts "onnxruntime".
    const picks = (word, name) =>
      names.some((other) => runtimeOf(other) === word) ? runtimeOf(name) === word : name.startsWith(word);
    const isAmbiguous = (word) =>
      !names.some((name) => runtimeOf(name) === word) && rows.some((row) => textOf(row.cells[0]).includes(word));
    const forColumns = words.filter((word) => names.some((name) => picks(word, name)) && !isAmbiguous(word));
    const domain = section.id.slice("domain-".length).toLowerCase();
    const forRows = words.filter((word) => !forColumns.includes(word) && word !== domain);
    const shown = [true, ...names.map((name) => !forColumns.length || forColumns.some((word) => picks(word, name)))];

    const filled = shown.map((_, column) => column === 0);
    for (const row of rows) {
      const cells = [...row.cells].filter((cell) => shown[cell.cellIndex]);
      const members = cells.slice(1).filter((cell) => cell.firstChild);
      row.hidden = !members.length || !forRows.every((word) => cells.some((cell) => holds(cell, word)));
      const byMeaning = forRows.every((word) => holds(cells[0], word));
      for (const cell of members) {
        filled[cell.cellIndex] ||= !row.hidden;
        cell.classList.toggle("hit", !row.hidden && !byMeaning && forRows.some((word) => holds(cell, word)));
      }
    }
    for (const row of [head, ...rows]) {
      for (const cell of row.cells) cell.hidden = !filled[cell.cellIndex];
    }
    const heat = section.querySelector(".heat");
    // With one enum left there is no pair, so its row shows every target.
    const isSingle = filled.filter(Boolean).length === 2;
    for (const row of heat ? heat.rows : []) {
      row.hidden = !filled[row.rowIndex];
      for (const cell of row.cells) cell.hidden = !isSingle && !filled[cell.cellIndex];
    }
    const count = rows.filter((row) => !row.hidden).length;
    head.closest(".frame").hidden = !count;
    if (heat) {
      heat.closest(".coverage").hidden = !count;
      resetTabStop(heat);
    }
    const unmapped = section.querySelector(".unmapped");
    if (!unmapped) return count;
    const isPicked = (item) => shown[1 + names.indexOf(item.cells[0].textContent.trim().toLowerCase())];
    const others = filterItems(unmapped, forRows, isPicked);
    unmapped.hidden = !others;
    unmapped.open = forRows.length > 0;
    return count + others;
  };

  const filterItems = (section, words, isPicked = () => true) => {
    const items = [...section.querySelectorAll("[data-item]")];
    for (const item of items) item.hidden = !isPicked(item) || !words.every((word) => holds(item, word));
    return items.filter((item) => !item.hidden).length;
  };

  input.addEventListener("input", () => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    let found = 0;
    for (const section of document.querySelectorAll("main section")) {
      const count = (section.matches(".domain") ? filterDomain : filterItems)(section, words);
      section.hidden = words.length > 0 && count === 0;
      document.querySelector(`nav a[href="#${CSS.escape(section.id)}"]`).hidden = section.hidden;
      found += count;
    }
    const status = found === 1 ? "1 row matches." : `${found || "No"} rows match.`;
    document.getElementById("found").textContent = words.length ? status : "";
    scrollTo(0, 0);
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== input && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      input.select();
    }
  });
}
