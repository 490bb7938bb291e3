// On a phone, the list of files would leave a strip for the lesson.
const NARROW = "(max-width: 760px)"; // where JupyterLab's own style for phones begins

export const narrow = {
  id: "acclab:narrow",
  description: "Folds the list of files away on a narrow screen, when a document is shown.",
  autoStart: true,
  activate({ shell, commands, restored }) {
    const screen = matchMedia(NARROW);
    const makeRoom = () => screen.matches && shell.collapseLeft();
    restored.then(makeRoom);
    screen.addEventListener("change", makeRoom);
    shell.currentChanged.connect(makeRoom);
    // JupyterLite does this for the document that the page's address names.
    commands.commandExecuted.connect((_, { id, result }) => {
      if (id === "docmanager:show-in-file-browser") result.then(makeRoom, () => {});
    });
  },
};
