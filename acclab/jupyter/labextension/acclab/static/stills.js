// A saved output names a widget that only its kernel has. Where that kernel is gone, JupyterLab
// would say "model not found"; this picks the still picture that is stored beside the widget.
const VIEW = "application/vnd.jupyter.widget-view+json";

export function showStills(panel, applies) {
  const { rendermime } = panel.content;
  const session = panel.sessionContext;
  const live = new Set();

  const preferred = rendermime.preferredMimeType.bind(rendermime);
  rendermime.preferredMimeType = (bundle, safe) => {
    const { [VIEW]: view, ...still } = bundle;
    const gone = view && !live.has(view.model_id) && applies();
    return preferred(gone ? still : bundle, safe);
  };

  // Through the view and not the model, so that the notebook does not count as edited.
  function redraw(ids) {
    for (const { outputArea: area } of panel.content.widgets) {
      for (let index = 0; index < (area?.widgets.length ?? 0); index++) {
        const output = area.model.get(index);
        if (ids.has(output?.data[VIEW]?.model_id))
          area.onModelChanged(area.model, { type: "set", newIndex: index, newValues: [output] });
      }
    }
  }

  function forget() {
    const ids = new Set(live);
    live.clear();
    if (!panel.isDisposed && applies()) redraw(ids);
  }

  // After a browser reload the kernel still has its widgets.
  async function ask() {
    await panel.context.ready;
    if (!applies()) return;
    const reply = await session.session?.kernel?.requestCommInfo({ target_name: "jupyter.widget" });
    const found = new Set(Object.keys(reply?.content.comms ?? {}).filter((id) => !live.has(id)));
    found.forEach((id) => live.add(id));
    redraw(found);
  }

  session.iopubMessage.connect((_, message) => {
    if (message.header.msg_type === "comm_open") live.add(message.content.comm_id);
  });
  session.statusChanged.connect((_, status) => {
    if (["restarting", "autorestarting", "dead"].includes(status)) forget();
  });
  session.kernelChanged.connect(() => {
    forget();
    ask();
  });
  ask();
}
