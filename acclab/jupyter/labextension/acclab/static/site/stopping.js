// Python in a browser cannot be interrupted. The stop button only drops the cells that wait.
const CANNOT = "A browser cannot stop a cell that is running. Restarting Python does, and your work is kept.";

export function explainInterrupts(panel, app, notes) {
  const session = panel.sessionContext;
  function explain(_, { id }) {
    const isInterrupt = ["notebook:interrupt-kernel", "kernelmenu:interrupt"].includes(id);
    if (isInterrupt && app.shell.currentWidget === panel && session.kernelDisplayStatus === "busy")
      notes.show("stop", CANNOT, "Restart Python", () => session.restartKernel());
  }
  app.commands.commandExecuted.connect(explain);
  session.statusChanged.connect((_, status) => status !== "busy" && notes.remove("stop"));
  panel.disposed.connect(() => app.commands.commandExecuted.disconnect(explain));
}
