import { byId, counted, element } from "./dom.js";
import { inspect, lightCell, rowOf } from "./inspector.js";

const SOURCES = { computed: "Calculated", user: "Your own words", schema: "A heading", host: "The host's own words" };

let conversation;
let sending = Promise.resolve(); // messages go one at a time, in the order typed

function askForToken() {
  byId("token").value = "";
  byId("gate").showModal();
  return new Promise((resolve) => byId("gate").addEventListener("close", () => resolve(byId("token").value), { once: true }));
}

async function call(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  if (sessionStorage.token) headers.Authorization = `Bearer ${sessionStorage.token}`;
  const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) });
  if (response.status === 401 && (sessionStorage.token = await askForToken())) return call(method, path, body);
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw Object.assign(new Error(answer?.error?.message ?? "The server failed."), { status: response.status });
}

function showSource(reply, citation, mark) {
  const tip = byId("tip");
  const isCell = citation.source === "cell";
  const row = rowOf(reply, citation);
  const place = (row && Object.values(row)[0]) ?? `row ${citation.row}`;
  const detail = isCell ? element("span", {}, `${citation.table} › ${place}`) : null;
  tip.replaceChildren(element("div", {}, element("b", {}, isCell ? citation.column : SOURCES[citation.source]), detail));
  tip.hidden = false;
  mark.setAttribute("aria-describedby", "tip");
  const box = mark.getClientRects()[0];
  const left = Math.min(box.left + (box.width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - 8);
  Object.assign(tip.style, { left: `${Math.max(left, 8)}px`, top: `${box.top - tip.offsetHeight - 6}px` });
  lightCell(row, citation.column);
}

function hideSource() {
  byId("tip").hidden = true;
  lightCell();
}

function citedText(reply) {
  const characters = [...reply.text]; // offsets count code points, and JavaScript's strings do not
  const pieces = [];
  let end = 0;
  for (const citation of reply.citations) {
    citation.text = characters.slice(citation.start, citation.end).join("");
    const mark = element("mark", { className: citation.source, tabIndex: 0 }, citation.text);
    mark.onmouseenter = mark.onfocus = () => showSource(reply, citation, mark);
    mark.onmouseleave = mark.onblur = hideSource;
    pieces.push(characters.slice(end, citation.start).join(""), mark);
    end = citation.end;
  }
  return [...pieces, characters.slice(end).join("")];
}

function scrollToEnd() {
  byId("scroller").scrollTop = byId("scroller").scrollHeight;
}

function append(node) {
  byId("log").append(node);
  scrollToEnd();
  return node;
}

function chip(label, onclick = () => say(label)) {
  return element("button", { type: "button", onclick }, label);
}

function offer(chips) {
  if (chips.length) append(element("div", { className: "chips" }, chips));
}

function showReply(reply) {
  const bubble = append(element("p", { className: `bot ${reply.act}` }, citedText(reply)));
  const select = () => {
    byId("log").querySelector(".selected")?.classList.remove("selected");
    bubble.classList.add("selected");
    inspect(reply);
  };
  bubble.addEventListener("click", select);
  bubble.addEventListener("focusin", select);
  select();
  offer(reply.choices.map((choice) => chip(choice)));
}

function dropOffers() {
  byId("log").querySelectorAll(".chips").forEach((chips) => chips.remove());
  byId("text").focus();
}

async function deliver(message) {
  byId("log").ariaBusy = "true";
  try {
    const reply = await call("POST", "v1/respond", { ...message, conversation });
    conversation = reply.conversation;
    showReply(reply);
  } catch (error) {
    if (error.status === 404) conversation = undefined; // it has expired
    append(element("p", { className: "bot error" }, error.status ? error.message : "The server cannot be reached."));
    offer([chip("Try again", () => send(message))]); // with the same id, so that it counts once
  }
  byId("log").ariaBusy = "false";
}

function send(message) {
  dropOffers();
  sending = sending.then(() => deliver(message));
}

function say(text) {
  const interlocutor = { age: Number(byId("age").value) || null, gender: byId("gender").value || null };
  byId("welcome").hidden = true;
  append(element("p", { className: "user" }, text));
  send({ text, interlocutor, message_id: crypto.getRandomValues(new Uint32Array(2)).join("-") });
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = byId("text").value.trim();
  byId("text").value = "";
  if (text) say(text);
};
byId("restart").onclick = async () => {
  await sending;
  if (conversation) await call("DELETE", `v1/conversations/${conversation}`).catch(() => {}); // it expires anyway
  location.reload();
};
byId("toggle").onclick = () => (byId("toggle").ariaExpanded = String(document.body.classList.toggle("inspecting")));
byId("scroller").onwheel = byId("scroller").ontouchmove = hideSource;
new ResizeObserver(scrollToEnd).observe(byId("scroller")); // as when a phone's keyboard opens
addEventListener("keydown", (event) => event.key === "Escape" && hideSource());

try {
  const { tables, samples } = await call("GET", "v1/about");
  const subjects = Object.entries(tables).map(([name, size]) => `${name}, ${counted(size, "row")}`);
  byId("subject").textContent = subjects.join(" · ");
  byId("samples").append(...samples.map((sample) => chip(sample)));
} catch (error) {
  append(element("p", { className: "bot error" }, error.message));
}
