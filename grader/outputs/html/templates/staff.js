
const grades = document.querySelector("#grades");
const body = grades.querySelector("tbody");
const rows = [...body.rows];
const headers = [...grades.querySelectorAll("thead th")];
const collator = new Intl.Collator(undefined, { numeric: true });

function sortBy(header) {
  const numeric = header.classList.contains("number");
  // Scores and flags start with the most, names with A.
  const first = header.cellIndex ? "descending" : "ascending";
  const order = { ascending: "descending", descending: "ascending" }[header.ariaSort] ?? first;
  for (const other of headers) other.ariaSort = other === header ? order : null;
  const keyed = rows.map((row) => {
    const cell = row.cells[header.cellIndex];
    const text = (header.cellIndex ? cell : cell.firstChild).textContent;
    return { row, key: numeric ? (text === "–" ? -1 : Number(text)) : text };
  });
  const compare = numeric ? (a, b) => a - b : collator.compare;
  keyed.sort((a, b) => compare(a.key, b.key) * (order === "ascending" ? 1 : -1));
  body.replaceChildren();
  body.append(...keyed.map(({ row }) => row));
}

for (const header of headers) {
  header.append(element("button", { onclick: () => sortBy(header) }, ...header.childNodes));
}

const search = grades.querySelector("search");
const [query, wanted, status] = search.querySelectorAll("input, select, output");
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const facts = rows.map((row) => ({
  row,
  names: folded([...row.cells[0].childNodes].map((part) => part.textContent).join(" ")),
  flags: [...row.lastElementChild.children].map((tag) => tag.textContent),
}));

function filter() {
  const words = folded(query.value).split(/\s+/);
  const kind = wanted.value;
  for (const { row, names, flags } of facts) {
    const flagged = !kind || flags.some((flag) => kind === "*" || flag === kind);
    row.hidden = !(flagged && words.every((word) => names.includes(word)));
  }
  status.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
}
search.oninput = filter;
search.hidden = false;
addEventListener("pageshow", filter); // going back restores the controls after this script ran
