// A saved output names a widget that only its kernel has. Where that kernel is gone, JupyterLab
// would say "model not found"; this picks the still picture that is stored beside the widget.
const VIEW = "application/vnd.jupyter.widget-view+json";

// The widgets that work, for each open document. It may be shown in several panels.
const documents = new WeakMap();

function widgetsOf(context) {
  if (!documents.has(context)) documents.set(context, trackWidgets(context.sessionContext));
  return documents.get(context);
}

function trackWidgets(session) {
  const live = new Set();
  const redrawers = new Set();

  function restored(id) {
    if (live.has(id)) return;
    live.add(id);
    redrawers.forEach((redraw) => redraw(new Set([id])));
  }

  function forget() {
    const ids = new Set(live);
    live.clear();
    redrawers.forEach((redraw) => redraw(ids));
  }

  session.iopubMessage.connect((_, message) => {
    if (message.header.msg_type === "comm_open") live.add(message.content.comm_id);
  });
  session.statusChanged.connect((_, status) => {
    if (["restarting", "autorestarting", "dead"].includes(status)) forget();
  });
  session.kernelChanged.connect(forget);
  return { live, redrawers, restored };
}

// After a reload the kernel still has its widgets. Each keeps its still until the page has its model:
// a widget that is drawn earlier waits two seconds for that, which a busy machine may overrun.
export function noticeRestoredWidgets(WidgetManager) {
  const register = WidgetManager.prototype.register_model;
  WidgetManager.prototype.register_model = function (id, arriving) {
    register.call(this, id, arriving);
    const { restored } = widgetsOf(this.context);
    arriving.then((model) => model.comm_live && restored(id), console.warn);
  };
}

export function showStills(panel, applies) {
  const { rendermime } = panel.content;
  const { live, redrawers } = widgetsOf(panel.context);

  const preferred = rendermime.preferredMimeType.bind(rendermime);
  rendermime.preferredMimeType = (bundle, safe) => {
    const { [VIEW]: view, ...still } = bundle;
    const gone = view && !live.has(view.model_id) && applies();
    return preferred(gone ? still : bundle, safe);
  };

  // Through the view and not the model, so that the notebook does not count as edited.
  function redraw(ids) {
    if (!applies()) return;
    for (const { outputArea: area } of panel.content.widgets) {
      for (let index = 0; index < (area?.widgets.length ?? 0); index++) {
        const output = area.model.get(index);
        if (ids.has(output?.data[VIEW]?.model_id))
          area.onModelChanged(area.model, { type: "set", newIndex: index, newValues: [output] });
      }
    }
  }

  redrawers.add(redraw);
  panel.disposed.connect(() => redrawers.delete(redraw));
}
