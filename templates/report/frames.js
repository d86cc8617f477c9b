// Tables that scroll within the page: clipping shows, and no sticky part covers the focus.

function showClipping(frame) {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight, parentElement } = frame;
  parentElement.classList.toggle("more-right", scrollWidth - clientWidth - scrollLeft > 1);
  parentElement.classList.toggle("more-below", scrollHeight - clientHeight - scrollTop > 1);
  parentElement.classList.toggle("more-left", scrollLeft > 1);
  parentElement.classList.toggle("more-above", scrollTop > 1);
}

const resizes = new ResizeObserver((entries) => {
  for (const frame of new Set(entries.map((entry) => entry.target.closest(".frame")))) showClipping(frame);
});
for (const frame of all(".frame")) {
  for (const element of [frame, ...frame.children]) resizes.observe(element);
  frame.addEventListener("scroll", () => showClipping(frame), { passive: true });
}

function bringIntoView(element, block = "nearest") {
  const frame = element.parentElement.closest(".frame");
  const corner = frame?.querySelector("thead tr > *");
  if (corner) {
    const left = corner.closest(".arms") ? 0 : corner.offsetWidth;
    frame.style.scrollPadding = `${corner.offsetHeight + 6}px 32px 32px ${left + 6}px`;
  }
  element.scrollIntoView({ block, inline: "nearest" });
  // The frame's own headers stay in view only while all of the frame is.
  frame?.scrollIntoView({ block: "nearest" });
}

// What is far from view has only a guessed height. If it got its own later, it would move a link's target.
function layOutNearView() {
  const near = all(":is(.domain, .laid-out > .coverage):not(.laid-out, [hidden])").filter((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > -innerHeight && top < 2 * innerHeight;
  });
  for (const part of near) part.classList.add("laid-out");
  return near.length > 0;
}

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("main :focus-visible:not(.linked), dialog :focus-visible")) bringIntoView(target);
});
