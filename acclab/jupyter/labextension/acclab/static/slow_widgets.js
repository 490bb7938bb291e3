// anywidget gives a widget's script two seconds to load. If a busy page overruns that, it still draws
// the widget, but drops all that the kernel sends to it, so a picture stays blank or never changes.
const NO_MESSAGE = { content: { data: {} } };

// Ours need no such wait: their scripts only draw, from the model as it is by then.
export function waitForSlowWidgets(WidgetManager, WidgetModel) {
  function listen(model) {
    if (!model.comm || !model.get("_anywidget_id")?.startsWith("acclab.")) return;
    model.comm.on_msg(WidgetModel.prototype._handle_comm_msg.bind(model));
    model._handle_comm_msg(NO_MESSAGE).catch(() => {}); // takes the report of a failure that is none
  }

  const register = WidgetManager.prototype.register_model;
  WidgetManager.prototype.register_model = function (id, arriving) {
    arriving.then(listen, console.warn);
    register.call(this, id, arriving);
  };
}
