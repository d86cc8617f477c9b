// The header wraps, so only the browser knows its height. This runs before the tables are read,
// because changing the height afterwards would style and lay out all of them a second time.
function measureHeader() {
  const header = document.querySelector("header");
  const height = getComputedStyle(header).position === "sticky" ? header.offsetHeight : 0;
  document.documentElement.style.setProperty("--header", `${height}px`);
}
addEventListener("resize", measureHeader);
measureHeader();
