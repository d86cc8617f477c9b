// The header's switches, and links to a folded mapping.
{
  const root = document.documentElement;
  document.getElementById("theme").addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.style.colorScheme = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
  });

  const symbols = document.getElementById("symbols");
  symbols.addEventListener("change", () => root.classList.toggle("with-symbols", symbols.checked));

  for (const link of document.querySelectorAll('a[href^="#mapping-"]')) {
    link.addEventListener("click", () => (document.getElementById(link.hash.slice(1)).open = true));
  }
}
