// The keys of a workbench. JupyterLab listens on the document, where it takes letters for commands
// and cancels Enter and undo inside a cell, so this listens on the window, which hears a key first.
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
const DRAWER = ".jupyter-widget-Collapse-header";
const ADDER = ".acclab-adder select";
const MOVES_IN_LIST = /^(\S|Arrow.*|Page.*|Home|End)$/;

// With a layout that has no Latin letters, a shortcut goes by the key's place.
function shortcutOf({ ctrlKey, metaKey, altKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey) return "";
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

function editOf(event) {
  const shortcut = shortcutOf(event);
  if (shortcut === "z") return event.shiftKey ? "redo" : "undo";
  if (shortcut === "y") return "redo";
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  if (event.key === "Enter") return "breakLine";
  if (event.key === "Tab") return event.shiftKey ? "dedent" : "indent";
  return null;
}

// While the list of passes is closed, each step in it would add a pass.
function openList(event) {
  if (!event.target.showPicker || !CSS.supports("selector(:open)") || event.target.matches(":open")) return;
  event.preventDefault();
  event.target.showPicker();
}

// `actions` has `run`, and a function for each name that `editOf` gives.
function takeKeys(area, actions, signal) {
  const workbench = () => area.closest(".acclab-workbench");
  // After a click on what takes no focus, or on a button that then goes away, the focus is on
  // something around the workbench.
  let clicked = false;
  let tabLeaves = false; // so it does after Escape, and on the way through the controls

  function inEditor(event) {
    event.stopPropagation();
    const edit = editOf(event);
    if (!edit || (event.key === "Tab" && tabLeaves)) return;
    event.preventDefault();
    actions[edit]();
  }

  function onControl(event) {
    if (event.target.matches(DRAWER) && ["Enter", " "].includes(event.key)) {
      event.preventDefault();
      event.target.click();
    } else if (event.target.matches("input") && ["undo", "redo"].includes(editOf(event))) {
      event.stopPropagation();
    } else if (event.target.matches(ADDER) && !shortcutOf(event) && MOVES_IN_LIST.test(event.key)) {
      openList(event);
    }
  }

  function onKey(event) {
    if (!workbench() || MODIFIERS.includes(event.key)) return;
    const { key, target } = event;
    const inside = workbench().contains(target);
    // Of JupyterLab's shortcuts only saving is left, or the browser would offer to save the page.
    const saves = shortcutOf(event) === "s";
    if (inside) target.toggleAttribute("data-lm-suppress-shortcuts", !saves);
    for (const drawer of workbench().querySelectorAll(DRAWER)) {
      Object.assign(drawer, { tabIndex: 0, role: "button" });
    }
    tabLeaves = key === "Escape" || (key === "Tab" && (tabLeaves || target !== area));
    if (saves || event.isComposing) return;
    if (key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      if (!inside && !(clicked && target.contains(area))) return;
      event.preventDefault();
      event.stopPropagation();
      actions.run();
    } else if (target === area) {
      inEditor(event);
    } else if (inside) {
      onControl(event);
    }
  }

  // An Escape that no control has a use for goes back to the notebook's cell.
  function onUnusedKey({ key, target, defaultPrevented }) {
    if (key !== "Escape" || defaultPrevented || !workbench()?.contains(target)) return;
    clicked = false;
    area.closest(".jp-Cell")?.focus({ preventScroll: true });
  }

  function onPointer({ target }) {
    clicked = workbench()?.contains(target);
    tabLeaves = false;
  }

  addEventListener("pointerdown", onPointer, { capture: true, signal });
  addEventListener("keydown", onKey, { capture: true, signal });
  addEventListener("keydown", onUnusedKey, { signal });
}

