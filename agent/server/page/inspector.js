// The side panel: a reply's rows, its stages and the listener's belief.
import { byId, counted, element } from "./dom.js";

const constraintText = ({ column, op, terms }) => `${column ?? "?"} ${op} ${terms.map((term) => term.text).join(" or ")}`;
const requestText = ({ intent, constraints, columns, sort }) =>
  [intent, ...constraints.map(constraintText), ...columns, sort && `by ${sort.column}`].filter(Boolean).join(" · ");

// Each of the five stages: its title, the trace's steps that belong to it, and one line on what the last of them did.
const STAGES = [
  ["Detect", ["lookup", "detector"], (detection) => detection.requests.map(requestText).join("; ")],
  ["Query", ["action", "builder", "kb"], (results) => results[0]?.sent ?? "none needed"],
  ["Map", ["mapper"], (template) => template],
  ["Fill", ["filler"], (facts) => facts.map(({ slot, text }) => `${slot} = ${text}`).join(" · ")],
  ["Style", ["style"], (styled) => (styled.target ? `for the ${styled.target} listener` : "unchanged")],
];

let shown;

function rowsSection({ rows, total }) {
  if (!rows.length) return [];
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cell = (row, column) => Object.assign(element("td", { title: row[column] ?? "" }, row[column]), { row, column });
  const lines = columns.map((column) =>
    element("tr", {}, element("th", { scope: "row" }, column), rows.map((row) => cell(row, column))),
  );
  return [
    element("h2", {}, "Rows", element("span", {}, `${rows.length} of ${counted(total, "row")}`)),
    element("div", { className: "table", tabIndex: 0 }, element("table", {}, element("tbody", {}, lines))),
  ];
}

function stageItem(title, steps, summary) {
  const time = steps.reduce((sum, step) => sum + step.milliseconds, 0);
  const outputs = steps.map(({ stage, output }) => `${stage}: ${JSON.stringify(output, null, 1)}`).join("\n");
  const heading = [element("b", {}, title), element("code", {}, summary), element("time", {}, `${time.toFixed(1)} ms`)];
  return element("li", {}, element("details", {}, element("summary", {}, heading), element("pre", {}, outputs)));
}

function stagesSection({ trace }) {
  if (!trace.length) return [];
  const items = STAGES.map(([title, names, summarise]) => {
    const steps = trace.filter((step) => names.includes(step.stage));
    const last = steps.filter((step) => step.stage === names.at(-1));
    return stageItem(title, steps, last.map((step) => summarise(step.output)).join(" ") || "not needed");
  });
  const faults = trace.filter((step) => ["fallback", "error"].includes(step.stage));
  const notes = faults.map(({ stage, output }) => element("p", { className: "quiet" }, `${stage}: ${output}`));
  return [element("h2", {}, "Stages"), element("ol", {}, items), ...notes];
}

function beliefSection({ trace }) {
  const styled = trace.find((step) => step.stage === "style")?.output;
  if (!styled) return [];
  const heading = element("h2", {}, "Listener's belief", element("span", {}, "who is this worded for?"));
  if (!styled.steps) return [heading, element("p", { className: "quiet" }, "Choose an age to see the wording adapt.")];
  const percent = (chance) => `${Math.round(chance * 100)}%`;
  const path = styled.steps.map(({ text, belief, alpha }) => {
    const title = `${text}: ${percent(belief[styled.target])}${alpha === null ? "" : `, α ${alpha}`}`;
    const bar = element("i", { title, className: alpha === null ? "" : "choice" });
    bar.style.height = percent(belief[styled.target]);
    return bar;
  });
  const audiences = Object.entries(styled.steps.at(-1).belief).map(([name, chance]) =>
    element("label", { className: name === styled.target ? "target" : "" }, name, element("progress", { value: chance }), percent(chance)),
  );
  const caption = `Belief in “${styled.target}”, token by token. Dark bars are choices.`;
  const figure = element("figure", {}, element("div", {}, path), element("figcaption", { className: "quiet" }, caption));
  return [heading, element("div", { className: "belief" }, element("div", {}, audiences), figure)];
}

export function inspect(reply) {
  if (reply === shown) return;
  shown = reply;
  byId("rows").replaceChildren(...rowsSection(reply));
  byId("stages").replaceChildren(...stagesSection(reply));
  byId("belief").replaceChildren(...beliefSection(reply));
}

/** Rows carry no ids, so a citation's row is the one that holds most of what is cited from it. */
export function rowOf(reply, citation) {
  const cited = reply.citations.filter(({ row, column }) => column && row === citation.row);
  const fit = (row) => cited.filter(({ column, text }) => row[column] === text).length;
  return reply.rows.filter(fit).sort((a, b) => fit(b) - fit(a))[0];
}

export function lightCell(row, column) {
  for (const cell of byId("rows").querySelectorAll("td")) {
    cell.classList.toggle("lit", cell.row === row && cell.column === column);
  }
}
