// Users' text reaches the page only through text nodes and the charts' data.
const report = JSON.parse(document.getElementById("data").textContent);
const filters = document.getElementById("filters");
const PAGE_ROWS = 25;
const ERRORS_ONLY = 1; // Vega would warn of each chart while it is still empty
const isLagged = report.kind === "lagged";
const itemById = new Map(report.items.map((item) => [item.item_id, item]));
const names = (ids) => ids.map((id) => itemById.get(id).label);
const rules = report.rules.map((values) => {
  const rule = Object.fromEntries(report.rule_columns.map((name, at) => [name, values[at]]));
  rule.antecedent = names(rule.antecedent_ids).join(", ");
  rule.consequent = names(rule.consequent_ids).join(", ");
  rule.text = `${rule.antecedent}\n${rule.consequent}`.toLowerCase();
  return rule;
});
const state = { sort: null, direction: -1, rows: PAGE_ROWS, matching: rules };

const count = (number) => number.toLocaleString("en");
const percent = (share) => `${share < 0.01 ? (100 * share).toPrecision(2) : (100 * share).toFixed(1)}%`;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function sentence(rule) {
  const listed = (ids, className) =>
    names(ids).flatMap((name, at) => [at ? " and " : "", element("b", className, name)]);
  const [given, then] = [listed(rule.antecedent_ids, ""), listed(rule.consequent_ids, "then")];
  const [some, all] = [count(rule.support_count), count(rule.antecedent_count)];
  if (isLagged) {
    const when = rule.lag === null ? "within the window" : `${rule.lag} × ${report.step} later`;
    const chance = count(Math.round(10 * rule.expected_count) / 10);
    return [...given, " was followed by ", ...then, ` ${when} in ${some} of ${all} cases; chance gives ${chance}.`];
  }
  const subject = given.length ? [`Of ${all} transactions with `, ...given] : [`Of all ${all} transactions`];
  return [...subject, `, ${some} (${percent(rule.confidence)}) also have `, ...then, `, against ${percent(rule.consequent_support)} overall.`];
}

function drawTable() {
  const { sort, direction } = state;
  const compare = (a, b) => direction * ((a[sort] > b[sort]) - (a[sort] < b[sort]));
  const sorted = sort ? state.matching.toSorted(compare) : state.matching;
  const rows = sorted.slice(0, state.rows).map((rule) => {
    const aside = rule.lift <= 1 ? " No better than chance." : rule.is_doubtful ? ` ${report.doubt}` : "";
    const figures = [count(rule.support_count), percent(rule.confidence), percent(rule.consequent_support), rule.lift.toFixed(2)];
    const words = element("td", "", ...sentence(rule), element("span", "aside", aside));
    return element("tr", "", words, ...figures.map((figure) => element("td", "", figure)));
  });
  document.getElementById("rules").replaceChildren(...rows);
  document.getElementById("more").hidden = sorted.length <= state.rows;
}

// The same data sets that presentation/plots.py gives the charts, from the matching rules.
function datasets(matching, group) {
  const used = new Set(matching.flatMap((rule) => [...rule.antecedent_ids, ...rule.consequent_ids]));
  const showsAll = !filters.item.value && !filters.lift.value && !filters.confidence.value;
  const wanted = (item) => item.group_id === group && !item.negated && (showsAll || used.has(item.item_id));
  const items = report.items.filter(wanted).slice(0, report.most.items);
  const shown = new Set(items.map((item) => item.item_id));
  const pairs = report.pairs
    .filter(([a, b]) => shown.has(a) && shown.has(b))
    .map(([a, b, support_count, lift]) => ({ label_a: names([a])[0], label_b: names([b])[0], support_count, lift }));
  const strongest = matching.slice(0, report.most.network).flatMap(({ antecedent_ids, consequent_ids, antecedent, lift }) =>
    names(antecedent_ids).flatMap((from) => names(consequent_ids).map((to) => ({ from, to, antecedent, lift }))),
  );
  const lags = matching.slice(0, report.most.lags).flatMap((rule) =>
    (report.lags[rule.rule_id] ?? []).map((point) => ({ ...point, rule: `${rule.antecedent} → ${rule.consequent}` })),
  );
  return { rules: matching, items, pairs, strongest, lags };
}

async function update(views) {
  const words = filters.item.value.trim().toLowerCase();
  const group = Number(filters.group.value);
  state.rows = PAGE_ROWS;
  state.matching = rules.filter(
    (rule) =>
      rule.group_id === group &&
      rule.text.includes(words) &&
      rule.lift >= Number(filters.lift.value) &&
      100 * rule.confidence >= Number(filters.confidence.value) - 1e-9 &&
      !(filters.distinct.checked && rule.is_doubtful),
  );
  document.getElementById("matching").value = `${count(state.matching.length)} of ${count(rules.length)} rules`;
  drawTable();
  const data = datasets(state.matching, group);
  for (const { view, container, dataset } of views) {
    container.hidden = !data[dataset].length;
    if (!container.hidden) await view.data(dataset, data[dataset].map((row) => ({ ...row }))).resize().runAsync();
  }
}

async function embed({ spec, dataset }) {
  const container = document.getElementById("charts").appendChild(element("div", dataset));
  const { view } = await vegaEmbed(container, spec, { actions: false, renderer: "canvas", logLevel: ERRORS_ONLY });
  return { view, container, dataset };
}

document.getElementById("headline").textContent = report.headline;
document.getElementById("distinct").textContent = isLagged ? "Hide what may be chance" : "Hide redundant rules";
document.getElementById("notes").append(...report.notes.map((note) => element("li", "", note)));
document.getElementById("settings").append(
  ...Object.entries(report.settings).flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]),
);
filters.group.append(...report.groups.map(([id, name]) => new Option(name, id)));
document.getElementById("groups").hidden = !report.groups[0]?.[1];

for (const heading of document.querySelectorAll("th")) {
  heading.addEventListener("click", () => {
    const { sort } = heading.dataset;
    state.direction = sort === state.sort ? -state.direction : sort === "antecedent" ? 1 : -1;
    state.sort = sort;
    document.querySelector("th[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", state.direction > 0 ? "ascending" : "descending");
    drawTable();
  });
}
document.getElementById("more").addEventListener("click", () => {
  state.rows += 4 * PAGE_ROWS;
  drawTable();
});
filters.addEventListener("submit", (event) => event.preventDefault());

const views = await Promise.all(report.charts.map(embed));
let updating = update(views);
filters.addEventListener("input", () => (updating = updating.then(() => update(views))));
await updating;
document.body.dataset.ready = "true";
