// What is said in words: the card of the op followed, and the drawers below the picture.

const KINDS = ["Passed", "Missed", "Failure", "Analysis"];
const MOST_REMARKS = 300;

function opLink(model, id, text) {
  return button("acclab-link", () => send(model, "selected", Number(id)), text);
}

function makeLife(model, op, side) {
  const { stages, contrast } = model.get("history");
  const [first, last] = model.get("step");
  const own = ({ stage }) => !contrast || !stage || side === undefined || stage === side + 1;
  const events = op.life.filter(own).map(({ stage, kind, text }) => {
    const go = () => send(model, "step", [Math.max(stage - 1, 0), stage, 0]);
    const pass = contrast ? stages[stage].name : button("acclab-link", go, stages[stage].name);
    const now = !contrast && first < stage && stage <= last;
    return make("li", now ? "now" : "", pass, kind === "Passed" ? ": " : ` (${kind}): `, text);
  });
  const interfaces = model.get("history").interfaces[op.name].map((line) => make("div", "acclab-about", line));
  const summary = make("summary", "", "Its life and its interfaces");
  return make("details", "acclab-life", summary, make("ul", "", ...events), ...interfaces);
}

// `side` is the pane that the card is for; there is none if the op is not drawn.
function makeCard(model, id, side) {
  const { panes, ops } = model.get("picture");
  const text = panes[side]?.texts[id];
  const [op, told] = [ops[id], model.get("history").ops?.[id]];
  if (!op && !told) return null;
  const about = [...(op?.about ?? ["It is not in this function at this step."])];
  if (told?.source) about.push(told.source);
  if (told?.verdict && model.get("history").stages.length > 2) about.push(told.verdict);
  const said = op?.remarks_by_pane?.[side] ?? op?.remarks ?? [];
  const silent = op && panes.length > 1 && !op.mark && !said.length;
  const remarks = silent ? ["No remark on this op."] : said;
  const close = button("acclab-close", () => send(model, "selected", null), "×");
  close.ariaLabel = "close";
  return make(
    "div",
    "acclab-card",
    close,
    make("code", "", text ?? (op ?? told).label),
    ...about.map((line) => make("div", "acclab-about", line)),
    ...remarks.map((line) => make("div", "acclab-remark", line)),
    ...(told ? [makeLife(model, told, side)] : []),
  );
}

// A drawer is filled only while it is open, and hidden when it would be empty.
function makeDrawer(title, wanted, fill) {
  const body = make("div", "acclab-drawer");
  const element = make("details", "", make("summary", "", title), body);
  function update() {
    element.hidden = !wanted();
    body.replaceChildren(...(element.open && wanted() ? fill() : []));
  }
  element.ontoggle = update;
  return { element, update };
}

function makeTable(model, { region, title, columns, rows }) {
  const subject = rows.length ? ": what crosses its border" : " has no live-ins";
  const row = (tag, cells) => make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
  return make(
    "table",
    "",
    make("caption", "", opLink(model, region, title), subject),
    row("th", rows.length ? columns : []),
    ...rows.map(({ op, cells: [value, ...rest] }) => row("td", [opLink(model, op, value), ...rest])),
  );
}

function makeDrawers(model) {
  const tables = () => model.get("picture").tables ?? [];
  const remarks = () => {
    const [first, last] = model.get("step");
    const { remarks = [], contrast } = model.get("history");
    return remarks.filter(({ stage }) => contrast || (first < stage && stage <= last));
  };
  const unwanted = new Set();
  const list = make("ul", "acclab-remarks");
  function fillList() {
    const { stages } = model.get("history");
    const all = remarks().filter(({ kind }) => !unwanted.has(kind));
    const line = ({ stage, kind, op, text }) =>
      make("li", "", make("b", "", kind), ` ${stages[stage].name}: `, opLink(model, op, text));
    list.replaceChildren(...all.slice(0, MOST_REMARKS).map(line));
    const rest = all.length - MOST_REMARKS;
    if (rest > 0) list.append(make("li", "", `and ${rest} more; choose one pass or one kind`));
  }
  function makeFilter(kind) {
    const box = input("checkbox", () => {
      unwanted[box.checked ? "delete" : "add"](kind);
      fillList();
    });
    box.checked = !unwanted.has(kind);
    return make("label", "", box, `${kind} ${remarks().filter((r) => r.kind === kind).length}`);
  }
  return [
    makeDrawer("Fortran source", () => model.get("fortran"), () => [make("pre", "", model.get("fortran"))]),
    makeDrawer("Live-ins", () => tables().length, () => tables().map((t) => makeTable(model, t))),
    makeDrawer("Remarks", () => remarks().length, () => {
      fillList();
      return [make("div", "acclab-tools", ...KINDS.map(makeFilter)), list];
    }),
  ];
}
